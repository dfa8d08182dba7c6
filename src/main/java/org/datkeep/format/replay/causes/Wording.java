package org.datkeep.format.replay.causes;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.datkeep.format.binary.Text;
import org.datkeep.format.replay.Frames;
import org.jspecify.annotations.Nullable;

/** Puts a cause into a sentence. It gives a figure as evidence, and advice, only where this pair's figures point the same way as the cost. */
final class Wording {
    private static final List<String> ORDINALS =
            List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth");

    private static final int LEAST_KMH = 3;
    private static final int LEAST_DEGREES = 8;
    private static final int ANOTHER_LINE_METRES = 30;
    private static final double SECONDS_PER_KMH = 0.4 / 11;
    private static final double FULL_STEERING = 0.5;

    /** One of the two rides, within one cause. */
    private record Side(Cells cells, String name, List<Flight> flights) {
        /** The game steers after the finish, so a landing there is no evidence. */
        List<Flight> landings() {
            return flights.stream()
                    .filter(flight -> flight.number() > 0 && flight.landing() <= cells.trace.end)
                    .toList();
        }

        long gainKmh() {
            return Math.round(landings().stream().mapToDouble(Flight::gainKmh).sum());
        }

        Optional<Flight> longest() {
            return landings().stream().max(Comparator.comparingInt(Flight::frames));
        }

        long kmh(int cell) {
            return Math.round(3.6 * cells.speed[Math.max(0, Math.min(cell, cells.speed.length - 1))]);
        }

        /** A player's name keeps its spelling at the start of a sentence. */
        String subject() {
            return switch (name) {
                case Riders.YOU -> "You";
                case "this run" -> "This run";
                case "the other run" -> "The other run";
                default -> name;
            };
        }
    }

    /** @param lead follows "0.9 s lost" */
    private record Said(
            String lead, String evidence, @Nullable String advice) {}

    private final Cells run;
    private final Cells other;
    private final Riders riders;
    private final double firstMetre;
    private final double cellMetres;

    Wording(Cells run, Cells other, Riders riders, double firstMetre, double cellMetres) {
        this.run = run;
        this.other = other;
        this.riders = riders;
        this.firstMetre = firstMetre;
        this.cellMetres = cellMetres;
    }

    /** Returns the whole gap of two runs whose paths cannot be compared. */
    static Cause unexplained(Trace run, Trace other) {
        int costMs = Frames.MILLISECONDS * ((run.end - run.start) - (other.end - other.start)), at = run.start;
        String text = cost(costMs) + " over the whole run. The two paths cannot be compared.";
        return new Cause(
                Cause.Kind.OTHER,
                costMs,
                "the whole run",
                text,
                null,
                0,
                0,
                null,
                null,
                at,
                other.start,
                run.x[at],
                run.y[at],
                run.z[at]);
    }

    Cause of(Account account, int costMs) {
        Side own = new Side(run, riders.run(), account.flights),
                rival = new Side(other, riders.other(), account.otherFlights);
        boolean lost = account.seconds >= 0;
        Side worse = lost ? own : rival, better = lost ? rival : own;
        int cell = decidingCell(account, worse, better), frame = run.frame(cell);
        String place = place(account, own, frame);
        Said said = switch (account.kind) {
            case LANDING -> landing(account, place, worse, better);
            case MISSED_JUMP -> loneJump(place, rival, own, lost);
            case EXTRA_JUMP -> loneJump(place, own, rival, !lost);
            case STEERING -> steering(account, place, worse, better);
            case CRASH -> crash(account, place, worse, better);
            case LINE -> line(account, worse, better);
            case START -> start(account, worse, better);
            case OTHER -> new Said("on the snow near " + place, speeds(account, worse, better), null);
        };
        String text = cost(costMs) + " " + said.lead() + "." + (said.evidence().isEmpty() ? "" : " " + said.evidence())
                + (account.kind == Cause.Kind.LINE ? "" : anotherLine(account, rival));
        return new Cause(
                account.kind,
                costMs,
                place,
                text,
                lost ? said.advice() : null,
                metres(account.first),
                metres(account.last + 1),
                own.longest().map(Flight::number).orElse(null),
                rival.longest().map(Flight::number).orElse(null),
                frame,
                other.frame(cell),
                run.trace.x[frame],
                run.trace.y[frame],
                run.trace.z[frame]);
    }

    private static String cost(int costMs) {
        long tenths = Math.round(Math.abs((double) costMs) / 100);
        return (tenths == 0 ? "Under 0.1" : tenths / 10 + "." + tenths % 10) + (costMs >= 0 ? " s lost" : " s gained");
    }

    private int metres(int boundary) {
        return (int) Math.round(firstMetre + boundary * cellMetres);
    }

    private static int decidingCell(Account account, Side worse, Side better) {
        IntStream cells = IntStream.rangeClosed(account.first, account.last);
        return switch (account.kind) {
            case STEERING ->
                cells.boxed()
                        .max(Comparator.comparingDouble(cell -> worse.cells.braking[cell] - better.cells.braking[cell]))
                        .orElseThrow();
            case LINE ->
                cells.boxed()
                        .max(Comparator.comparingDouble(cell -> Math.abs(worse.cells.x[cell] - better.cells.x[cell])))
                        .orElseThrow();
            default -> account.decidingCell();
        };
    }

    /** A place is named after the first ride's landing there, or else after the one that is nearest in time. */
    private String place(Account account, Side own, int frame) {
        List<Flight> landings = own.landings();
        if (account.kind == Cause.Kind.START) {
            return "the start";
        } else if (landings.size() > 1 && account.kind == Cause.Kind.LANDING) {
            return "the " + ordinal(landings.get(0).number()) + (landings.size() == 2 ? " and " : " to ")
                    + ordinal(landings.get(landings.size() - 1).number()) + " landings";
        } else if (!landings.isEmpty() && account.kind != Cause.Kind.STEERING) {
            return "the " + ordinal(landings.get(0).number()) + " landing";
        }
        Trace trace = run.trace;
        int toAnEnd = Math.min(frame - trace.start, trace.finished ? trace.end - frame : Integer.MAX_VALUE);
        return trace.allFlights.stream()
                .filter(flight -> flight.number() > 0
                        && flight.landing() <= trace.end
                        && Math.abs(flight.landing() - frame) < toAnEnd)
                .min(Comparator.comparingInt(flight -> Math.abs(flight.landing() - frame)))
                .map(flight -> "the " + ordinal(flight.number()) + " landing")
                .orElse(toAnEnd == frame - trace.start ? "the start" : "the finish");
    }

    private static String ordinal(int number) {
        return number <= ORDINALS.size() ? ORDINALS.get(number - 1) : Text.ordinal(number);
    }

    private static String change(long kmh) {
        return (kmh < 0 ? "lost " : "gained ") + Math.abs(kmh) + " km/h";
    }

    private static String over(Side side) {
        return side.landings().size() > 1 ? " in " + side.landings().size() + " landings" : "";
    }

    private Said landing(Account account, String place, Side worse, Side better) {
        Flight low = worse.longest().orElse(null), high = better.longest().orElse(null);
        if (low == null || high == null) {
            return new Said("on the jump near " + place, speeds(account, worse, better), null);
        } else if (better.gainKmh() - worse.gainKmh() < LEAST_KMH) {
            return new Said("on the jump to " + place, speeds(account, worse, better), null);
        }
        boolean alike = over(better).equals(over(worse)) && !over(better).isEmpty();
        String gains = better.subject() + " " + change(better.gainKmh()).replace("lost ", "lost only ")
                + (alike ? "" : over(better)) + " there, and " + worse.name + " " + change(worse.gainKmh())
                + (alike ? "" : over(worse));
        long higher = Math.round(high.noseDegrees() - low.noseDegrees());
        // A board that stands on end or lies on its back is in a trick, and no model for a landing.
        if (higher >= LEAST_DEGREES && higher <= 60 && high.noseDegrees() <= 90) {
            return new Said(
                    "at " + place,
                    gains + "; " + better.name + " came down with the nose " + higher + "° higher.",
                    "Landings gain the most tail first, with the nose 20° to 50° above the slope.");
        } else if (low.steering() - high.steering() >= 0.05) {
            return new Said(
                    "at " + place,
                    gains + "; " + worse.name + " steered more just after touching down.",
                    "Landings gain the most with little steering after the touchdown.");
        }
        return new Said("at " + place, gains + ".", null);
    }

    private static Said loneJump(String place, Side flying, Side riding, boolean paid) {
        String lead = "near " + place + ", where " + flying.name + " jumped and " + riding.name + " stayed on the snow";
        Flight flight = flying.longest().orElse(null);
        if (flight == null) {
            return new Said(lead, "", null);
        }
        String lasted = String.format(Locale.ROOT, "The flight lasted %.1f s", flight.frames() / 100.0);
        if ((paid ? 1 : -1) * flying.gainKmh() < LEAST_KMH) {
            return new Said(
                    lead,
                    lasted + ".",
                    !paid && flight.frames() < 100 && flying.gainKmh() < LEAST_KMH
                            ? "Hops of under a second typically gain nothing."
                            : null);
        }
        return new Said(
                lead,
                lasted + ", and its landing " + change(flying.gainKmh()) + ".",
                paid && flight.frames() > 200
                        ? "Flights of over 2 s typically gain 13 to 19 km/h on landing."
                        : !paid && flight.frames() < 100 ? "Hops of under a second typically gain nothing." : null);
    }

    private static Said steering(Account account, String place, Side worse, Side better) {
        long hard = steeredPercent(account, worse), gentle = steeredPercent(account, better);
        String lead = "by steering near " + place;
        return hard < gentle + 5
                ? new Said(account.seconds < 0 ? "by less steering near " + place : lead, "", null)
                : new Said(
                        account.seconds < 0 ? "by less steering near " + place : lead,
                        "On the snow there " + worse.name + " used " + hard + "% of full steering, and " + better.name
                                + " " + gentle + "%.",
                        "Steering twice as hard brakes about four times as much.");
    }

    /** Returns the root mean square, since braking goes with the square. */
    private static long steeredPercent(Account account, Side side) {
        Trace trace = side.cells.trace;
        double square = IntStream.rangeClosed(side.cells.frame(account.first), side.cells.frame(account.last + 1))
                .filter(frame -> !trace.airborne.get(frame))
                .mapToDouble(frame -> trace.steer[frame] * trace.steer[frame])
                .average()
                .orElse(0);
        return Math.min(100, Math.round(100 * Math.sqrt(square) / FULL_STEERING));
    }

    private static Said crash(Account account, String place, Side worse, Side better) {
        boolean own = IntStream.rangeClosed(account.first, account.last)
                .anyMatch(cell -> worse.cells.states[cell] == Trace.CRASH);
        if (!own) {
            return new Said("near " + place, speeds(account, worse, better), null);
        }
        Trace trace = worse.cells.trace;
        int from = worse.cells.frame(account.first),
                to = worse.cells.frame(account.last + 1),
                fall = trace.fallen.nextSetBit(from);
        int slowest = IntStream.rangeClosed(from, to)
                .boxed()
                .min(Comparator.comparingDouble(trace::speed))
                .orElseThrow();
        double before = Math.max(worse.kmh(account.first - 1), worse.kmh(account.first));
        long after = Math.round(3.6 * trace.speed(slowest));
        return new Said(
                "near " + place + ", where " + worse.name
                        + (fall >= 0 && fall <= to ? " crashed" : " took a hard knock"),
                before - after < LEAST_KMH ? "" : "The speed fell from " + (long) before + " to " + after + " km/h.",
                before - after < LEAST_KMH ? null : "Lost speed takes about four seconds to come halfway back.");
    }

    private Said line(Account account, Side worse, Side better) {
        long further = Math.round(IntStream.rangeClosed(account.first, account.last)
                .mapToDouble(cell -> worse.cells.length[cell] - better.cells.length[cell])
                .sum());
        String lead = "on the line from " + metres(account.first) + " to " + metres(account.last + 1) + " m";
        String side = worse.cells.x[account.first + 1] > better.cells.x[account.first + 1] ? "right" : "left";
        if (further > metres(account.last + 1) - metres(account.first)) {
            return new Said(
                    lead,
                    worse.subject() + " crossed the slope here, and rode " + further + " m further than " + better.name
                            + ".",
                    null);
        }
        return further < 1
                ? new Said(lead, "", null)
                : new Said(
                        lead,
                        worse.subject() + " kept to the " + side + " of " + better.name + ", and rode " + further
                                + " m further.",
                        "At 144 km/h, an extra metre costs about 0.04 s.");
    }

    /** Gates stand askew, so a rider may also gain by where they cross the line. */
    private static Said start(Account account, Side worse, Side better) {
        Trace slow = worse.cells.trace, quick = better.cells.trace;
        long lower = Math.round((double) quick.z[quick.start] - slow.z[slow.start]),
                faster = better.kmh(0) - worse.kmh(0);
        if (faster > 0 && faster * SECONDS_PER_KMH >= Math.abs(account.seconds) / 2) {
            return new Said(
                    "at the start",
                    better.subject() + " left the gate at " + better.kmh(0) + " km/h, and " + worse.name + " at "
                            + worse.kmh(0) + ".",
                    "Crossing the gate 11 km/h slower costs about 0.4 s.");
        }
        return new Said(
                "at the start",
                lower < 1 ? "" : better.subject() + " crossed the start line " + lower + " m further downhill.",
                null);
    }

    /** Compares how the speeds changed, where nothing more particular explains a cost. */
    private static String speeds(Account account, Side worse, Side better) {
        int from = account.first, to = account.last + 1;
        return (better.kmh(to) - better.kmh(from)) - (worse.kmh(to) - worse.kmh(from)) < LEAST_KMH
                ? ""
                : better.subject() + " went from " + better.kmh(from) + " to " + better.kmh(to) + " km/h there, and "
                        + worse.name + " from " + worse.kmh(from) + " to " + worse.kmh(to) + ".";
    }

    private String anotherLine(Account account, Side rival) {
        double apart = IntStream.rangeClosed(account.first, account.last)
                .mapToDouble(cell -> Math.abs(run.x[cell + 1] - other.x[cell + 1]))
                .average()
                .orElse(0);
        return apart > ANOTHER_LINE_METRES
                ? " " + rival.subject() + " was on another line, about " + Math.round(apart / 10) * 10 + " m away."
                : "";
    }
}

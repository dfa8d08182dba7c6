package org.datkeep.format.replay.causes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Splits the gap between two rides of one track into causes. Whatever speed a rider gains or loses beyond the law of flight
 * is charged, with all its later effect, to the place where it happened. This is bookkeeping, and predicts nothing.
 */
public final class Causes {
    private static final double CELL_METRES = 4;
    /** On a course of over 20 km the cells are longer. */
    private static final int MAX_CELLS = 5000;
    /** Only a file that nobody rode gives a cause more seconds than this. */
    private static final double ABSURD = 100_000;

    private final Cells run;
    private final Cells other;
    private final int count;
    private final List<Account> accounts = new ArrayList<>();

    private Causes(Cells run, Cells other) {
        this.run = run;
        this.other = other;
        count = run.length.length;
    }

    /**
     * Returns the causes of the first ride's time less the other's, the costliest first. They add up to that gap exactly. If a
     * ride is unfinished they end where it does, and there are none if the two share no ground.
     */
    public static List<Cause> between(Trace run, Trace other, Riders riders) {
        boolean timed = run.start > 0 && other.start > 0 && run.end > run.start && other.end > other.start;
        if (!timed) {
            return List.of();
        }
        double top = Math.max(run.z[run.start], other.z[other.start]), bottom = Math.min(run.bottom(), other.bottom());
        if (bottom - top >= CELL_METRES) {
            int count = (int) Math.min(MAX_CELLS, Math.ceil((bottom - top) / CELL_METRES));
            Causes causes = new Causes(new Cells(run, top, bottom, count), new Cells(other, top, bottom, count));
            causes.charge();
            if (causes.accounts.stream().allMatch(account -> Math.abs(account.seconds) < ABSURD)) {
                return causes.inWords(
                        new Wording(causes.run, causes.other, riders, top - run.z[run.start], (bottom - top) / count));
            }
        }
        return run.finished && other.finished ? List.of(Wording.unexplained(run, other)) : List.of();
    }

    private void charge() {
        // The seconds that a unit of energy in each cell saves, from there to the finish.
        double[] worth = new double[count + 1];
        for (int n = count - 1; n >= 0; n--) {
            double lengths = run.length[n] + other.length[n], speeds = run.speed[n] + other.speed[n];
            worth[n] = lengths / (run.speed[n] * other.speed[n] * speeds)
                    + worth[n + 1] * (1 - lengths / (Trace.FADING * speeds));
        }
        Account start = open(new Account(Cause.Kind.START));
        start.charge(
                0,
                ((run.tick[0] - run.trace.start) - (other.tick[0] - other.trace.start)) / 100
                        - worth[0] * (run.energy[0] - other.energy[0]));

        IdentityHashMap<Flight, Account> groups = flightGroups();
        Stretch lines = new Stretch(Cause.Kind.LINE),
                crashes = new Stretch(Cause.Kind.CRASH),
                snow = new Stretch(Cause.Kind.OTHER);
        for (int n = 0; n < count; n++) {
            double speeds = run.speed[n] + other.speed[n], later = worth[n + 1];
            double metre =
                    (1 / run.speed[n] + 1 / other.speed[n]) / 2 + later * (speeds / (2 * Trace.FADING) - Trace.THRUST);
            double steeper =
                    (run.drop[n] * run.drop[n] - other.drop[n] * other.drop[n]) / (run.length[n] + other.length[n]);
            double arc = metre * steeper - Trace.GRAVITY * (worth[n] - later) * (run.y[n] - other.y[n]);
            Account line = lines.at(n, n > 0 && (run.x[n] > other.x[n]) != (run.x[n + 1] > other.x[n + 1]));
            line.charge(n, metre * (run.length[n] - other.length[n] - steeper));
            for (Cells own : List.of(run, other)) {
                Cells rival = own == run ? other : run;
                double sign = own == run ? -1 : 1;
                Account owner;
                if (own.states[n] == Trace.CRASH || rival.states[n] == Trace.CRASH) {
                    owner = crashes.at(n, false);
                } else {
                    Cells flying = own.states[n] >= 0 ? own : rival;
                    owner = flying.states[n] >= 0 ? requireNonNull(groups.get(flightIn(flying, n))) : snow.at(n, false);
                    owner.steering -= sign * later * own.braking[n];
                }
                owner.charge(n, sign * later * own.surplus[n]);
                (owner.kind == Cause.Kind.OTHER ? line : owner).charge(n, arc / 2);
            }
        }
        if (run.trace.finished && other.trace.finished) {
            lines.at(count - 1, false)
                    .charge(
                            count - 1,
                            ((run.trace.end - run.tick[count]) - (other.trace.end - other.tick[count])) / 100);
        }
        accounts.removeIf(account -> account.last < 0);
        for (Account account : List.copyOf(accounts)) {
            Account steered = account.splitOffSteering();
            if (steered.seconds != 0) {
                accounts.add(steered);
            }
        }
    }

    private Account open(Account account) {
        accounts.add(account);
        return account;
    }

    /** Gives one account to each unbroken stretch of the cells that it is asked for. */
    private final class Stretch {
        private final Cause.Kind kind;
        private @Nullable Account current;
        private int latest;

        Stretch(Cause.Kind kind) {
            this.kind = kind;
        }

        Account at(int cell, boolean breaks) {
            if (current == null || breaks || cell > latest + 1) {
                current = open(new Account(kind));
            }
            latest = cell;
            return current;
        }
    }

    private static Flight flightIn(Cells cells, int cell) {
        return cells.trace.allFlights.get(cells.states[cell]);
    }

    /** Joins each flight with the other ride's flight with which it shares the most cells, the first in a tie. */
    private IdentityHashMap<Flight, Account> flightGroups() {
        // The other ride's flights are numbered on from the first one's, and each points towards the first of its
        // group.
        int offset = run.trace.allFlights.size();
        int[] leaders =
                IntStream.range(0, offset + other.trace.allFlights.size()).toArray();
        int[] partners = leaders.clone(), mostShared = new int[leaders.length];
        Map<List<Integer>, Integer> shared = new HashMap<>();
        for (int n = 0; n < count; n++) {
            if (run.states[n] >= 0 && other.states[n] >= 0) {
                int own = run.states[n],
                        rival = offset + other.states[n],
                        cells = shared.merge(List.of(own, rival), 1, Integer::sum);
                for (int flight : new int[] {own, rival}) {
                    if (cells > mostShared[flight]) {
                        mostShared[flight] = cells;
                        partners[flight] = own + rival - flight;
                    }
                }
            }
        }
        for (int flight = 0; flight < leaders.length; flight++) {
            int one = leader(leaders, flight), two = leader(leaders, partners[flight]);
            leaders[Math.max(one, two)] = Math.min(one, two);
        }
        IdentityHashMap<Flight, Account> groups = new IdentityHashMap<>();
        IntStream.range(0, leaders.length)
                .boxed()
                .collect(Collectors.groupingBy(flight -> leader(leaders, flight), TreeMap::new, Collectors.toList()))
                .forEach((leader, members) -> {
                    List<Flight> own = members.stream()
                            .filter(flight -> flight < offset)
                            .map(run.trace.allFlights::get)
                            .toList();
                    List<Flight> rivals = members.stream()
                            .filter(flight -> flight >= offset)
                            .map(flight -> other.trace.allFlights.get(flight - offset))
                            .toList();
                    Cause.Kind kind = own.isEmpty()
                            ? Cause.Kind.MISSED_JUMP
                            : rivals.isEmpty() ? Cause.Kind.EXTRA_JUMP : Cause.Kind.LANDING;
                    Account account = open(new Account(kind, own, rivals));
                    Stream.concat(own.stream(), rivals.stream()).forEach(flight -> groups.put(flight, account));
                });
        return groups;
    }

    private static int leader(int[] leaders, int flight) {
        int found = flight;
        while (leaders[found] != found) {
            found = leaders[found];
        }
        return found;
    }

    /** Rounds the running sum, so that the milliseconds still add up. Its order is the same if the rides are swapped. */
    private List<Cause> inWords(Wording wording) {
        accounts.sort(Comparator.<Account>comparingInt(account -> account.first)
                .thenComparingInt(account -> account.last)
                .thenComparingDouble(account -> Math.abs(account.seconds)));
        List<Cause> causes = new ArrayList<>();
        double sum = 0;
        for (Account account : accounts) {
            double before = Math.rint(sum);
            sum += 1000 * account.seconds;
            causes.add(wording.of(account, (int) (Math.rint(sum) - before)));
        }
        causes.sort(Comparator.comparingInt(cause -> -cause.costMs()));
        return List.copyOf(causes);
    }
}

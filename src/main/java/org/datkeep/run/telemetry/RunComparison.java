package org.datkeep.run.telemetry;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.format.replay.Times;
import org.datkeep.format.replay.causes.Cause;
import org.datkeep.format.replay.causes.Causes;
import org.datkeep.format.replay.causes.Riders;
import org.datkeep.format.replay.causes.Trace;
import org.jspecify.annotations.Nullable;

/**
 * One run against another of its track. Each gap is the first run's time less the other's.
 *
 * @param gapMs null if either is unfinished
 * @param stretches where the first run lost the most, the costliest first
 */
@RegisterForReflection(
        targets = {
            RunComparison.class,
            RunComparison.Sector.class,
            RunComparison.Stretch.class,
            RunComparison.Reason.class
        })
public record RunComparison(
        @Nullable Integer gapMs, List<Sector> sectors, List<Stretch> stretches, List<Reason> causes) {
    private static final int STRETCHES = 3;
    private static final double STRETCH_METRES = 200;
    private static final double STEP_METRES = 2;
    private static final int MAX_STEPS = 4000;

    /** Less than this would be shown as 0.00 s. */
    private static final int LEAST_LOSS_MS = 5;

    /** A time is null where a run has no split. */
    public record Sector(
            int number,
            @Nullable Integer timeMs,
            @Nullable Integer otherTimeMs,
            @Nullable Integer gapMs) {}

    /** In metres downhill from where the first run's timer starts. */
    public record Stretch(int fromMetres, int toMetres, int sector, int lostMs) {}

    /** A {@link Cause}, with its kind as a code. */
    public record Reason(
            String kind,
            int costMs,
            String place,
            String text,
            @Nullable String advice,
            int fromMetres,
            int toMetres,
            @Nullable Integer landing,
            @Nullable Integer otherLanding,
            int frame,
            int otherFrame,
            float x,
            float y,
            float z) {
        static Reason of(Cause cause) {
            return new Reason(
                    cause.kind().code(),
                    cause.costMs(),
                    cause.place(),
                    cause.text(),
                    cause.advice(),
                    cause.fromMetres(),
                    cause.toMetres(),
                    cause.landing(),
                    cause.otherLanding(),
                    cause.frame(),
                    cause.otherFrame(),
                    (float) cause.x(),
                    (float) cause.y(),
                    (float) cause.z());
        }
    }

    /**
     * What a comparison keeps of one ride, so that only one file is in memory at a time.
     *
     * @param tracks those that it may have been ridden on
     */
    record Ride(String player, List<String> tracks, Times times, Descent descent, Trace trace) {
        static Ride of(ShownReplay shown) {
            return new Ride(
                    shown.player(),
                    Stream.concat(shown.found().candidates().stream(), Stream.ofNullable(shown.track()))
                            .toList(),
                    Times.of(shown.replay(), shown.card()),
                    new Descent(shown),
                    Trace.of(shown.replay()));
        }
    }

    private record Candidate(double from, double to, int lostMs) {}

    static RunComparison of(Ride run, Ride other, Riders riders) {
        List<Sector> sectors = IntStream.rangeClosed(1, 3)
                .mapToObj(number -> {
                    Integer own = run.times().sectorMs(number),
                            others = other.times().sectorMs(number);
                    return new Sector(number, own, others, gap(own, others));
                })
                .toList();
        Integer gapMs = gap(run.times().timeMs(), other.times().timeMs());
        return new RunComparison(
                gapMs,
                sectors,
                gapMs == null ? List.of() : worstStretches(run.descent(), other.descent()),
                Causes.between(run.trace(), other.trace(), riders).stream()
                        .map(Reason::of)
                        .toList());
    }

    private static @Nullable Integer gap(@Nullable Integer ownMs, @Nullable Integer otherMs) {
        return ownMs == null || otherMs == null ? null : ownMs - otherMs;
    }

    /** Finds stretches of one length that do not overlap. */
    private static List<Stretch> worstStretches(Descent run, Descent other) {
        double length = Math.max(STEP_METRES, run.bottom() - run.top());
        double width = Math.min(STRETCH_METRES, length / (2 * STRETCHES));
        int steps = (int) Math.min(MAX_STEPS, Math.ceil(length / STEP_METRES));
        // Gates are wide and stand askew, so runs start and finish at different z. Both ends are pinned to the timer.
        DoubleUnaryOperator gap = metres -> metres <= 0
                ? 0
                : metres >= length
                        ? run.timeMs() - other.timeMs()
                        : run.timerAt(run.top() + metres) - other.timerAt(run.top() + metres);
        BiFunction<Double, Double, Candidate> between = (from, to) ->
                new Candidate(from, to, (int) Math.round(gap.applyAsDouble(to) - gap.applyAsDouble(from)));

        List<Candidate> worst = new ArrayList<>();
        Stream.concat(
                        IntStream.rangeClosed(0, steps)
                                .mapToObj(step -> (double) step / steps * length)
                                .filter(from -> from + width < length)
                                .map(from -> between.apply(from, from + width)),
                        Stream.of(between.apply(length - width, length)))
                .filter(stretch -> stretch.lostMs() >= LEAST_LOSS_MS)
                .sorted(Comparator.comparingInt(Candidate::lostMs).reversed())
                .forEachOrdered(stretch -> {
                    if (worst.size() < STRETCHES
                            && worst.stream()
                                    .allMatch(taken -> stretch.to() <= taken.from() || stretch.from() >= taken.to())) {
                        worst.add(stretch);
                    }
                });
        return worst.stream()
                .map(stretch -> new Stretch(
                        (int) Math.round(stretch.from()),
                        (int) Math.round(stretch.to()),
                        run.sectorAt(run.top() + stretch.from() + width / 2),
                        stretch.lostMs()))
                .toList();
    }
}

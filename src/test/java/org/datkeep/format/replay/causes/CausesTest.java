package org.datkeep.format.replay.causes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CausesTest {
    private static final Riders RIDERS = Riders.you("Matt");
    private static final String SLOWER = "replays/alpine-easy/1.16.00 SESH.dat";
    private static final String RECORD = "replays/alpine-easy/1.11.53 Matt.dat";

    private static Trace trace(byte[] file) {
        return Trace.of(ReplayParser.parse(file));
    }

    private static int sum(List<Cause> causes) {
        return causes.stream().mapToInt(Cause::costMs).sum();
    }

    private static int gap(Trace run, Trace other) {
        return 10 * (run.end - run.start - other.end + other.start);
    }

    /** The figures come from a separate implementation of the method. */
    @Test
    void theWorkedExampleGivesItsKnownCauses() {
        List<Cause> causes = Causes.between(trace(Corpus.bytes(SLOWER)), trace(Corpus.bytes(RECORD)), RIDERS);

        assertThat(causes.subList(0, 3))
                .extracting(Cause::kind, Cause::fromMetres, Cause::toMetres, cause -> Math.round(cause.costMs() / 10.0))
                .containsExactly(
                        tuple(Cause.Kind.LANDING, 312, 540, 91L),
                        tuple(Cause.Kind.LANDING, 252, 312, 88L),
                        tuple(Cause.Kind.LANDING, 1667, 1855, 86L));
        Map<String, Integer> totals = causes.stream()
                .collect(Collectors.groupingBy(cause -> cause.kind().code(), Collectors.summingInt(Cause::costMs)));
        Map.of("landing", 4164, "other", 279, "steering", 138, "extra-jump", 19, "start", 0, "line", -121)
                .forEach((kind, costMs) -> assertThat(totals.get(kind)).as(kind).isCloseTo(costMs, within(3)));
        assertThat(causes.get(0).text())
                .isEqualTo(
                        "0.9 s lost at the fifth and sixth landings. Matt gained 47 km/h there, and you gained 18 km/h in 2 landings.");
        assertThat(causes.get(0).advice()).isNull();
        assertThat(causes)
                .filteredOn(cause -> cause.advice() != null && cause.advice().contains("tail first"))
                .isNotEmpty()
                .allMatch(cause -> cause.text().contains("Matt came down with the nose"));
    }

    @Test
    void forEveryPairOfRealRunsTheCausesAddUpAndSwappingNegatesThem() {
        Map<String, List<Trace>> byTrack = Corpus.finishedReplays().entrySet().stream()
                .collect(Collectors.groupingBy(
                        file -> file.getKey().replaceFirst("/[^/]*$", ""),
                        Collectors.mapping(file -> trace(file.getValue()), Collectors.toList())));
        assertThat(byTrack).hasSize(9);
        byTrack.values()
                .forEach(runs -> runs.forEach(run -> runs.subList(0, runs.indexOf(run) + 1)
                        .forEach(other -> {
                            List<Cause> causes = Causes.between(run, other, RIDERS),
                                    swapped = Causes.between(other, run, RIDERS);
                            assertThat(sum(causes)).isEqualTo(gap(run, other));
                            assertThat(causes).isSortedAccordingTo(Comparator.comparingInt(cause -> -cause.costMs()));
                            assertThat(swapped.stream()
                                            .map(cause -> -cause.costMs() + " " + mirrored(cause.kind()) + " "
                                                    + cause.otherLanding())
                                            .sorted())
                                    .containsExactlyElementsOf(causes.stream()
                                            .map(cause -> cause.costMs() + " " + cause.kind() + " " + cause.landing())
                                            .sorted()
                                            .toList());
                            assertThat(causes).allMatch(cause -> cause.costMs() >= 0 || cause.advice() == null);
                            assertThat(causes).allMatch(cause -> run != other || cause.costMs() == 0);
                        })));
    }

    private static Cause.Kind mirrored(Cause.Kind kind) {
        return switch (kind) {
            case MISSED_JUMP -> Cause.Kind.EXTRA_JUMP;
            case EXTRA_JUMP -> Cause.Kind.MISSED_JUMP;
            default -> kind;
        };
    }

    @Test
    void anUnfinishedRideHasCausesAsFarAsItGot() {
        ReplayFile cut = ReplayFile.of(Corpus.bytes(SLOWER));
        cut.frames.subList(cut.checkpoint1 + 100, cut.frames.size()).clear();
        cut.finish = 0;
        Trace record = trace(Corpus.bytes(RECORD));

        List<Cause> causes = Causes.between(trace(cut.bytes()), record, RIDERS);
        assertThat(causes).extracting(Cause::fromMetres).contains(312, 252).allMatch(metres -> metres < 1600);
        assertThat(sum(causes)).isPositive();
        assertThat(Causes.between(trace(Ride.on("alpine-easy").givenUpAt(302).bytes()), record, RIDERS))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 5000, -1e20f, Float.MAX_VALUE})
    void theCausesOfANonsensicalPathStillAddUp(float value) {
        Trace other = trace(Ride.on("alpine-easy").in(70_000).bytes());
        for (int field : new int[] {ReplayFile.X, ReplayFile.Y, ReplayFile.Z}) {
            ReplayFile odd = Ride.on("alpine-easy").in(75_000).file();
            new Random(field)
                    .ints(40, 0, odd.frames.size())
                    .forEach(frame -> odd.frame(frame).putFloat(field, value));
            odd.frame(odd.finish).putFloat(field, value);
            Trace run = trace(odd.bytes());
            assertThat(sum(Causes.between(run, other, RIDERS))).isEqualTo(5000);
            assertThat(sum(Causes.between(run, run, RIDERS))).isZero();
        }
    }
}

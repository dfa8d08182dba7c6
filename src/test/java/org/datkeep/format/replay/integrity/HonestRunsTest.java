package org.datkeep.format.replay.integrity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.datkeep.format.SnowboardingReplay;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Identification;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.Test;

class HonestRunsTest {
    @Test
    void noFinishedRealRunFailsOrSkipsACheck() {
        Map<Check, DoubleSummaryStatistics> extremes = new EnumMap<>(Check.class);
        Map<String, byte[]> runs = Corpus.finishedReplays();
        assertThat(runs).hasSize(78); // one is filed twice
        runs.forEach((file, bytes) -> {
            Checked run = Checked.unseen(bytes, bytes);
            assertThat(run.measurements()).extracting(Measurement::check).containsExactly(Check.values());
            assertThat(Checked.of(bytes).notPassed()).as(file).isEmpty();
            assertThat(run.notPassed()).as(file).isEmpty();
            run.measurements()
                    .forEach(found -> extremes.computeIfAbsent(found.check(), check -> new DoubleSummaryStatistics())
                            .accept(found.measured()));
        });
        extremes.forEach(
                (check, seen) -> System.out.printf("%-14s %.5g to %.5g%n", check.code(), seen.getMin(), seen.getMax()));
    }

    /** The figures come from a separate implementation of the checks. */
    @Test
    void aRealRunGivesItsKnownMeasures() {
        Checked run = Checked.of(Corpus.bytes("replays/forest-medium/0.54.35 Matt.dat"));
        assertThat(run.get(Check.CHATTER).samples()).isEqualTo(327);
        assertThat(run.get(Check.SIDE).measured()).isCloseTo(0.01270, within(5e-6));
        assertThat(run.get(Check.PUSH).measured()).isCloseTo(0.02220, within(5e-6));
        assertThat(run.get(Check.CHATTER).measured()).isCloseTo(0.000738, within(5e-7));
        assertThat(run.get(Check.THRUST).measured()).isCloseTo(-0.556, within(5e-4));
        assertThat(List.of(Check.BEAT, Check.KICKS, Check.FLAGS, Check.TAKEOFF))
                .allSatisfy(count -> assertThat(run.get(count).measured()).isZero());
    }

    @Test
    void everyRealRecordingGivesItsExpectedMeasuresAndFailsNothing() {
        for (Map<String, String> row : Corpus.table("replays/expected.tsv")) {
            String file = row.get("file");
            byte[] bytes = Corpus.bytes("replays/" + file);
            Checked run = Checked.unseen(bytes, bytes);
            assertThat(run.failed()).as(file).isEmpty();
            assertThat(Respawns.in(ReplayParser.parse(bytes).frames()).frames())
                    .as(file)
                    .hasSize(Integer.parseInt(row.get("respawns")));
            // No other recordings were kept back to try these checks on, so they must have room to spare.
            assertThat(List.of(
                            run.get(Check.SEAM),
                            run.get(Check.CROUCH),
                            run.get(Check.SKIP),
                            run.get(Check.SURGE),
                            run.get(Check.RUNUP),
                            run.get(Check.TREMOR)))
                    .as(file)
                    .allMatch(found -> found.skipped() || found.measured() < found.limit() / 2);
            if (!row.get("time_ms").isEmpty()) {
                assertThat(360 * run.get(Check.STEP).measured())
                        .as(file)
                        .isCloseTo(Double.parseDouble(row.get("max_kmh")), within(0.1));
            }
        }
    }

    @Test
    void theLibraryGivesTheStatusThatASiteWould() {
        Corpus.finishedReplays()
                .forEach((file, bytes) ->
                        assertThat(read(bytes).status()).as(file).isEqualTo(Status.VERIFIED));
        assertThat(read(Ride.on("alpine-easy").bytes()).status()).isEqualTo(Status.PENDING);
        assertThat(read(Corpus.bytes("replays/unfinished/KARL3.dat")).status()).isEqualTo(Status.REJECTED);

        Identification found =
                read(Corpus.bytes("replays/forest-medium/0.54.35 Matt.dat")).found();
        assertThat(Status.of(found, List.of(Measurement.skipped(Check.TERRAIN, 15, 3))))
                .isEqualTo(Status.PENDING);
    }

    private static SnowboardingReplay read(byte[] file) {
        return SnowboardingReplay.of(ReplayParser.parse(file), GameTracks.ALL);
    }
}

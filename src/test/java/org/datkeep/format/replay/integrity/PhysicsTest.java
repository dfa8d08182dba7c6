package org.datkeep.format.replay.integrity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.testing.CarefulForgery;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a moderator is shown of a failed check: its frame and its chart. */
class PhysicsTest {
    private static final String REAL = "replays/alpine-easy/1.11.53 Matt.dat";

    @ParameterizedTest
    @CsvSource({
        "LONGEST_FLIGHT_LESS_2, SIDE",
        "LONGEST_FLIGHT_LESS_2, PUSH",
        "FLIGHT_HIDDEN, FLAGS",
        "FLIGHT_HIDDEN_WITH_CHATTER, SEAM",
        "FLIGHTS_FASTER_IN_CROUCH, CROUCH",
        "GROUND_FLAGGED_AS_FLIGHT, KICKS",
        "GROUND_EASED_ONCE, SEAM",
        "GROUND_EASED_ONCE, CHATTER",
        "GROUND_EASED_ONCE, THRUST",
        "GAPS_10_IN_40_IN_CONTACTS, THRUST"
    })
    void aFailedCheckPointsAtTheEdit(CarefulForgery forgery, Check check) {
        byte[] real = Corpus.bytes(REAL);
        byte[] forged = forgery.of(real, real).orElseThrow();
        List<byte[]> before = ReplayFile.of(real).frames, after = ReplayFile.of(forged).frames;
        int cut = before.size() - after.size();
        int first = IntStream.range(0, after.size())
                .filter(frame -> !Arrays.equals(after.get(frame), before.get(frame)))
                .min()
                .orElseThrow();
        int last = IntStream.range(first, after.size())
                .filter(frame -> !Arrays.equals(after.get(frame), before.get(frame + cut)))
                .max()
                .orElseThrow();

        Measurement found = Checked.unseen(forged, real).get(check);
        assertThat(found.failed()).isTrue();
        assertThat(found.frame()).isBetween(first, last);
    }

    @Test
    void aStretchedBoardObeysEveryLawAndFailsOnlyTheRotation() {
        byte[] real = Corpus.bytes(REAL);
        ReplayFile run = ReplayFile.of(real);
        for (int frame = 0; frame < run.frames.size(); frame++) {
            for (int at = ReplayFile.ROTATION; at < ReplayFile.FLEX; at += Float.BYTES) {
                run.frame(frame).putFloat(at, 1.02f * run.frame(frame).getFloat(at));
            }
        }
        assertThat(Checked.unseen(run.bytes(), real).holding()).containsExactly(Check.ROTATION);
    }

    @Test
    void aRunThatIsAllFlightSkipsTheChecksOfTheGround() {
        ReplayFile ride = Ride.on("alpine-easy").file();
        ride.frames.forEach(frame -> frame[ReplayFile.AIRBORNE] = 1);
        assertThat(Checked.of(ride.bytes()).measurements())
                .filteredOn(Measurement::skipped)
                .extracting(Measurement::check)
                .containsExactly(Check.SEAM, Check.CHATTER, Check.THRUST, Check.TERRAIN);
    }

    @Test
    void aRunWithNoFlightSkipsTheChecksOfFlight() {
        ReplayFile ride = Ride.on("alpine-easy").file();
        for (int frame = 0; frame < ride.frames.size(); frame++) {
            ride.frame(frame).put(ReplayFile.AIRBORNE, (byte) 0).putFloat(ReplayFile.FLEX, 0.01f);
        }
        assertThat(Checked.of(ride.bytes()).measurements())
                .filteredOn(Measurement::skipped)
                .extracting(Measurement::check)
                .contains(Check.DRIFT, Check.SIDE, Check.PUSH, Check.KICKS);
    }

    @Test
    void eachChartPeaksAtTheMeasureAndHasItsLimit() {
        byte[] real = Corpus.bytes(REAL);
        byte[] unfinished = Corpus.bytes("replays/unfinished/KARL3.dat");
        for (byte[] run : List.of(
                real,
                unfinished,
                Forgery.RESAMPLED_3_PERCENT.of(real),
                Ride.on("alpine-easy").bytes())) {
            Replay replay = ReplayParser.parse(run);
            assertThat(Checked.of(run).measurements())
                    .filteredOn(found -> found.check().compareTo(Check.PADDING) >= 0 && found.frame() != null)
                    .hasSizeGreaterThan(10)
                    .allSatisfy(found -> {
                        Series chart =
                                Integrity.series(found.check().code(), replay).orElseThrow();
                        assertThat(chart.limit()).isEqualTo(found.limit());
                        assertThat(Arrays.stream(chart.values())
                                        .filter(Double::isFinite)
                                        .max()
                                        .orElseThrow())
                                .isCloseTo(found.measured(), withinPercentage(1e-9));
                        assertThat(chart.values()[found.frame()] > chart.limit())
                                .isEqualTo(found.failed());
                    });
        }
    }

    @Test
    void theChecksThatAreSaidToHaveAChartHaveOne() {
        Replay replay = ReplayParser.parse(Corpus.bytes(REAL));
        assertThat(Arrays.stream(Check.values()).map(Check::code))
                .allSatisfy(code -> assertThat(Integrity.hasSeries(code))
                        .isEqualTo(Integrity.series(code, replay).isPresent()));
    }

    @Test
    void theChartOfACountIsTheRunningCount() {
        ReplayFile ride = Ride.on("alpine-easy").file();
        ride.frames.get(2000)[ReplayFile.PADDING]++;
        ride.frames.get(3000)[ReplayFile.PADDING]++;
        double[] counts = Integrity.series("padding", ReplayParser.parse(ride.bytes()))
                .orElseThrow()
                .values();
        assertThat(IntStream.of(0, 1999, 2000, 2999, 3000, counts.length - 1).mapToDouble(frame -> counts[frame]))
                .containsExactly(0.0, 0.0, 1.0, 1.0, 2.0, 2.0);
    }
}

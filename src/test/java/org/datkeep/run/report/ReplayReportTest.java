package org.datkeep.run.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Gate;
import org.datkeep.format.replay.GateKind;
import org.datkeep.format.replay.Point;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.replay.Track;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleRun;
import org.datkeep.testing.Straight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayReportTest {
    private final ReplayFile ride = Straight.ride();

    @Test
    void theSampleIsASlowRunThatScoresFiveButWasNotRidden() throws IOException {
        ReplayReport report = ReplayReport.of(ReplayParser.parse(Files.readAllBytes(SampleRun.FILE)), GameTracks.ALL);
        assertThat(report)
                .extracting(ReplayReport::player, ReplayReport::track, ReplayReport::score)
                .containsExactly("Sample", "alpine-easy", 5);
        assertThat(report.times().timeMs()).isEqualTo(120_000);
        assertThat(report.checks())
                .filteredOn(Finding::failed)
                .extracting(Finding::code)
                .contains("push", "kicks", "flags", "terrain");
    }

    @Test
    void aStartOutsideTheSlotSaysByHowMuch() {
        ride.frame(0).putFloat(ReplayFile.X, 2);
        assertThat(report(Straight.TRACK).score()).isEqualTo(5);
        ride.frame(0).putFloat(ReplayFile.X, 3.5f);
        assertFailsAlone(Straight.TRACK, "start-slot", 3.5, "1.50 m more than allowed");
    }

    @Test
    void aLateStartSaysByHowMuch() {
        ride.start += 2;
        assertFailsAlone(Straight.TRACK, "start", 2.0, "frame 102, which is 2 frames (0.02 s) later");
    }

    @Test
    void anEarlyCheckpoint1SaysByHowMuch() {
        ride.checkpoint1 -= 7;
        assertFailsAlone(Straight.TRACK, "checkpoint-1", 7.0, "7 frames (0.07 s) earlier");
    }

    @Test
    void aMissedCheckpoint2SaysByHowMuch() {
        assertFailsAlone(
                Straight.withCheckpoint2(100, 500), "checkpoint-2", 100.0, "9.50 m outside the gate, at frame 500");
    }

    @Test
    void aCheckpoint2OutOfOrderSaysSo() {
        assertFailsAlone(Straight.withCheckpoint2(0, 200), "checkpoint-2", 0.0, "out of order, at frame 200");
    }

    @Test
    void anEarlyFinishSaysByHowMuch() {
        ride.finish -= 100;
        assertFailsAlone(Straight.TRACK, "finish", 100.0, "100 frames (1.00 s) earlier");
    }

    @Test
    void aFinishThatWasNotRecordedOrNotReachedHasNothingToMeasure() {
        ride.finish = 0;
        assertFailsAlone(Straight.TRACK, "finish", null, "recorded no time");
        ride.frames.subList(600, 800).clear();
        assertFailsAlone(Straight.TRACK, "finish", null, "never gets as far");
    }

    @ParameterizedTest
    @CsvSource({"15, Village Medium v2", "334,"})
    void aRunThatDependsOnAnAddedGateIsLabelled(double x, String label) {
        byte[] bytes =
                Ride.on("village-medium").through(GateKind.CHECKPOINT_2, x).bytes();
        ReplayReport report = ReplayReport.of(ReplayParser.parse(bytes), GameTracks.ALL);
        assertThat(report.score()).isEqualTo(5);
        assertThat(report.label()).isEqualTo(label);
    }

    @Test
    void crossingAnAddedGateAsWellAsTheGamesOwnNeedsNoLabel() {
        Gate added = new Gate(GateKind.CHECKPOINT_2, new Point(0, 0, 400), new Point(0, 0, 1), true);
        assertThat(report(Straight.track(
                                Straight.START, Straight.CHECKPOINT_1, added, Straight.CHECKPOINT_2, Straight.FINISH))
                        .label())
                .isNull();
    }

    private ReplayReport report(Track track) {
        return ReplayReport.of(ReplayParser.parse(ride.bytes()), List.of(track));
    }

    private void assertFailsAlone(Track track, String code, Double measured, String words) {
        ReplayReport report = report(track);
        assertThat(report.score()).isEqualTo(4);
        assertThat(report.points()).filteredOn(Finding::failed).singleElement().satisfies(point -> {
            assertThat(point.code()).isEqualTo(code);
            assertThat(point.measured()).isEqualTo(measured);
            assertThat(point.detail()).contains(words);
        });
    }
}

package org.datkeep.format.replay.integrity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.datkeep.testing.ReplayFile.PHASE;
import static org.datkeep.testing.ReplayFile.POSE_B;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks that need no physics, on a generated ride. */
class IntegrityTest {
    private static final int WEIGHT = 16;

    private final ReplayFile ride = Ride.on("alpine-easy").in(75_000).file();
    private final int onGround = ride.checkpoint1 + 50;

    @Test
    void checkpoint1MustComeAfterTheStart() {
        ride.checkpoint1 = ride.start;
        assertFails(Check.ORDER, 1, ride.start);
    }

    @Test
    void oneFrameOffTheFinishStillScoresFiveButFailsTheTiming() {
        ride.finish--;
        assertThat(checked().score()).isEqualTo(5);
        assertFails(Check.TIMING, -0.5, ride.finish + 1);
    }

    @Test
    void theCountdownIsNeitherShorterNorLonger() {
        ride.frames.set(Ride.COUNTDOWN, ride.frames.get(0));
        assertFails(Check.COUNTDOWN, 302, 301);
        ride.frames.get(200)[ReplayFile.X] ^= 1;
        assertFails(Check.COUNTDOWN, 200, 200);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void eachByteOfThePaddingCounts(int which) {
        ride.frames.get(2000)[ReplayFile.PADDING + which]++;
        ride.frames.get(3000)[ReplayFile.PADDING + which]++;
        assertFails(Check.PADDING, 2, 2000);
    }

    @Test
    void aStretchedBoardFailsTheRotation() {
        for (int at = ReplayFile.ROTATION; at < ReplayFile.ROTATION + 36; at += 4) {
            ride.frame(2000).putFloat(at, 1.1f * ride.frame(2000).getFloat(at));
        }
        assertFails(Check.ROTATION, 0.21, 2000);
    }

    @Test
    void aTeleportFailsStepAndJoltAtItsFrame() {
        shiftFrom(onGround, 5);
        assertThat(checked().failed()).contains(Check.STEP, Check.JOLT);
        assertThat(checked().get(Check.STEP).frame()).isEqualTo(onGround);
        assertThat(checked().get(Check.JOLT).measured()).isCloseTo(5, within(0.01));
    }

    @Test
    void aSkipSidewaysTooSmallForTheOtherChecksIsAJolt() {
        shiftFrom(onGround, 0.2);
        assertThat(checked().failed()).containsExactly(Check.JOLT);
        assertFails(Check.JOLT, 0.2, onGround);
    }

    @Test
    void theChecksLookJustPastTheFinishAndNotAtLaterCollisions() {
        shiftFrom(ride.finish + 20, 5);
        assertThat(checked().notPassed()).isEmpty();
        shiftFrom(ride.finish + 1, 5);
        assertThat(checked().failed()).containsExactly(Check.JOLT);
    }

    @Test
    void oneMissingFrameIsAJolt() {
        assertThat(Checked.of(Forgery.ONE_FRAME_CUT.of(ride.bytes())).failed()).contains(Check.JOLT);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0.008, false",
        "1, 0.0081, true",
        "1, -0.0081, true",
        "14, 0.016, false",
        "14, 0.017, true",
        "21, -0.4, false",
        "30, 0.4, false"
    })
    void anAnimationMayNotOutrunItsRate(int animation, float rise, boolean fails) {
        ride.frame(2000).putInt(0, animation);
        ride.frame(2001).putInt(0, animation).putFloat(PHASE, 0.5f + rise);
        assertThat(checked().failed()).isEqualTo(fails ? List.of(Check.CLOCK) : List.of());
    }

    @Test
    void theSecondPoseKeepsTimeWhenTheFirstHasNoKnownAnimation() {
        ride.frame(2000).putFloat(POSE_B + PHASE, 0.608f);
        assertFails(Check.CLOCK, 0.1, 2000);
    }

    @Test
    void withNoKnownAnimationTheClockIsSkipped() {
        eachFrame(frame -> frame.putInt(POSE_B, 2));
        assertThat(checked().notPassed()).extracting(Measurement::check).containsExactly(Check.CLOCK);
        assertThat(checked().failed()).isEmpty();
    }

    @Test
    void aCurveInFlightIsDrift() {
        for (int frame = ride.start; frame < ride.frames.size(); frame++) {
            ride.frame(frame)
                    .putFloat(ReplayFile.X, (float) (ride.position(frame).x() + 0.2 * Math.sin(frame / 100.0)));
        }
        assertThat(checked().failed()).contains(Check.DRIFT);
    }

    @Test
    void aRespawnIsLegitimate() {
        respawnAt(onGround, 10, 100);
        assertThat(checked().notPassed()).isEmpty();
        assertThat(Respawns.in(ReplayParser.parse(ride.bytes()).frames()).frames())
                .containsExactly(onGround);
    }

    @Test
    void aRespawnFarAwayIsNot() {
        respawnAt(onGround, 50, 100);
        assertThat(checked().failed()).contains(Check.STEP, Check.JOLT);
    }

    @Test
    void norIsOneBeforeTheTimerStarts() {
        ride.frames.addAll(
                Ride.COUNTDOWN + 1,
                Stream.generate(ride.frames.get(Ride.COUNTDOWN)::clone)
                        .limit(300)
                        .toList());
        respawnAt(Ride.COUNTDOWN + 280, 10, 100);
        assertThat(ride.start).isGreaterThan(Ride.COUNTDOWN + 380);
        assertThat(Respawns.in(ReplayParser.parse(ride.bytes()).frames()).frames())
                .hasSize(1);
        assertThat(checked().failed()).contains(Check.STEP, Check.JOLT);
    }

    @Test
    void norIsOneThatRidesOnAtFullSpeed() {
        respawnAt(onGround, 10, 1);
        assertThat(checked().failed()).contains(Check.STEP, Check.JOLT);
    }

    @Test
    void anUnfinishedRecordingSkipsWhatNeedsAFinish() {
        assertThat(Checked.of(Ride.on("alpine-easy").givenUpAt(6000).bytes())
                        .apartFromPhysics()
                        .notPassed())
                .allMatch(Measurement::skipped)
                .extracting(Measurement::check)
                .containsExactly(Check.ORDER, Check.TIMING);
    }

    @Test
    void aSeriesHoldsTheValueThatWasJudged() {
        shiftFrom(onGround, 5);
        Replay replay = ReplayParser.parse(ride.bytes());
        Series steps = Integrity.series("step", replay).orElseThrow();
        assertThat(steps.values()).hasSize(ride.frames.size());
        assertThat(steps.values()[onGround])
                .isEqualTo(checked().get(Check.STEP).measured())
                .isGreaterThan(steps.limit());
        assertThat(steps.values()[ride.finish + 1]).isNaN();
        assertThat(Integrity.series("timing", replay)).isEmpty();
    }

    /** Crashes, is put down further to the side, rests there, and rides on. */
    private void respawnAt(int frame, double metres, int restingFrames) {
        shiftFrom(frame, metres);
        byte[] resting = ride.frames.get(frame);
        ride.frames.addAll(
                frame, Stream.generate(resting::clone).limit(restingFrames).toList());
        IntStream.range(frame - 250, frame).forEach(crash -> ride.frame(crash).putInt(0, 17));
        ride.frame(frame).putFloat(WEIGHT, 0.48f);
        Forgery.correctHeader(ride);
    }

    private void shiftFrom(int first, double metres) {
        for (int frame = first; frame < ride.frames.size(); frame++) {
            ride.frame(frame)
                    .putFloat(ReplayFile.X, (float) (ride.position(frame).x() + metres));
        }
    }

    private void eachFrame(Consumer<ByteBuffer> change) {
        IntStream.range(0, ride.frames.size()).mapToObj(ride::frame).forEach(change);
    }

    private Checked checked() {
        return Checked.of(ride.bytes()).apartFromPhysics();
    }

    private void assertFails(Check check, double measured, int frame) {
        Measurement found = checked().get(check);
        assertThat(found.failed()).isTrue();
        assertThat(found.measured()).isCloseTo(measured, within(0.005));
        assertThat(found.frame()).isEqualTo(frame);
    }
}

package org.datkeep.format.replay.integrity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Point;
import org.datkeep.testing.CarefulForgery;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.ReplayFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits the frames that the exact laws excuse, in three real runs of each track. */
class LoopholesTest {
    private static final int MIX = 40;
    private static final int WEIGHT = 16;

    private static void assertEachFails(Check check, Consumer<ReplayFile> edit) {
        assertThat(CarefulForgery.realSources())
                .allSatisfy(source -> assertThat(Checked.of(
                                        ReplayFile.of(source.bytes()).with(edit).bytes())
                                .failed())
                        .as(source.file())
                        .contains(check));
    }

    private static void shift(ReplayFile run, int frame, double x, double z) {
        Point at = run.position(frame);
        run.place(frame, new Point(at.x() + x, at.y(), at.z() + z));
    }

    private static ReplayFile shifted(ReplayFile run, double x, double z) {
        for (int frame = 0; frame < run.frames.size(); frame++) {
            shift(run, frame, x, z);
        }
        return run;
    }

    /** Puts the rider of each frame where they really were at another moment. */
    private static void retime(ReplayFile run, int first, int last, IntToDoubleFunction moment) {
        ReplayFile ridden = run.copy();
        for (int frame = first; frame < last; frame++) {
            double tick = moment.applyAsDouble(frame);
            run.place(frame, ridden.position((int) tick).towards(ridden.position((int) tick + 1), tick % 1));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.12})
    void stepsOffTheBeatCannotBeStretched(double metres) {
        assertEachFails(Check.SKIP, run -> {
            double ahead = 0;
            for (int frame = run.start; frame < run.frames.size(); frame++) {
                ahead += run.airborne(frame) && frame % 2 == 0 ? metres : 0;
                shift(run, frame, 0, ahead);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.002, 0.02})
    void theBoardCannotBeShakenIntoContacts(double angle) {
        assertEachFails(Check.TREMOR, run -> {
            for (int frame = run.start; frame < run.finish; frame++) {
                pitch(run, frame, run.airborne(frame) ? 0 : frame % 2 == 0 ? angle : -angle);
            }
        });
    }

    private static void pitch(ReplayFile run, int frame, double turn) {
        for (int row = ReplayFile.ROTATION; row < ReplayFile.FLEX; row += 3 * Float.BYTES) {
            float down = run.frame(frame).getFloat(row + 4),
                    nose = run.frame(frame).getFloat(row + 8);
            run.frame(frame)
                    .putFloat(row + 4, (float) (down * Math.cos(turn) + nose * Math.sin(turn)))
                    .putFloat(row + 8, (float) (nose * Math.cos(turn) - down * Math.sin(turn)));
        }
    }

    /** The shaking is too slow for {@code tremor}, and no check of the ground looks at the pose of a trick. */
    @ParameterizedTest
    @CsvSource({"0.02, 4", "0.1, 4", "0, 30"})
    void neitherFalseContactsNorAPoseExplainSpeedOnTheGround(double angle, int pose) {
        assertEachFails(Check.SURGE, run -> {
            for (int last = run.finish - 10, first; last > run.start; last = first - 1) {
                for (first = last; first > run.start && !run.airborne(first); first--) {
                    pitch(run, first, angle * Math.sin(1.1 * first));
                    run.frame(first).putInt(ReplayFile.POSE_B, pose);
                }
                int from = first, cut = (last - first) / 8 * 2, kept = last - first - cut;
                if (cut < 6) {
                    continue;
                }
                retime(run, from, from + kept, frame -> {
                    double done = (frame - from) / (double) kept;
                    return frame + cut * done * done * (3 - 2 * done);
                });
                run.frames.subList(from + kept, last).clear();
                run.finish -= cut;
            }
        });
    }

    /** The first case gains no ground after too short a crash, and the second gains ground after a long one. */
    @ParameterizedTest
    @CsvSource({"1, 4", "300, 60"})
    void aCutIsNoRespawn(int crashFrames, int cutFrames) {
        assertEachFails(Check.JOLT, run -> {
            int at = run.checkpoint1 + 400;
            run.frames.subList(at, at + cutFrames).clear();
            run.finish -= cutFrames;
            for (int frame = at - crashFrames; frame < at; frame++) {
                run.frame(frame).putInt(0, 17);
            }
            run.frame(at).putInt(0, 0).putFloat(WEIGHT, 0.48f);
            run.place(at, run.position(at).towards(run.position(at + 1), 0.9));
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 25, 50})
    void nobodyTakesAFlyingStart(int gain) {
        assertEachFails(Check.RUNUP, run -> {
            int joint = run.start + gain + 25, fastest = joint - 50;
            retime(
                    run,
                    Frames.COUNTDOWN,
                    joint,
                    frame -> frame
                            - (frame >= fastest
                                    ? gain * (joint - frame) / 25.0
                                    : 2.0 * gain * (frame - Frames.COUNTDOWN) / (fastest - Frames.COUNTDOWN)));
            Forgery.correctHeader(run);
        });
    }

    @Test
    void aLongLungeForTheFinishIsASurgeInAnyPose() {
        assertEachFails(Check.SURGE, run -> {
            int first = IntStream.iterate(run.finish - 600, frame -> frame - 1)
                    .filter(frame -> IntStream.range(frame - 10, frame + 150).allMatch(run::airborne))
                    .findFirst()
                    .orElseThrow();
            int last = first + (run.frames.size() - 2 - first) * 2 / 3;
            retime(run, first, last, frame -> first + 1.5 * (frame - first));
            run.frames.subList(last, run.frames.size()).clear();
            run.finish = first + (run.finish - first) * 2 / 3;
            IntStream.range(first - 2, first + 2)
                    .forEach(frame -> run.frame(frame).putInt(ReplayFile.POSE_B, 2));
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.8})
    void aRunStartsExactlyInItsSlot(double uphill) {
        assertEachFails(Check.SLOT, run -> shifted(run, 0, -uphill));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 49})
    void aRecordingGoesOnAfterTheFinish(int kept) {
        assertEachFails(
                Check.ORDER,
                run -> run.frames.subList(run.finish + kept, run.frames.size()).clear());
    }

    /** No recording has the first three, and a crash does not begin unannounced. */
    @ParameterizedTest
    @CsvSource({"0, 3", "20, 3", "20, 35", "0, 25"})
    void aPoseThatTheGameNeverGivesIsAFinding(int field, int animation) {
        assertEachFails(Check.POSE, run -> run.frame(run.start).putInt(field, animation));
    }

    @Test
    void theMixOfPosesKeepsTime() {
        assertEachFails(Check.CLOCK, run -> {
            int landing = IntStream.range(run.start, run.finish)
                    .filter(frame -> run.frame(frame).getInt(ReplayFile.POSE_B) == 11
                            && run.frame(frame).getFloat(MIX) > 0.3
                            && run.frame(frame).getFloat(MIX) < 0.6)
                    .findFirst()
                    .orElseThrow();
            run.frame(landing).putFloat(MIX, run.frame(landing).getFloat(MIX) + 0.01f);
        });
    }

    /** The moved runs are on no track, so the checks that need one are left out. */
    private static List<Check> heldFarAway(byte[] run, double metres) {
        return Checked.of(shifted(ReplayFile.of(run), metres, metres).bytes()).holding().stream()
                .filter(check ->
                        !List.of(Check.TIMING, Check.SLOT, Check.TERRAIN).contains(check))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {2000, -2000, 20_000})
    void honestRunsPassFarFromTheOrigin(double metres) {
        Corpus.finishedReplays()
                .forEach((file, run) ->
                        assertThat(heldFarAway(run, metres)).as(file).isEmpty());
    }

    @ParameterizedTest
    @EnumSource(names = {"LONGEST_FLIGHT_LESS_2_EASED", "SOME_FLIGHTS_FASTER", "GROUND_LESS_1_IN_30"})
    void forgeriesStillFailFarFromTheOrigin(CarefulForgery forgery) {
        assertThat(CarefulForgery.realSources())
                .allSatisfy(source -> assertThat(heldFarAway(
                                forgery.of(source.bytes(), source.bytes()).orElseThrow(), 2000))
                        .as(source.file())
                        .isNotEmpty());
    }

    @Test
    void movingARunFarDownRaisesNoLimit() {
        ReplayFile run = ReplayFile.of(CarefulForgery.realSources().get(0).bytes());
        for (int frame = 0; frame < run.frames.size(); frame++) {
            run.frame(frame).putFloat(ReplayFile.Y, run.frame(frame).getFloat(ReplayFile.Y) + 70_000);
        }
        assertThat(Checked.of(run.bytes()).get(Check.PUSH).limit()).isEqualTo(0.08);
    }
}

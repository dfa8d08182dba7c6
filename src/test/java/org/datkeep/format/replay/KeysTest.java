package org.datkeep.format.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.format.SnowboardingReplay;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest {
    private static final int FIRST = Frames.COUNTDOWN;

    @ParameterizedTest
    @ValueSource(
            strings = {"KFORLEFT", "KFORRIGHT", "KFORWARD", "KLEFT", "KRIGHT", "KSHIFTLEFT", "KSHIFTRIGHT", "NOPRESS"})
    void theLabelledRecordingsGiveTheirKeys(String name) {
        Replay replay = ReplayParser.parse(Corpus.bytes("replays/keypress/" + name + ".dat"));
        Keys keys = new Keys(replay);
        List<Keys.Held> held = IntStream.range(FIRST, replay.frames().count())
                .mapToObj(keys::at)
                .toList();

        assertThat(keys.joystick()).isFalse();
        assertThat(held).extracting(Keys.Held::left).containsOnly(name.contains("LEFT"));
        assertThat(held).extracting(Keys.Held::right).containsOnly(name.contains("RIGHT"));
        assertThat(held).extracting(Keys.Held::shift).containsOnly(name.contains("SHIFT"));
        long on = held.stream()
                .filter(frame -> Boolean.TRUE.equals(frame.forward()))
                .count();
        long off = held.stream()
                .filter(frame -> Boolean.FALSE.equals(frame.forward()))
                .count();
        assertThat((double) on / (on + off)).isBetween(name.contains("FOR") ? 0.8 : 0, name.contains("FOR") ? 1.0 : 0);
    }

    @Test
    void someRealRunsLookLikeAJoystickAndMostDoNot() {
        long joysticks = Corpus.finishedReplays().values().stream()
                .filter(file -> new Keys(ReplayParser.parse(file)).joystick())
                .count();
        assertThat(joysticks).isBetween(1L, 15L);
    }

    @Test
    void aPressShowsAtOnceShiftPastAQuarterAndAReleaseAtOnce() {
        Keys keys = steering(frame -> -0.015 * Math.max(0, frame <= 20 ? frame : 40 - frame));

        assertThat(keys.at(FIRST)).extracting(Keys.Held::left, Keys.Held::right).containsExactly(false, false);
        assertThat(keys.at(FIRST + 1))
                .extracting(Keys.Held::left, Keys.Held::shift)
                .containsExactly(true, false);
        assertThat(keys.at(FIRST + 17))
                .extracting(Keys.Held::left, Keys.Held::shift)
                .containsExactly(true, true);
        assertThat(keys.at(FIRST + 21))
                .extracting(Keys.Held::left, Keys.Held::shift)
                .containsExactly(false, false);
    }

    @Test
    void jumpsAreInferredFromTheCrouchAndNeverWhereOnlyOtherKeysWereHeld() throws IOException {
        List<Keys.Jump> all = new ArrayList<>();
        for (byte[] file : Corpus.finishedReplays().values()) {
            Replay replay = ReplayParser.parse(file);
            Keys keys = new Keys(replay);
            for (Keys.Jump jump : keys.jumps()) {
                assertThat(jump.takeOff() - jump.press()).isGreaterThanOrEqualTo(21);
                assertThat(IntStream.of(jump.press() - 1, jump.press(), jump.takeOff())
                                .mapToObj(frame -> keys.at(frame).jump()))
                        .containsExactly(false, true, false);
                assertThat(keys.at(jump.takeOff()).trick()).isEqualTo(jump.trick());
                all.add(jump);
            }
        }
        assertThat(all).hasSizeGreaterThan(200).extracting(Keys.Jump::trick).contains(true, false);
        try (Stream<Path> labelled = Files.list(Corpus.path("replays/keypress"))) {
            assertThat(labelled.filter(file -> file.toString().endsWith(".dat")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    SnowboardingReplay.read(file).keys().jumps())
                            .isEmpty());
        }
    }

    @Test
    void scaledSteeringMeansForward() {
        assertThat(steering(frame -> 0.4 * 0.25).at(FIRST + 5))
                .isEqualTo(new Keys.Held(false, true, false, true, false, false));
    }

    @Test
    void theCountdownAMisfitAndAJoystickAreUnknown() {
        Keys keyboard = steering(frame -> frame == 50 ? 0.123 : 0);
        assertThat(keyboard.joystick()).isFalse();
        assertThat(keyboard.at(FIRST - 1)).isEqualTo(new Keys.Held(null, null, null, null, false, false));
        assertThat(keyboard.at(FIRST + 50).right()).isNull();

        Keys joystick = steering(frame -> frame < 100 ? 0 : 0.3 * Math.sin(frame / 7.0));
        assertThat(joystick.joystick()).isTrue();
        assertThat(joystick.at(FIRST + 5).left()).isNull();
    }

    private static Keys steering(IntToDoubleFunction steer) {
        ReplayFile file = Ride.on("alpine-easy").givenUpAt(600).file();
        for (int frame = FIRST; frame < 600; frame++) {
            file.frame(frame).putFloat(ReplayFile.STEER, (float) steer.applyAsDouble(frame - FIRST));
        }
        return new Keys(ReplayParser.parse(file.bytes()));
    }
}

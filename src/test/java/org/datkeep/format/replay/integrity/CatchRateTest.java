package org.datkeep.format.replay.integrity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.testing.CarefulForgery;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.ReplayFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Forges 27 real runs in each way, and prints the catch rates in docs/formats/replay-checks.md. The figures are exact. */
class CatchRateTest {
    @ParameterizedTest
    @CsvSource({
        "EARLY_FINISH, 27, 0",
        "SHAVED_HEADER, 27, 27",
        "FIFTY_FRAMES_CUT, 27, 27",
        "ONE_FRAME_CUT, 27, 27",
        "EVERY_100TH_FRAME_DROPPED, 27, 27",
        "RESAMPLED_1_PERCENT, 27, 27",
        "RESAMPLED_3_PERCENT, 27, 27",
        "ALL_FLOATS_INTERPOLATED, 27, 27",
        "PATH_1_PERCENT, 27, 27",
        "PATH_A_FIFTH_PERCENT, 27, 27",
        "FASTER_ON_STEADY_GROUND, 27, 27",
        "SPLICED, 27, 27",
        "SPLICED_SMOOTHLY, 26, 27",
        "RENAMED_WITH_PADDING_NOISE, 27, 27",
        "RENAMED_WITH_POSITION_NOISE, 27, 27",
        "RENAMED_WITH_NOISE_AFTER_COUNTDOWN, 0, 27"
    })
    void aForgeryIsHeldWithoutItsSource(Forgery forgery, int held, int scoringFive) {
        assertThat(rate(forgery, Forgery.realSources(), (run, other) -> Optional.of(forgery.of(run, other))))
                .isEqualTo(new Rate(held, 27, scoringFive));
    }

    /** Fewer than 27 are made where some runs offer no place for the forgery. */
    @ParameterizedTest
    @CsvSource({
        "SOME_FLIGHTS_FASTER, 27, 27",
        "FASTER_WITH_FLAGS_CLEARED, 27, 27",
        "LONGEST_FLIGHT_LESS_1, 27, 27",
        "ONE_SECOND_FLIGHT_LESS_1, 27, 27",
        "LONGEST_FLIGHT_LESS_2, 27, 27",
        "LONGEST_FLIGHT_LESS_2_EASED, 27, 27",
        "ONE_SECOND_FLIGHT_LESS_2, 27, 27",
        "SHORT_FLIGHT_LESS_2, 27, 27",
        "FLIGHT_HIDDEN, 27, 27",
        "FLIGHT_HIDDEN_EVERY_3RD, 27, 27",
        "FLIGHT_HIDDEN_EVERY_10TH, 27, 27",
        "FLIGHT_HIDDEN_WITH_CHATTER, 27, 27",
        "FLIGHTS_FASTER_IN_CROUCH, 27, 27",
        "GROUND_FLAGGED_AS_FLIGHT, 27, 27",
        "FLIGHTS_RESHOT, 25, 27",
        "GROUND_LESS_1_IN_30, 27, 27",
        "GROUND_EASED, 26, 26",
        "GROUND_EASED_ONCE, 26, 26",
        "SPLICED_AND_BLENDED, 25, 27",
        "SPLICED_ON_GROUND, 14, 14",
        "SPLICED_ON_GROUND_WITH_CHATTER, 13, 14",
        "GAPS_2_IN_80, 26, 26",
        "GAPS_2_IN_120, 25, 25",
        "GAPS_10_IN_40_IN_CONTACTS, 25, 25",
        "GAPS_2_IN_80_IN_CONTACTS, 26, 26",
        "GAPS_2_IN_120_CUT_IN_CONTACTS, 19, 25",
        "GAPS_10_IN_40_IN_A_FALSE_POSE, 25, 25",
        "GAPS_10_IN_40_CUT_IN_CONTACTS_IN_A_FALSE_POSE, 25, 25"
    })
    void aCarefulForgeryIsHeldWithoutItsSource(CarefulForgery forgery, int held, int made) {
        assertThat(rate(forgery, CarefulForgery.realSources(), forgery::of)).isEqualTo(new Rate(held, made, made));
    }

    private record Rate(int held, int made, int scoringFive) {}

    private static Rate rate(
            Enum<?> name, List<Forgery.Source> sources, BiFunction<byte[], byte[], Optional<byte[]>> forge) {
        int scoringFive = 0;
        IntSummaryStatistics gains = new IntSummaryStatistics();
        List<Integer> gainsNotHeld = new ArrayList<>();
        Map<Check, Integer> byCheck = new TreeMap<>();
        for (Forgery.Source source : sources) {
            byte[] run = source.bytes(), other = Corpus.bytes(source.otherFile());
            Optional<byte[]> forged = forge.apply(run, other);
            if (forged.isPresent()) {
                Checked checked = Checked.unseen(forged.get(), run, other);
                int gain = timedFrames(run) - timedFrames(forged.get());
                gains.accept(gain);
                scoringFive += checked.score() == Scorecard.FULL_SCORE ? 1 : 0;
                checked.notPassed().forEach(found -> byCheck.merge(found.check(), 1, Integer::sum));
                if (checked.holding().isEmpty()) {
                    gainsNotHeld.add(gain);
                }
            }
        }
        int made = (int) gains.getCount();
        int held = made - gainsNotHeld.size();
        System.out.printf(
                "%-34s held %d of %d, by %s; gains %d to %d frames, and where not held %s%n",
                name, held, made, byCheck, gains.getMin(), gains.getMax(), gainsNotHeld);
        return new Rate(held, made, scoringFive);
    }

    private static int timedFrames(byte[] run) {
        ReplayFile file = ReplayFile.of(run);
        return file.finish - file.start;
    }
}

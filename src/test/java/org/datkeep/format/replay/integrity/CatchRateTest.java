package org.datkeep.format.replay.integrity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.testing.Forgery;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Forges 27 real runs in each way, and prints the table in docs/integrity.md. */
class CatchRateTest {
    @ParameterizedTest
    @CsvSource({
        "EARLY_FINISH, 0, 27",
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
        "SPLICED_SMOOTHLY, 27, 24",
        "RENAMED_WITH_PADDING_NOISE, 27, 27",
        "RENAMED_WITH_POSITION_NOISE, 27, 27"
    })
    void aForgeryIsCaughtWithoutItsSource(Forgery forgery, int scoringFive, int atLeast) {
        List<Checked> forged = Forgery.realSources().stream()
                .map(source -> Checked.of(source.forged(forgery)))
                .toList();
        long caught = forged.stream().filter(run -> !run.failed().isEmpty()).count();
        Map<Check, Long> byCheck = forged.stream()
                .flatMap(run -> run.failed().stream())
                .collect(Collectors.groupingBy(check -> check, TreeMap::new, Collectors.counting()));
        System.out.printf("%-28s caught %d of %d, by %s%n", forgery, caught, forged.size(), byCheck);

        assertThat(forged).hasSize(27);
        assertThat(forged.stream()
                        .filter(run -> run.score() == Scorecard.FULL_SCORE)
                        .count())
                .isEqualTo(scoringFive);
        assertThat(caught).isGreaterThanOrEqualTo(atLeast);
    }
}

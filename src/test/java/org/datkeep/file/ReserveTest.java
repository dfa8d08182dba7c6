package org.datkeep.file;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No test can have half of a real disk reusable, so this one has only the numbers. SharesIT has the rest. */
class ReserveTest {
    @ParameterizedTest
    @CsvSource({"100, 0, true", "99, 0, false", "70, 30, true", "70, 29, false", "50, 900, true", "49, 900, false"})
    void reusableSpaceStandsInForAtMostHalfOfTheFloor(long free, long reusable, boolean kept) {
        assertThat(Reserve.isKept(100, free, () -> reusable)).isEqualTo(kept);
    }
}

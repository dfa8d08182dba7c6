package org.datkeep.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class TypedTimeTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/typed-times.csv", delimiter = '|', ignoreLeadingAndTrailingWhitespace = false)
    void aTimeIsReadAsPeopleTypeIt(String typed, Integer milliseconds) {
        assertThat(TypedTime.milliseconds(typed)).isEqualTo(Optional.ofNullable(milliseconds));
    }

    @Test
    void aNameHoldsATimeOnlyWithItsMinutesAndHundredths() {
        assertThat(TypedTime.inName("0001_1.11.53_Matt.dat")).contains(71_530);
        assertThat(TypedTime.inName("Matt 1-11-53.dat")).contains(71_530);
        assertThat(TypedTime.inName("Replay 12.5.dat")).isEmpty();
    }
}

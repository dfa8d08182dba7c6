package org.datkeep.run.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VideoTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://youtu.be/abcDEF_12-3", "https://youtu.be/abcDEF_12-3?si=x&t=5",
                        "https://www.youtube.com/watch?v=abcDEF_12-3",
                "HTTP://M.YouTube.com/watch?feature=share&v=abcDEF_12-3#t=1", "https://youtube.com/shorts/abcDEF_12-3/",
                        "https://www.youtube.com/live/abcDEF_12-3"
            })
    void everyUsualLinkGivesTheVideo(String link) {
        assertThat(Video.youTubeId(link)).isEqualTo("abcDEF_12-3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.org/youtu.be/abcDEF_12-3",
                "https://youtu.be.example.org/abcDEF_12-3",
                "https://youtu.be/abcDEF_12-34"
            })
    void otherLinksGiveNone(String link) {
        assertThat(Video.youTubeId(link)).isNull();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"12.5|12500", "12,5 s|12500", "1:02.25|62250", "1:00:00|3600000", "-3|-3000"})
    void anOffsetIsReadAsPeopleTypeIt(String typed, int milliseconds) {
        assertThat(Video.typedOffset(typed)).isEqualTo(milliseconds);
    }

    @Test
    void aLinkToAMomentIsTheOffsetUntilOneIsGiven() {
        String link = "https://youtu.be/abcDEF_12-3?t=1m5s";
        assertThat(Video.offsetMs(link, null)).isEqualTo(65_000);
        assertThat(Video.offsetMs(link, 0)).isZero();
    }
}

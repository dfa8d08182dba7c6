package org.datkeep.run.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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

    @Test
    void aTimeIsTheSameWhetherItIsTypedOrLinked() {
        for (String time : List.of("1:02.5", "62,5", "1m2.5s")) {
            assertThat(Video.typedOffset(time)).isEqualTo(62_500);
            assertThat(Video.offsetMs("https://youtu.be/abcDEF_12-3?t=" + time + "&si=x", null))
                    .isEqualTo(62_500);
        }
    }

    @Test
    void aLinkToAMomentIsTheOffsetUntilOneIsGiven() {
        String link = "https://youtu.be/abcDEF_12-3?t=1m5s";
        assertThat(Video.offsetMs(link, null)).isEqualTo(65_000);
        assertThat(Video.offsetMs(link, 0)).isZero();
    }
}

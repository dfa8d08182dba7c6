package org.datkeep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.smallrye.config.SmallRyeConfigBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.datkeep.database.StartupException;
import org.datkeep.setting.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingValuesTest {
    private static void check(Map<String, String> settings) {
        Settings.check(new SmallRyeConfigBuilder().withDefaultValues(settings).build());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            datkeep.limit.replay | DATKEEP_LIMIT_REPLAY | 0 0M -1M 16MB 1.5G lots 9999999999999G | 1 512k 16M 2G
            datkeep.limit.heavy-jobs | DATKEEP_LIMIT_HEAVY_JOBS | 0 -2 two 1.5 2147483648 | 1 2147483647
            datkeep.rate-limit.uploads-per-minute | DATKEEP_RATE_LIMIT_UPLOADS_PER_MINUTE | 0 -1 30/m | 30
            datkeep.limit.upload-stall | DATKEEP_LIMIT_UPLOAD_STALL | 0 0s -5s soon PT0.0001S | 30 500ms 2m PT1M
            datkeep.review.advice-checks | DATKEEP_REVIEW_ADVICE_CHECKS | recoyl recoil;side | none recoil Recoil,side,copy,spike spin,respawn,restart,acceleration
            datkeep.rate-limit.enabled | DATKEEP_RATE_LIMIT_ENABLED | ture 2 | true FALSE off 1
            """)
    void aBadValueIsNamedWithItsSettingAndAGoodOnePasses(String setting, String variable, String bad, String good) {
        for (String value : bad.split(" ", -1)) {
            assertThatThrownBy(() -> check(Map.of(setting, value)), value)
                    .isInstanceOf(StartupException.class)
                    .hasMessageStartingWith(variable + " must be ")
                    .hasMessageEndingWith("and not \"" + value + "\".");
        }
        for (String value : good.split(" ", -1)) {
            assertThatCode(() -> check(Map.of(setting, value))).as(value).doesNotThrowAnyException();
        }
    }

    @Test
    void theManualHasEverySettingThatIsDeclaredAndNoOther() throws IOException {
        List<String> documented = Pattern.compile("`(DATKEEP_\\w+|QUARKUS_(HTTP|SHUTDOWN)\\w+)`")
                .matcher(Files.readString(Path.of("docs/settings.md")))
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();

        assertThat(Settings.all().stream()
                        .filter(setting -> !setting.equals(Setting.EMBEDDED_FOLDER))
                        .map(Setting::variable))
                .containsExactlyInAnyOrderElementsOf(documented);
    }
}

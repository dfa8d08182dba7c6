package org.datkeep.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.ServiceTest;
import org.junit.jupiter.api.Test;

class RealReplaysIT extends ServiceTest {
    private static final Map<String, String> FIELDS = Map.ofEntries(
            Map.entry("player", "player"),
            Map.entry("track", "track"),
            Map.entry("score", "score"),
            Map.entry("time_ms", "timeMs"),
            Map.entry("start_ms", "startMs"),
            Map.entry("cp1_ms", "checkpoint1Ms"),
            Map.entry("cp2_ms", "checkpoint2Ms"),
            Map.entry("lag_before_ms", "lagBeforeMs"),
            Map.entry("lag_after_ms", "lagAfterMs"),
            Map.entry("recording_ms", "recordingMs"),
            Map.entry("frames", "frames"));

    @Test
    void everyFileGivesItsExpectedValues() {
        List<Map<String, String>> rows = Corpus.table("replays/expected.tsv");
        assertThat(rows).hasSize(95);
        for (Map<String, String> row : rows) {
            Map<?, ?> report = upload(Corpus.bytes("replays/" + row.get("file")))
                    .post("/api/v1/inspect")
                    .then()
                    .statusCode(200)
                    .extract()
                    .as(Map.class);

            FIELDS.forEach((column, field) -> assertThat(text(report, field))
                    .as("%s of %s", field, row.get("file"))
                    .isEqualTo(row.get(column).equals("unknown") ? "" : row.get(column)));
            assertThat(text(report, "routeHint").replace("forest-", "")).isEqualTo(row.get("forest_route"));
            if (row.get("precise_ms").isEmpty()) {
                assertThat(report.get("preciseMs")).isNull();
            } else {
                assertThat((Double) report.get("preciseMs"))
                        .isCloseTo(Double.parseDouble(row.get("precise_ms")), within(0.0101));
            }
        }
    }

    private static String text(Map<?, ?> report, String field) {
        assertThat(report.containsKey(field)).as(field).isTrue();
        return Objects.toString(report.get(field), "");
    }
}

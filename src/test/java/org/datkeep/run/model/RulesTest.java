package org.datkeep.run.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.datkeep.format.binary.Sha256;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.replay.Track;
import org.datkeep.run.report.ReplayReport;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.Test;

class RulesTest {
    /** By edition. Add a line for a new one, and change none. */
    private static final List<String> DIGESTS = List.of("b159cb1f5d93", "3db7581d1075", "f0b29a775841");

    /** An upgrade analyses stored runs again only if the edition has changed, so this notices when it must. */
    @Test
    void theEditionNamesWhatTheChecksMeasure() throws IOException {
        StringBuilder measured = new StringBuilder();
        for (Track track : GameTracks.ALL) {
            ReplayReport report =
                    ReplayReport.of(ReplayParser.parse(Ride.on(track.slug()).bytes()), GameTracks.ALL);
            Stream.concat(report.points().stream(), report.checks().stream())
                    .forEach(found -> measured.append(String.format(
                            Locale.ROOT,
                            "%s %s %s %.3g;",
                            found.code(),
                            found.result(),
                            found.limit(),
                            found.failed() ? found.measured() : null)));
        }
        try (Stream<Path> tables = Files.list(Path.of("src/main/resources/replay/terrain"))) {
            for (Path table : tables.filter(file -> file.toString().endsWith(".bin"))
                    .sorted()
                    .toList()) {
                measured.append(Arrays.hashCode(Files.readAllBytes(table)));
            }
        }

        assertThat(DIGESTS).hasSize(Rules.EDITION);
        assertThat(Sha256.of(measured.toString()).substring(0, 12))
                .as("The checks have changed. Raise Rules.EDITION, and add the new digest")
                .isEqualTo(DIGESTS.get(Rules.EDITION - 1));
    }

    @Test
    void theFingerprintFollowsWhatTheSettingsMeanAndNotHowTheyAreTyped() {
        String usual = Rules.of("kicks,thrust", Optional.empty()).fingerprint();

        assertThat(Rules.of(" Thrust, kicks\r\n", Optional.empty()).fingerprint())
                .isEqualTo(usual);
        assertThat(Rules.of("kicks", Optional.empty()).fingerprint()).isNotEqualTo(usual);
        assertThat(Rules.of("kicks,thrust", Optional.of(false)).fingerprint()).isNotEqualTo(usual);
        assertThat(Rules.of("none", Optional.empty()).advice()).isEmpty();
    }
}

package org.datkeep.run.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.run.report.Finding.Result;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.Test;

class IntegrityChecksTest {
    private static final String REAL = "replays/alpine-easy/1.11.53 Matt.dat";

    @Test
    void aRealRunPassesEachCheckInWords() {
        assertThat(checks(Corpus.bytes(REAL))).allMatch(check -> check.result() == Result.PASS);
    }

    @Test
    void aFailedCheckSaysWhere() {
        List<Finding> checks = checks(Forgery.RESAMPLED_3_PERCENT.of(Corpus.bytes(REAL)));
        assertThat(checks)
                .filteredOn(Finding::failed)
                .allSatisfy(check -> assertThat(check.detail()).contains("frame " + check.frame()))
                .extracting(Finding::code)
                .contains("beat", "side", "push", "kicks", "seam", "chatter", "takeoff");
    }

    @Test
    void aSkippedCheckSaysWhatItLacks() {
        assertThat(checks(Ride.on("alpine-easy").givenUpAt(Ride.START + 10).bytes()))
                .filteredOn(check ->
                        check.result() == Result.SKIPPED && check.detail().endsWith("that it needs."))
                .extracting(Finding::code)
                .containsExactly("side", "push", "kicks", "crouch", "seam", "chatter", "thrust", "terrain");
    }

    /** Each must be a whole sentence, with its figures filled in. */
    private static List<Finding> checks(byte[] run) {
        List<Finding> checks =
                ReplayReport.of(ReplayParser.parse(run), GameTracks.ALL).checks();
        assertThat(checks)
                .allSatisfy(check -> assertThat(check.detail()).endsWith(".").doesNotContain("{", "null"));
        return checks;
    }
}

package org.datkeep.database.backup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.datkeep.testing.Datkeep;
import org.datkeep.testing.PageForm;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NightlyBackupsIT extends ServiceTest {
    @TempDir
    Path folder;

    @AfterEach
    void forgetTheBackups() {
        TestDatabase.execute("delete from nightly_backup");
    }

    private Datkeep.Outcome backUp(String floor) throws IOException {
        Map<String, String> settings = new HashMap<>(Datkeep.using(TestDatabase.login()));
        settings.put("DATKEEP_LIMIT_FREE_SPACE", floor);
        return Datkeep.run(folder, settings, "backup", "--keep", "1", "--", "nights");
    }

    private static String storage() {
        return StaffLogin.admin().get("/admin/storage").asString();
    }

    /** This is one story, because each command is slow to start. */
    @Test
    void theDashboardWarnsOfAFailedOrOverdueBackupUntilOneWorks() throws IOException {
        Path nights = Files.createDirectory(folder.resolve("nights"));
        Path last = Files.writeString(nights.resolve("datkeep-20200101T040000Z.zip"), "last night's");
        assertThat(storage()).contains("knows of no nightly backup");

        Datkeep.Outcome refused = backUp("900000G");
        assertThat(refused.exitCode()).isOne();
        assertThat(refused.err()).hasLineCount(1).contains("has no room");
        assertThat(nights.toFile().listFiles()).containsExactly(last.toFile());
        assertThat(storage()).contains("The nightly backup failed on", "has no room");
        PageForm stale = PageForm.on("/admin/storage", "Dismiss the warning");

        assertThat(backUp("1M").exitCode()).isZero();
        assertThat(nights.toFile().listFiles()).hasSize(1).doesNotContain(last.toFile());
        assertThat(stale.notice()).startsWith("Nothing was changed");
        assertThat(storage()).contains("The last good one was made").doesNotContain("failed", "overdue");

        TestDatabase.execute("update nightly_backup set worked_at = now() - interval '27 hours'");
        assertThat(storage()).contains("The nightly backup is overdue.");
        assertThat(PageForm.on("/admin/storage", "Dismiss the warning").notice())
                .startsWith("The warning is dismissed.");
        assertThat(storage()).doesNotContain("overdue");
    }
}

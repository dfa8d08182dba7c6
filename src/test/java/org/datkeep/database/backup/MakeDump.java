package org.datkeep.database.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.RestAssured;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.datkeep.database.EmbeddedDatabase;
import org.datkeep.database.Login;
import org.datkeep.testing.Datkeep;
import org.datkeep.testing.Receiver;
import org.datkeep.testing.StaffLogin;

/** Adds this version's dump: {@code ./mvnw -Pdump}. */
public final class MakeDump {
    private static final Map<String, String> SETTINGS = Map.of(
            "DATKEEP_ADMIN_PASSWORD", StaffLogin.PASSWORD,
            "DATKEEP_RATE_LIMIT_ENABLED", "false",
            "DATKEEP_WEBHOOKS_ALLOW_PRIVATE", "true");

    private MakeDump() {}

    public static void main(String[] arguments) throws IOException, SQLException {
        Path folder = Files.createTempDirectory("datkeep-dump");
        try (Datkeep service = Datkeep.serve(folder, SETTINGS);
                Receiver receiver = Receiver.start()) {
            RestAssured.port = service.port();
            SampleSite site = new SampleSite();
            site.staff();
            site.runs();
            site.tracks();
            site.maps();
            site.saves();
            site.integrations(receiver);
            Login database = EmbeddedDatabase.running(service.dataFolder()).orElseThrow();
            site.backups(folder.resolve("commands"), database);
            save(database, site.answers());
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private static void save(Login database, Dump.Answers answers) throws IOException, SQLException {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            // Only a fault makes such a row.
            sql.execute("insert into analysis_failure select max(id), 1, 'A made-up failure' from analysis");
        }
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        Manifest manifest = Backup.write(database, zip);
        assertThat(manifest.tables())
                .filteredOn(table -> table.rows() == 0)
                .as("tables that SampleSite must learn to fill")
                .isEmpty();

        Dump dump = new Dump("V" + manifest.schemaVersion());
        assertThat(dump.zip()).as("a released dump, which is never made again").doesNotExist();
        Files.write(dump.zip(), zip.toByteArray());
        Files.writeString(
                dump.json(), new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(answers) + "\n");
        System.out.println(dump.zip() + ": " + manifest.describe());
    }
}

package org.datkeep.testing;

import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.datkeep.database.EmbeddedDatabase;
import org.datkeep.database.Login;

/** The PostgreSQL behind the shared service, which sees it as an external one. */
public final class TestDatabase implements QuarkusTestResourceLifecycleManager {
    private static final String LOGIN = "datkeep.test.login";

    private Path folder;
    private EmbeddedDatabase database;

    @Override
    public Map<String, String> start() {
        try {
            folder = Files.createTempDirectory("datkeep-test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        database = EmbeddedDatabase.start(folder);
        Login login = database.login();
        // The tests may run in another class loader.
        System.setProperty(LOGIN, String.join("\n", login.url(), login.user(), login.password()));
        Map<String, String> settings = new HashMap<>(Map.of(
                "quarkus.datasource.jdbc.url",
                login.url(),
                "quarkus.datasource.username",
                login.user(),
                "quarkus.datasource.password",
                login.password(),
                "datkeep.webhooks.allow-private",
                "true",
                "datkeep.review.advice-checks",
                Ride.LAWS,
                "datkeep.admin-password",
                StaffLogin.PASSWORD));
        // Every test passes through the queues and the quotas, and all tests come from one address.
        for (String limit :
                List.of("uploads-per-minute", "previews-per-minute", "messages-per-minute", "items-per-day")) {
            settings.put("datkeep.rate-limit." + limit, "1000000");
        }
        settings.put("datkeep.rate-limit.bytes-per-day", "1000G");
        return settings;
    }

    @Override
    public void stop() {
        if (database != null) {
            database.close();
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    public static Login login() {
        String[] parts = System.getProperty(LOGIN).split("\n", -1);
        return new Login(parts[0], parts[1], parts[2]);
    }

    public static void execute(String sql) {
        try (Connection connection = login().connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    public static long number(String query) {
        try (Connection connection = login().connect();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            rows.next();
            return rows.getLong(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Ids go on counting, so nothing that the service remembers can be mistaken for a later test's. */
    public static void empty() {
        execute("delete from webhook");
        // Apart and first: the analysis worker locks its own table before those of the runs.
        execute("truncate analysis cascade");
        execute(
                "truncate receipt, game_table, api_key, library_map, blocked_map, save_upload, stored_file, player, event cascade");
        execute("delete from custom_track; delete from track_draft");
    }
}

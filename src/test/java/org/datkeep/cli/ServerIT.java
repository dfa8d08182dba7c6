package org.datkeep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.restassured.http.ContentType;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.datkeep.database.Login;
import org.datkeep.testing.Datkeep;
import org.datkeep.testing.Ride;
import org.datkeep.testing.StaffLogin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerIT {
    @TempDir
    Path folder;

    /** One story, because each start is slow. */
    @Test
    void theEmbeddedDatabaseIsGuardedAndKeepsEverythingThroughAKillAndAStop() throws Exception {
        Path home = folder.resolve("my site");
        Map<String, byte[]> files = new HashMap<>();
        Map<String, String> embedded =
                Map.of("DATKEEP_DATA_DIR", home.resolve("data").toString());
        Map<String, String> cookies;
        try (Datkeep first = Datkeep.serveRides(home, Map.of())) {
            cookies = logIn(first.request(), first.log());
            assertDurableAndGuarded(first);
            assertRefusesToStart(
                    Map.of("DATKEEP_DATA_DIR", first.dataFolder().toString(), "QUARKUS_HTTP_PORT", "0"),
                    "in use by another Datkeep");
            assertRefusesToStart(
                    Map.of("QUARKUS_HTTP_PORT", String.valueOf(first.port())), "Cannot listen on port " + first.port());
            publish(first, "Ann", files);
            first.kill();
        }
        try (Datkeep second = Datkeep.serveRides(home, Map.of())) {
            publish(second, "Bob", files);
            Login database = login(second);
            assertThat(second.log()).doesNotContain("Password:");
            second.request()
                    .cookies(cookies)
                    .redirects()
                    .follow(false)
                    .get("/admin/log")
                    .then()
                    .statusCode(200);
            logIn(second.request(), resetPassword(embedded));
            second.request()
                    .cookies(cookies)
                    .redirects()
                    .follow(false)
                    .get("/admin/log")
                    .then()
                    .statusCode(303);
            logIn(second.request(), resetPassword(Datkeep.using(database)));
            second.stop();
            assertThat(second.dataFolder().resolve("postgres/postmaster.pid")).doesNotExist();
            assertThatThrownBy(database::connect).hasMessageContaining("refused");
            assertThat(second.log()).doesNotContain("ERROR", "Exception");
        }
        String resetWhileStopped = resetPassword(embedded);
        try (Datkeep third = Datkeep.serveRides(
                home,
                Map.of("DATKEEP_PUBLIC_URL", "https://runs.example/", "DATKEEP_ADMIN_PASSWORD", "comes too late"))) {
            logIn(third.request().header("Origin", "https://runs.example"), resetWhileStopped);
            assertThat(third.request()
                            .get("/api/v1/tracks/alpine-easy/leaderboard")
                            .jsonPath()
                            .getList("items.player"))
                    .containsExactly("Ann", "Bob");
            files.forEach((url, bytes) ->
                    assertThat(third.request().get(url).asByteArray()).isEqualTo(bytes));
        }
    }

    @Test
    void anUnreachableDatabaseIsNamedWithoutItsPassword() throws IOException {
        String url = "jdbc:postgresql://127.0.0.1:" + Datkeep.freePort() + "/datkeep";

        String line = assertRefusesToStart(
                Map.of("QUARKUS_DATASOURCE_JDBC_URL", url + "?password=hush", "QUARKUS_HTTP_PORT", "0"),
                "Cannot use the PostgreSQL at " + url);
        assertThat(line).doesNotContain("hush");
    }

    @Test
    void resettingAPasswordInTheWrongFolderMakesNoDatabase() throws IOException {
        Datkeep.Outcome outcome = Datkeep.run(folder, "reset-password");

        assertThat(outcome.exitCode()).isOne();
        assertThat(outcome.err()).hasLineCount(1).contains("DATKEEP_DATA_DIR");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    private String resetPassword(Map<String, String> settings) throws IOException {
        Datkeep.Outcome outcome = Datkeep.run(folder, settings, "reset-password");
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        assertThat(outcome.out() + outcome.err()).hasLineCount(1);
        return outcome.out();
    }

    /** With the password that was printed. Returns the cookies. */
    private static Map<String, String> logIn(RequestSpecification request, String printed) {
        String password = printed.replaceFirst("(?s).*Password: (\\S+).*", "$1");
        return StaffLogin.attempt(request, "admin", password)
                .then()
                .statusCode(303)
                .extract()
                .cookies();
    }

    private static void publish(Datkeep service, String player, Map<String, byte[]> files) {
        byte[] replay = Ride.on("alpine-easy").by(player).in(71_530).bytes();
        files.put(
                service.request()
                        .contentType(ContentType.BINARY)
                        .body(replay)
                        .post("/api/v1/runs")
                        .then()
                        .statusCode(201)
                        .extract()
                        .path("fileUrl"),
                replay);
    }

    private String assertRefusesToStart(Map<String, String> settings, String cause) throws IOException {
        Datkeep.Outcome outcome = Datkeep.run(folder, settings);
        assertThat(outcome.exitCode()).isOne();
        assertThat(outcome.out() + outcome.err()).hasLineCount(1).contains(cause);
        assertThat(folder.resolve("data")).doesNotExist();
        return outcome.err();
    }

    private static void assertDurableAndGuarded(Datkeep service) throws IOException, SQLException {
        Login login = login(service);
        try (Connection connection = login.connect();
                Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery(
                        "select current_setting('fsync'), current_setting('synchronous_commit'), current_setting('listen_addresses')")) {
            row.next();
            assertThat(List.of(row.getString(1), row.getString(2), row.getString(3)))
                    .containsExactly("on", "on", "localhost");
        }
        assertThatThrownBy(new Login(login.url(), login.user(), null)::connect).hasMessageContaining("password");
        assertThatThrownBy(new Login(login.url(), login.user(), "postgres")::connect)
                .hasMessageContaining("password");
    }

    private static Login login(Datkeep service) throws IOException {
        String port = Files.readAllLines(service.dataFolder().resolve("postgres/postmaster.pid"))
                .get(3);
        return new Login(
                "jdbc:postgresql://localhost:" + port + "/postgres",
                "postgres",
                Files.readString(service.dataFolder().resolve("postgres.password")));
    }
}

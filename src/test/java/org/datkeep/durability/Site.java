package org.datkeep.durability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.datkeep.database.EmbeddedDatabase;
import org.datkeep.format.binary.Sha256;
import org.datkeep.testing.Datkeep;

/** A service on its embedded PostgreSQL, either of which is killed in the middle of uploads. */
final class Site implements AutoCloseable {

    /** Each query lists what breaks a rule. Foreign keys see to the rest. */
    private static final Map<String, String> HALF_STORED = Map.of(
            "files that are short or have a gap",
            """
            select sha256 from stored_file left join file_piece using (sha256) group by sha256, size
            having size <> coalesce(sum(length(coalesce(bytes, uncompressed))), 0) or count(*) <> max(number) + 1""",
            "files that differ from their hash",
            """
            select sha256 from file_piece where sha256 not in (select file_key from save_version) group by sha256
            having sha256 <> encode(sha256(string_agg(coalesce(bytes, uncompressed), '' order by number)), 'hex')""",
            "files that belong to nothing",
            """
            select sha256 from stored_file except select sha256 from run
            except select sha256 from map_revision except select file_key from save_version""",
            "runs that are not on their board",
            "select id from run where status = 'VERIFIED' except select run_id from personal_best",
            "runs without a fingerprint",
            "select id from run except select run_id from fingerprint",
            "runs without an event",
            "select id from run except select run_id from event",
            "maps without a revision or an event",
            "select id from library_map except (select map_id from map_revision intersect select map_id from event)",
            "events of nothing",
            """
            select id from event
            where run_id not in (select id from run) or map_id not in (select id from library_map)""",
            "players without a run",
            "select id from player except select player_id from run",
            "saves without a file",
            "select id from save_upload except select upload_id from save_version");

    private final Path folder;
    private final Map<String, String> acknowledged = new HashMap<>();
    private final Random moments = new Random(9);
    private Datkeep service;

    Site(Path folder) throws IOException {
        this.folder = folder;
        start();
    }

    private void start() throws IOException {
        service = Datkeep.serveRides(folder, Map.of("DATKEEP_RATE_LIMIT_ENABLED", "false"));
    }

    void killTheService() throws Exception {
        try (Traffic traffic = new Traffic(service)) {
            awaitAFileHalfStored(traffic);
            service.kill();
            traffic.close();
            assertThat(traffic.brokenOff()).isPositive();
            acknowledged.putAll(traffic.acknowledged());
        } finally {
            service.kill();
            start();
        }
    }

    /** Its main process alone, which leaves orphans, or with all its children. */
    void killTheDatabase(boolean withChildren) throws Exception {
        try (Traffic traffic = new Traffic(service)) {
            String port = pidFile().get(3);
            List<ProcessHandle> doomed = new ArrayList<>(List.of(postmaster()));
            awaitAFileHalfStored(traffic);
            if (withChildren) {
                doomed.addAll(doomed.get(0).children().toList());
            }
            doomed.forEach(ProcessHandle::destroyForcibly);
            await().atMost(Duration.ofMinutes(1)).until(() -> traffic.unavailable() > 0);
            awaitService();
            traffic.awaitEachKind();
            traffic.close();
            assertThat(pidFile().get(3)).isEqualTo(port);
            assertThat(traffic.brokenOff()).isZero();
            acknowledged.putAll(traffic.acknowledged());
        }
    }

    /** Kills the database, and keeps it from starting while the checks run. */
    void withoutTheDatabase(Consumer<Datkeep> checks) throws Exception {
        Path settings = service.dataFolder().resolve("postgres/postgresql.auto.conf");
        String sound = Files.readString(settings);
        Files.writeString(settings, "this is no setting\n");
        try {
            postmaster().destroyForcibly();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> service.request().get("/api/v1/runs").statusCode() != 200);
            checks.accept(service);
        } finally {
            Files.writeString(settings, sound);
        }
        awaitService();
    }

    private void awaitService() {
        await().atMost(Duration.ofMinutes(2))
                .until(() -> EmbeddedDatabase.running(service.dataFolder()).isPresent());
        await().atMost(Duration.ofMinutes(1))
                .until(() -> service.request().get("/api/v1/runs").statusCode() == 200);
    }

    /** So that no kill falls into a pause. */
    private void awaitAFileHalfStored(Traffic traffic) throws Exception {
        traffic.awaitEachKind();
        Thread.sleep(moments.nextInt(500));
        try (Connection database = connect()) {
            String writers =
                    "select pid from pg_locks where relation = 'file_piece'::regclass and mode = 'RowExclusiveLock'";
            await().atMost(Duration.ofMinutes(1))
                    .pollInSameThread()
                    .pollInterval(Duration.ofMillis(2))
                    .until(() -> !column(database, writers).isEmpty());
        }
    }

    void assertNothingIsLostOrHalfStored() throws SQLException {
        assertThat(acknowledged).isNotEmpty().allSatisfy((url, hash) -> {
            Response file = service.request().get(url);
            assertThat(file.statusCode()).as(url).isEqualTo(200);
            assertThat(Sha256.of(file.asByteArray())).as(url).isEqualTo(hash);
        });
        try (Connection database = connect()) {
            for (Map.Entry<String, String> rule : HALF_STORED.entrySet()) {
                assertThat(column(database, rule.getValue())).as(rule.getKey()).isEmpty();
            }
            System.out.printf(
                    "%d files acknowledged, %d stored%n",
                    acknowledged.size(),
                    column(database, "select sha256 from stored_file").size());
        }
    }

    int port() {
        return service.port();
    }

    String log() throws IOException {
        return service.log();
    }

    private List<String> pidFile() throws IOException {
        return Files.readAllLines(service.dataFolder().resolve("postgres/postmaster.pid"));
    }

    private ProcessHandle postmaster() throws IOException {
        ProcessHandle process =
                ProcessHandle.of(Long.parseLong(pidFile().get(0))).orElseThrow();
        assertThat(process.info().command().orElseThrow())
                .startsWith(folder.toRealPath().toString());
        return process;
    }

    private Connection connect() throws SQLException {
        return EmbeddedDatabase.running(service.dataFolder()).orElseThrow().connect();
    }

    private static List<String> column(Connection database, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement sql = database.createStatement();
                ResultSet rows = sql.executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }

    @Override
    public void close() throws IOException {
        service.close();
        assertThat(service.dataFolder().resolve("postgres/postmaster.pid")).doesNotExist();
    }
}

package org.datkeep.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Random;
import org.datkeep.database.Login;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Fills a site that has a run with many more, in SQL. They get every row that a run has, but for the file's bytes. */
final class CrowdedTrack {
    private static final int RUNS_PER_PLAYER = 10;
    /** A real run has 18 stretches on average, with four keys each. */
    private static final int KEYS_PER_RUN = 72;

    private CrowdedTrack() {}

    /**
     * @param chances for each key that will be searched for, how likely a run of each kind is to have it. The crowd's runs
     *     take the kinds in turns, so a run that is close to a search in one key tends to be close in others.
     */
    static void fill(Login database, int runs, Map<Long, double[]> chances) throws SQLException {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            // Skips the foreign keys' checks.
            sql.execute("set session_replication_role = replica; set maintenance_work_mem = '512MB'");
            addRuns(sql, runs, runs / RUNS_PER_PLAYER, "report");
            sql.execute(
                    "insert into fingerprint (run_id, bytes) select id, bytes from run, fingerprint where id <> run_id");
            addKeys(connection, sql, runs, chances);
            sql.execute("vacuum analyze");
            sql.execute("checkpoint");
        }
    }

    /** Only what a board reads: no fingerprints, and reports without their findings. */
    static void fillBoard(Login database, int runs) throws SQLException {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            sql.execute("set session_replication_role = replica; set work_mem = '256MB'");
            addRuns(sql, runs, runs / RUNS_PER_PLAYER, "report || '{\"points\": [], \"checks\": []}'");
            sql.execute("vacuum analyze");
            sql.execute("checkpoint");
        }
    }

    /** Each player gets a run on each Alpine track. */
    static void fillStanding(Login database, int players) throws SQLException {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            sql.execute("set session_replication_role = replica; set work_mem = '256MB'");
            addRuns(sql, 3 * players, players, "report || '{\"points\": [], \"checks\": []}'");
            sql.execute("""
                    update run set track = (array['alpine-easy', 'alpine-medium', 'alpine-hard'])[1 + id / %d %% 3];
                    truncate personal_best;
                    insert into personal_best (run_id, track, player_id, time_ms, day)
                    select id, track, player_id, time_ms, 0 from run on conflict do nothing;
                    update board_version set version = gen_random_uuid()
                    """.formatted(players));
            sql.execute("vacuum analyze");
            sql.execute("checkpoint");
        }
    }

    /** They are slower copies of the first run. */
    private static void addRuns(Statement sql, int runs, int players, String report) throws SQLException {
        String same;
        try (ResultSet row = sql.executeQuery("""
                select string_agg(quote_ident(column_name), ', ') from information_schema.columns
                where table_schema = 'public' and table_name = 'run' and is_generated = 'NEVER'
                  and column_name not in ('id', 'sha256', 'player_id', 'time_ms', 'queued_at', 'report')
                """)) {
            row.next();
            same = row.getString(1);
        }
        sql.execute("""
                insert into player (name, name_key) select 'p' || n, 'p' || n from generate_series(1, %2$d) n;
                insert into stored_file (sha256, size) select md5(n::text), 0 from generate_series(2, %1$d) n;
                with first as materialized (select %4$s as report, %3$s from run order by id limit 1)
                insert into run (sha256, player_id, time_ms, report, %3$s)
                select md5(n::text), (select max(id) from player) - n %% %2$d, 75000 + 10 * floor(random() * 4000), report, %3$s
                from first, generate_series(2, %1$d) n;
                insert into personal_best (run_id, track, player_id, time_ms, day)
                select distinct on (player_id) id, track, player_id, time_ms, 0 from run
                order by player_id, time_ms on conflict do nothing
                """.formatted(runs, players, same, report));
    }

    private static void addKeys(Connection connection, Statement sql, int runs, Map<Long, double[]> chances)
            throws SQLException {
        // Building the indexes afterwards is much faster.
        sql.execute("""
                alter table fingerprint_key drop constraint fingerprint_key_pkey;
                drop index fingerprint_key_by_run
                """);
        Random random = new Random(1);
        CopyIn copy = connection
                .unwrap(PGConnection.class)
                .getCopyAPI()
                .copyIn("copy fingerprint_key (key, run_id) from stdin");
        for (Map.Entry<Long, double[]> key : chances.entrySet()) {
            StringBuilder rows = new StringBuilder();
            int kinds = key.getValue().length;
            for (int kind = 0; kind < kinds; kind++) {
                double chance = key.getValue()[kind];
                // The first run is the site's own, and has its keys already.
                for (double id = 2 + kind + kinds * misses(chance, random);
                        id <= runs;
                        id += kinds * (1 + misses(chance, random))) {
                    rows.append(key.getKey()).append('\t').append((long) id).append('\n');
                }
            }
            byte[] bytes = rows.toString().getBytes(US_ASCII);
            copy.writeToCopy(bytes, 0, bytes.length);
        }
        long sought = copy.endCopy() / runs;
        System.out.printf("Each of %,d runs has about %d keys that are searched for.%n", runs, sought);
        // Its other keys are spread evenly over the four signals' hashes.
        sql.execute("""
                insert into fingerprint_key (run_id, key)
                select id, hashint8extended(id * 100 + slot, 0) & %d from run, generate_series(1, %d) slot where id > 1;
                alter table fingerprint_key add primary key (key, run_id);
                create index fingerprint_key_by_run on fingerprint_key (run_id)
                """.formatted((4L << Integer.SIZE) - 1, KEYS_PER_RUN - sought));
    }

    /** Draws how many runs lack a key before the next one has it. */
    private static double misses(double chance, Random random) {
        return chance == 0
                ? Double.POSITIVE_INFINITY
                : Math.floor(Math.log1p(-random.nextDouble()) / Math.log1p(-chance));
    }
}

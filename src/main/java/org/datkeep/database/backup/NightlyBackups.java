package org.datkeep.database.backup;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Named;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.function.Consumer;
import org.datkeep.database.Jdbc;
import org.datkeep.database.Login;
import org.datkeep.database.Sql;
import org.jspecify.annotations.Nullable;

/** Carries the outcome of the nightly backups from their own process to the dashboard, through the database. */
@ApplicationScoped
@Named("nightlyBackups")
public class NightlyBackups {
    /** A backup that was killed, never began or could not reach the database records nothing. It shows as overdue. */
    private static final String WARNS =
            "(failed_at is not null or coalesce(worked_at, first_tried_at) < now() - interval '26 hours')";

    private static final String OUTCOME = """
            insert into nightly_backup as known (worked_at, failed_at, failure)
            values (case when ? then now() end, case when not ? then now() end, ?)
            on conflict (only_row) do update set worked_at = coalesce(excluded.worked_at, known.worked_at),
                failed_at = excluded.failed_at, failure = excluded.failure""";

    /** @param warns whether the last backup failed, or the next is overdue */
    public record State(
            @Nullable Instant workedAt,
            @Nullable Instant failedAt,
            @Nullable String failure,
            boolean warns) {}

    private final Sql sql;

    NightlyBackups(Sql sql) {
        this.sql = sql;
    }

    /** Returns null if no nightly backup has been tried. */
    public @Nullable State state() {
        return sql.first(
                        "select *, " + WARNS + " as warns from nightly_backup",
                        row -> new State(
                                row.getObject("worked_at") == null ? null : Sql.instant(row, "worked_at"),
                                row.getObject("failed_at") == null ? null : Sql.instant(row, "failed_at"),
                                row.getString("failure"),
                                row.getBoolean("warns")))
                .orElse(null);
    }

    /** Returns false if there was no warning. */
    public boolean dismissWarning() {
        return sql.update("delete from nightly_backup where " + WARNS) > 0;
    }

    /**
     * Runs a backup and records how it ended. A database that cannot take the record is still backed up, since it may have an
     * older schema, or a full disk.
     */
    public static void record(Login database, Consumer<String> warn, Runnable backup) {
        write(database, unused -> {}, "insert into nightly_backup default values on conflict do nothing");
        try {
            backup.run();
        } catch (RuntimeException failure) {
            write(database, warn, OUTCOME, false, false, String.valueOf(failure.getMessage()));
            throw failure;
        }
        write(database, warn, OUTCOME, true, true, null);
    }

    private static void write(Login database, Consumer<String> warn, String command, @Nullable Object... values) {
        try (Connection connection = database.connect()) {
            Jdbc.update(connection, command, values);
        } catch (SQLException e) {
            warn.accept("The dashboard could not be told of this backup (state " + e.getSQLState() + ").");
        }
    }
}

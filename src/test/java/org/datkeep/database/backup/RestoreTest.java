package org.datkeep.database.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.datkeep.database.backup.Databases.column;
import static org.datkeep.database.backup.Databases.contents;
import static org.datkeep.database.backup.Databases.execute;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.datkeep.database.Login;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RestoreTest {
    @RegisterExtension
    static final Databases DATABASES = new Databases();

    private static final String STRUCTURE = """
            select concat_ws(' ', table_name, column_name, data_type, character_maximum_length, is_nullable, column_default, identity_generation)
            from information_schema.columns where table_schema = 'public'
            union all select concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid)) from pg_constraint
                      where connamespace = 'public'::regnamespace
            union all select indexdef from pg_indexes where schemaname = 'public'
            union all select concat_ws(' ', pg_get_triggerdef(oid), tgenabled) from pg_trigger where not tgisinternal
            union all select concat_ws(' ', proname, proconfig) from pg_proc where pronamespace = 'public'::regnamespace
            order by 1
            """;

    @TempDir
    Path folder;

    @Test
    void theSchemaIsTheOneThatFlywayMakes() throws Exception {
        Login migrated = DATABASES.empty();
        Flyway.configure()
                .dataSource(migrated.url(), migrated.user(), migrated.password())
                .load()
                .migrate();

        Login restored = restored(backUp(migrated));

        assertThat(column(restored, STRUCTURE)).isNotEmpty().hasSameElementsAs(column(migrated, STRUCTURE));
        assertThat(contents(restored)).isEqualTo(contents(migrated));
    }

    @Test
    void migratingClearsTheMarksOfCopiesThatWereDeletedEarlier() throws Exception {
        Login site = restored(new Dump("V20").zip());
        execute(site, """
                delete from concern;
                update run set queued_at = case when id < 3 then now() end;
                insert into concern (run_id, kind, detail, revision)
                values (1, 'RESEMBLED', 'Run 999 resembles it.', 1), (2, 'RESEMBLED', 'Run 3 resembles it.', 1)""");

        Flyway.configure()
                .dataSource(site.url(), site.user(), site.password())
                .load()
                .migrate();

        assertThat(column(site, "select run_id from concern")).containsExactly("2");
        assertThat(column(site, "select id from run where queued_at is not null"))
                .containsExactly("2");
    }

    @Test
    void aBackupIsOneMomentAndHoldsUpNoWriter() throws Exception {
        Login site = restored(Dump.newest().zip());
        List<String> before = contents(site);
        Path file = folder.resolve("site.zip");

        // The first bytes arrive during file_piece, which is large. Tables on both sides of it change then.
        Backup.write(site, new FilterOutputStream(Files.newOutputStream(file)) {
            private boolean changed;

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                if (!changed) {
                    changed = true;
                    try {
                        execute(site, "set lock_timeout = '20s'; delete from claim; delete from webhook");
                    } catch (SQLException e) {
                        throw new IOException(e);
                    }
                }
                out.write(bytes, from, length);
            }
        });

        assertThat(contents(site)).isNotEqualTo(before);
        assertThat(contents(restored(file))).isEqualTo(before);
    }

    @Test
    void rowsMayPointAtLaterRowsOfTheirTableAndOthersTablesAreNamed() throws Exception {
        Login site = restored(Dump.newest().zip());
        execute(site, "update player set merged_into = 3 - id where id < 3; create table \"My notes\" (id serial)");
        Login copy = DATABASES.empty();

        assertThat(restore(copy, backUp(site))).containsExactly("My notes");

        assertThat(column(copy, "select merged_into from player where id < 3 order by id"))
                .containsExactly("2", "1");
    }

    @Test
    void noIdThatCameAfterTheBackupIsGivenOutAgain() throws Exception {
        String nextIds = "select nextval(sequencename::text) from pg_sequences order by sequencename";
        Login site = restored(Dump.newest().zip());
        Path backup = backUp(site);
        execute(site, "select nextval(sequencename::text) from pg_sequences, generate_series(1, 5000)");
        List<String> lost = column(site, nextIds);

        assertThat(column(restored(backup), nextIds))
                .isNotEmpty()
                .zipSatisfy(
                        lost, (next, given) -> assertThat(Long.valueOf(next)).isGreaterThan(Long.valueOf(given)));
    }

    @Test
    void aRestoreThatFailsLateLeavesNothingAndCanBeTriedAgain() throws Exception {
        Login site = DATABASES.empty();
        Path shortened = Altered.entry(folder, "tables/webhook_delivery.tsv", rows -> "");
        assertThatThrownBy(() -> restore(site, shortened)).hasMessageContaining("damaged: webhook_delivery has 0 rows");
        Path orphaned = Altered.entry(folder, "tables/webhook.tsv", rows -> "9" + rows);
        assertThatThrownBy(() -> restore(site, orphaned)).hasMessageContaining("violates foreign key");

        assertThat(contents(site)).isEmpty();
        restore(site, Dump.newest().zip());
        assertThatThrownBy(() -> execute(site, "delete from audit_entry")).hasMessageContaining("append-only");
    }

    @Test
    void aDatabaseWithDataOrInUseIsRefused() throws Exception {
        Login site = DATABASES.empty();
        try (Connection unused = site.connect()) {
            assertThatThrownBy(() -> restore(site, Dump.newest().zip())).hasMessageContaining("is in use");
        }
        assertThatThrownBy(() -> backUp(site)).hasMessageContaining("holds no Datkeep site");

        restore(site, Dump.all().get(0).zip());
        List<String> before = contents(site);
        assertThatThrownBy(() -> restore(site, Dump.newest().zip())).hasMessageContaining("has data");
        assertThat(contents(site)).isEqualTo(before);
    }

    private Path backUp(Login database) throws IOException {
        Path file = folder.resolve("site.zip");
        try (OutputStream out = Files.newOutputStream(file)) {
            Backup.write(database, out);
        }
        return file;
    }

    private static Login restored(Path file) throws IOException, SQLException {
        Login database = DATABASES.empty();
        restore(database, file);
        return database;
    }

    private static List<String> restore(Login database, Path file) throws IOException {
        try (BackupFile backup = BackupFile.open(file)) {
            return Restore.into(database, backup).leftOut();
        }
    }
}

package org.datkeep.database.backup;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.datkeep.database.Login;
import org.datkeep.database.StartupException;

/** Streams one snapshot of the database into a zip. The service may go on writing meanwhile. */
public final class Backup {
    private static final String APPLIED =
            " from " + Migration.HISTORY + " where type = 'SQL' and success order by installed_rank";

    private Backup() {}

    /**
     * Fails before it writes more than the disk can spare, also if something else fills the disk meanwhile.
     *
     * @param spare gives the bytes that the stream's disk has free above the database's reserve
     */
    public static Manifest write(Login database, OutputStream out, LongSupplier spare) throws IOException {
        return write(database, new ProxyOutputStream(out) {
            @Override
            protected void beforeWrite(int bytes) throws IOException {
                if (bytes > spare.getAsLong()) {
                    throw new IOException(
                            "it would take the database's reserve of free space (DATKEEP_LIMIT_FREE_SPACE)");
                }
            }
        });
    }

    /** Closes the stream. */
    public static Manifest write(Login database, OutputStream out) throws IOException {
        try (Schema schema = new Schema(database);
                ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, 1 << 16))) {
            freeze(schema, database);
            zip.setLevel(Deflater.BEST_SPEED);
            Manifest manifest = copy(schema, zip);
            zip.putNextEntry(new ZipEntry(Manifest.ENTRY));
            zip.write(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(manifest));
            return manifest;
        } catch (SQLException e) {
            throw new StartupException("Cannot back up the PostgreSQL at " + database, e);
        }
    }

    /** The locks come before the snapshot, which would not hide a migration or a truncation. They let writes pass. */
    private static void freeze(Schema schema, Login database) throws SQLException {
        List<String> tables = schema.tables();
        if (!tables.contains(Migration.HISTORY) || tables.size() == 1) {
            throw new StartupException(
                    "The database at " + database
                            + " holds no Datkeep site. Set DATKEEP_DATA_DIR or QUARKUS_DATASOURCE_JDBC_URL as the service has it.");
        }
        schema.begin(Connection.TRANSACTION_REPEATABLE_READ);
        schema.execute("lock table " + Schema.quoted(tables) + " in access share mode");
    }

    private static Manifest copy(Schema schema, ZipOutputStream zip) throws SQLException, IOException {
        String madeAt = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        List<String> versions = schema.list("select version" + APPLIED, row -> row.getString(1));
        // Whether Flyway records a script's folder depends on how it found it.
        List<Migration> migrations = schema.list(
                "select regexp_replace(script, '.*/', ''), checksum" + APPLIED,
                row -> new Migration(row.getString(1), row.getInt(2)));
        List<Manifest.Table> tables = new ArrayList<>();
        for (String table : schema.tables()) {
            List<String> columns = schema.columns(table);
            zip.putNextEntry(new ZipEntry(Manifest.entryOf(table)));
            // Most rows are short, and the compressor is slow to call.
            OutputStream rows = new BufferedOutputStream(zip, 1 << 16);
            tables.add(new Manifest.Table(table, columns, schema.copyOut(table, columns, rows)));
            rows.flush();
        }
        return new Manifest(
                Manifest.FORMAT, madeAt, versions.get(versions.size() - 1), migrations, tables, sequences(schema));
    }

    /** Sequences are outside any snapshot. Read after it was taken, they are past every id in it. */
    private static List<Manifest.Sequence> sequences(Schema schema) throws SQLException {
        List<Manifest.Sequence> sequences = new ArrayList<>();
        for (String name : schema.sequences()) {
            sequences.addAll(schema.list(
                    "select last_value, is_called from " + Schema.quoted(name),
                    row -> new Manifest.Sequence(name, row.getLong(1), row.getBoolean(2))));
        }
        return sequences;
    }
}

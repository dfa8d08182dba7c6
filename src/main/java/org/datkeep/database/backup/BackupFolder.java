package org.datkeep.database.backup;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.apache.commons.io.output.CountingOutputStream;
import org.datkeep.database.Login;
import org.datkeep.database.StartupException;
import org.datkeep.format.binary.Sizes;

/**
 * Decides which of a folder's dated backups may go. The last good one goes only after a newer one is complete.
 *
 * @param spare gives the bytes that the folder's disk has free above the database's reserve
 */
public record BackupFolder(Path path, LongSupplier spare) {
    private static final String DATED = "datkeep-\\d{8}T\\d{6}Z\\.zip";
    private static final String DRAFT = "\\.datkeep-.*\\.tmp";

    public Path nextFile() {
        return path.resolve(DateTimeFormatter.ofPattern("'datkeep-'uuuuMMdd'T'HHmmss'Z.zip'", Locale.ROOT)
                .format(Instant.now().atOffset(ZoneOffset.UTC)));
    }

    /**
     * Deletes as many of the oldest backups as the next one needs to fit. If it cannot fit even so, this throws, and deletes
     * only those whose space makes the reserve whole again.
     */
    public void makeRoom(Login database) throws IOException {
        Files.createDirectories(path);
        deleteAbandonedDrafts();
        if (spare.getAsLong() > 2 * sizeOf(database)) {
            return;
        }
        List<Path> expendable = olderThanTheLastGood();
        long possible = spare.getAsLong()
                + expendable.stream().mapToLong(old -> old.toFile().length()).sum();
        if (possible >= 0) {
            deleteUntil(0, expendable);
        }

        // A backup that is written to nowhere tells the size, so that no old one is deleted in vain.
        CountingOutputStream trial = new CountingOutputStream(OutputStream.nullOutputStream());
        Backup.write(database, trial);
        long needed = trial.getByteCount() + trial.getByteCount() / 20; // The site may grow meanwhile.
        if (needed > possible) {
            throw new StartupException(String.format(
                    Locale.ROOT,
                    "%s has no room for a backup of %,.1f MiB beside the last good one and the database's reserve"
                            + " (DATKEEP_LIMIT_FREE_SPACE). Free %,d MiB, or back up to another disk.",
                    path,
                    (double) needed / Sizes.MIB,
                    (needed - possible) / Sizes.MIB + 1));
        }
        deleteUntil(needed, expendable);
    }

    /** Deletes all but so many backups. The one just written stays even if a wrong clock gave others later names. */
    public void keepOnly(int count, Path written) throws IOException {
        List<Path> others =
                named(DATED).stream().filter(file -> !file.equals(written)).toList();
        for (Path old : others.subList(0, Math.max(0, others.size() - count + 1))) {
            Files.deleteIfExists(old);
        }
    }

    private void deleteUntil(long wanted, List<Path> oldestFirst) throws IOException {
        // Some file systems report freed space late, so this counts it instead of asking again.
        long have = spare.getAsLong();
        for (Path old : oldestFirst) {
            if (have < wanted) {
                have += old.toFile().length();
                Files.deleteIfExists(old);
            }
        }
    }

    /** If no backup can be read, the newest counts as the good one. */
    private List<Path> olderThanTheLastGood() throws IOException {
        List<Path> all = named(DATED);
        for (int i = all.size() - 1; i >= 0; i--) {
            if (isWhole(all.get(i))) {
                return all.subList(0, i);
            }
        }
        return all.subList(0, Math.max(0, all.size() - 1));
    }

    private static boolean isWhole(Path backup) {
        try {
            BackupFile.open(backup).close();
            return true;
        } catch (IOException | StartupException damaged) {
            return false;
        }
    }

    /** A killed backup leaves its draft behind. One that is still being written has changed within the hour. */
    private void deleteAbandonedDrafts() throws IOException {
        long anHourAgo = Instant.now().minus(Duration.ofHours(1)).toEpochMilli();
        for (Path draft : named(DRAFT)) {
            if (draft.toFile().lastModified() < anHourAgo) {
                Files.deleteIfExists(draft);
            }
        }
    }

    /** The names of dated backups sort by age. */
    private List<Path> named(String pattern) throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches(pattern))
                    .sorted()
                    .toList();
        }
    }

    private static long sizeOf(Login database) {
        try (Schema schema = new Schema(database)) {
            return schema.list("select pg_database_size(current_database())", row -> row.getLong(1))
                    .get(0);
        } catch (SQLException e) {
            throw new StartupException("Cannot back up the PostgreSQL at " + database, e);
        }
    }
}

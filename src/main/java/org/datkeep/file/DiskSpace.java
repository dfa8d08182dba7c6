package org.datkeep.file;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.io.File;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import javax.sql.DataSource;
import org.datkeep.database.Jdbc;
import org.datkeep.database.Sql;
import org.datkeep.format.binary.Sizes;
import org.datkeep.setting.Setting;
import org.datkeep.text.Refusal;
import org.datkeep.web.Client;
import org.datkeep.web.limit.ClientQuota;
import org.datkeep.web.limit.RequestLife;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Keeps uploads from filling the disk, on which PostgreSQL would stop. */
@ApplicationScoped
public class DiskSpace {
    private static final long GIB = 1L << 30;
    /** This limits the stored files when the database is on a disk that we cannot see. */
    private static final long USUAL_TOTAL = 10 * GIB;
    /** Free space is checked again each time that a request's temporary files have grown by this many bytes. */
    private static final long STEP = 1 << 20;

    /**
     * @param most the limit on all stored files, or null if only the disk limits them
     * @param free the free bytes on the database's disk. This and {@code floor} are null if we cannot see that disk
     */
    public record Usage(
            long stored,
            @Nullable Long most,
            @Nullable Long free,
            @Nullable Long floor) {}

    private final Sql sql;
    private final DataSource database;
    private final Optional<File> disk = Setting.EMBEDDED_FOLDER.find().map(File::new);
    private final Optional<Long> total =
            Setting.STORAGE.find().or(() -> Optional.ofNullable(disk.isPresent() ? null : USUAL_TOTAL));
    private final Optional<Long> floor = Setting.FREE_SPACE.find();
    private final ClientQuota temporary = new ClientQuota("temporary bytes", GIB / 2, 2 * GIB);
    private final Cache<String, Long> lately =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(5)).build();

    DiskSpace(Sql sql, DataSource database) {
        this.database = database;
        this.sql = sql;
    }

    /** Refuses bytes that the database has no room for. Near the storage limit, it holds a lock until the caller commits. */
    @Transactional(Transactional.TxType.MANDATORY)
    void require(long bytes) {
        if (isNearTotal(bytes)) {
            sql.lock("storage");
        }
        if (!has(bytes)) {
            throw total.filter(most -> stored() + bytes > most)
                    .map(most -> Refusal.storageFull(
                            "This site stores at most " + Sizes.describe(most) + " and is full. Tell its operator."))
                    .orElseGet(DiskSpace::diskIsFull);
        }
    }

    /** The bytes count twice against the disk, because PostgreSQL first writes them to its log. */
    public boolean has(long bytes) {
        return disk.map(folder -> folder.getUsableSpace() - 2 * bytes >= floorOf(folder))
                        .orElse(true)
                && (!isNearTotal(bytes) || stored() + bytes <= total.orElseThrow());
    }

    /** Summing all files is slow, so this uses a sum of up to 5 s ago, with a margin of 1 GiB. */
    private boolean isNearTotal(long bytes) {
        return total.isPresent() && lately.get("stored", key -> stored()) + bytes + GIB > total.get();
    }

    private long stored() {
        return sql.number("select coalesce(sum(size - shared), 0) from stored_file");
    }

    private long floorOf(File folder) {
        return floor.orElse(Math.min(GIB, folder.getTotalSpace() / 4));
    }

    private static Refusal diskIsFull() {
        return Refusal.storageFull("This site's disk is nearly full, so it takes no more files. Tell its operator.");
    }

    /** Frees the space of deleted files now, which PostgreSQL would do some minutes later. Call this outside a transaction. */
    public void giveBackToDisk() {
        try (Connection connection = database.getConnection()) {
            Jdbc.update(connection, "vacuum (skip_locked) file_piece");
        } catch (SQLException e) {
            Logger.getLogger(DiskSpace.class)
                    .infof("Deleted files wait for PostgreSQL's own clearing up (state %s)", e.getSQLState());
        }
    }

    public Usage usage() {
        return new Usage(
                stored(),
                total.orElse(null),
                disk.map(File::getUsableSpace).orElse(null),
                disk.map(this::floorOf).orElse(null));
    }

    public Temporary forUpload(RequestLife life) {
        return life.holdWhileWorking(new Temporary(life.client(), 1));
    }

    /** Reading must go on when uploads have stopped, so an answer may use half of the space that is kept free. */
    Temporary forAnswer(RequestLife life) {
        return life.holdUntilTheEnd(new Temporary(life.client(), 2));
    }

    /** Counts what one request has in the temporary folder. */
    public final class Temporary implements AutoCloseable {
        private final Client client;
        private final int floorDivisor;
        private long held;
        private long nextLook;

        private Temporary(Client client, int floorDivisor) {
            this.client = client;
            this.floorDivisor = floorDivisor;
        }

        /** Call this before writing. */
        public synchronized void take(long bytes) {
            if (held + bytes > nextLook) {
                File folder = new File(System.getProperty("java.io.tmpdir"));
                if (folder.getUsableSpace() - bytes < floorOf(folder) / floorDivisor) {
                    throw diskIsFull();
                }
                nextLook = held + bytes + STEP;
            }
            if (!temporary.tryTake(client, bytes, held + STEP)) {
                throw Refusal.busy("Too many of your large files are on their way. Try again in a moment.");
            }
            held += bytes;
        }

        @Override
        public synchronized void close() {
            temporary.giveBack(client, held);
            held = 0;
        }
    }
}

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
import java.util.function.LongSupplier;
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
     * This estimates the free space among the files' pieces, and needs no extension or special right. PostgreSQL keeps a value
     * of over 2,000 bytes in a side table, in chunks of 1,996 bytes that take 2,048 each. Asking for a value's size reads no chunk.
     */
    private static final String REUSABLE = """
            select greatest(0, pg_relation_size(reltoastrelid) - (
                select coalesce(sum((stored + 1995) / 1996), 0) * 2048
                from (select coalesce(pg_column_size(bytes), pg_column_size(uncompressed)) as stored from file_piece) pieces
                where stored > 2000))
            from pg_class where oid = 'file_piece'::regclass""";

    /**
     * @param reusable the bytes that deleted files have left inside the database
     * @param most the limit on all stored files, or null if only the disk limits them
     * @param free the free bytes on the database's disk. This and {@code floor} are null if we cannot see that disk
     */
    public record Usage(
            long stored,
            long reusable,
            @Nullable Long most,
            @Nullable Long free,
            @Nullable Long floor) {}

    private final Sql sql;
    private final DataSource database;
    private final Optional<File> disk = Setting.EMBEDDED_FOLDER.find().map(File::new);
    private final Optional<Long> total =
            Setting.STORAGE.find().or(() -> Optional.ofNullable(disk.isPresent() ? null : USUAL_TOTAL));
    private final Reserve reserve = new Reserve(Setting.FREE_SPACE.find().orElse(null));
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
        if (!has(bytes, this::reusable)) {
            throw total.filter(most -> stored() + bytes > most)
                    .map(most -> Refusal.storageFull(
                            "This site stores at most " + Sizes.describe(most) + " and is full. Tell its operator."))
                    .orElseGet(DiskSpace::diskIsFull);
        }
    }

    /** Tells whether there is room for something that is no stored file, and so cannot reuse the space of deleted files. */
    public boolean has(long bytes) {
        return has(bytes, () -> 0);
    }

    /** The bytes count twice against the disk, because PostgreSQL first writes them to its log. */
    private boolean has(long bytes, LongSupplier reusable) {
        return disk.map(folder -> Reserve.isKept(reserve.on(folder), folder.getUsableSpace() - 2 * bytes, reusable))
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

    private long reusable() {
        return sql.number(REUSABLE);
    }

    private static Refusal diskIsFull() {
        return Refusal.storageFull("This site's disk is nearly full, so it takes no more files. Tell its operator.");
    }

    /** Makes the space of deleted files reusable now, which PostgreSQL would do some minutes later. Call this outside a transaction. */
    void freeDeleted() {
        try (Connection connection = database.getConnection()) {
            Jdbc.update(connection, "vacuum file_piece");
        } catch (SQLException e) {
            Logger.getLogger(DiskSpace.class)
                    .infof("Deleted files wait for PostgreSQL's own clearing up (state %s)", e.getSQLState());
        }
        lately.invalidateAll();
    }

    public Usage usage() {
        return new Usage(
                stored(),
                reusable(),
                total.orElse(null),
                disk.map(File::getUsableSpace).orElse(null),
                disk.map(reserve::on).orElse(null));
    }

    /** The temporary folder is often on the database's disk, even if that is an external one. So reusable space counts here too. */
    public Temporary forUpload(RequestLife life) {
        return life.holdWhileWorking(new Temporary(life.client(), () -> lately.get("reusable", key -> reusable())));
    }

    /** Reading must go on when uploads have stopped, so an answer may use half of the space that is kept free. */
    Temporary forAnswer(RequestLife life) {
        return life.holdUntilTheEnd(new Temporary(life.client(), () -> Long.MAX_VALUE / 2));
    }

    /** Counts what one request has in the temporary folder. */
    public final class Temporary implements AutoCloseable {
        private final Client client;
        /** Gives the bytes that may stand in for up to half of the floor. */
        private final LongSupplier credit;

        private long held;
        private long nextLook;

        private Temporary(Client client, LongSupplier credit) {
            this.client = client;
            this.credit = credit;
        }

        /** Call this before writing. */
        public synchronized void take(long bytes) {
            if (held + bytes > nextLook) {
                File folder = new File(System.getProperty("java.io.tmpdir"));
                if (!Reserve.isKept(reserve.on(folder), folder.getUsableSpace() - bytes, credit)) {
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

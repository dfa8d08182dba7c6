package org.datkeep.file;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.datkeep.database.Sql;
import org.datkeep.text.Refusal;
import org.datkeep.web.Client;
import org.datkeep.web.SiteKey;
import org.datkeep.web.limit.Clients;
import org.datkeep.web.limit.RateLimiter;

/** Original files, each stored once under its SHA-256, in pieces, and never changed. */
@ApplicationScoped
public class StoredFiles {
    private static final int PIECE_BYTES = 256 * 1024;
    private static final int BLOCK_BYTES = 8 * 1024;

    private final Sql sql;
    private final DiskSpace room;
    private final Clients clients;
    private final RateLimiter quotas;
    private final SiteKey siteKey;

    StoredFiles(Sql sql, DiskSpace room, Clients clients, RateLimiter quotas, SiteKey siteKey) {
        this.sql = sql;
        this.room = room;
        this.clients = clients;
        this.quotas = quotas;
        this.siteKey = siteKey;
    }

    /** Makes other transactions that bring the same bytes wait until this one has ended. */
    public void lock(String sha256) {
        sql.lock(sha256);
    }

    /** A file that must be shared with nobody has a random key in place of its hash. */
    @Transactional(Transactional.TxType.MANDATORY)
    public void store(String key, Spool bytes) {
        Client client = clients.current();
        room.require(bytes.size());
        quotas.countStored(client, 1, bytes.size());
        String sender =
                client.isAddress() ? "address " + siteKey.hash(client.name()).substring(0, 12) : client.name();
        sql.update(
                "insert into stored_file (sha256, size, sender, stored_at) values (?, ?, ?, now())",
                key,
                bytes.size(),
                sender);
        try (InputStream in = bytes.open()) {
            for (int number = 0; (long) number * PIECE_BYTES < bytes.size(); number++) {
                sql.update(
                        "insert into file_piece (sha256, number, bytes) values (?, ?, ?)",
                        key,
                        number,
                        in.readNBytes(PIECE_BYTES));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Stores only how a file differs from the first of its line, which has its size, and gives it that one's sender.
     * They must be deleted together.
     */
    @Transactional(Transactional.TxType.MANDATORY)
    public void storeChanged(String key, byte[] bytes, String earlierKey) {
        String first = sql.first(
                        "select coalesce(same_as, sha256) from file_piece where sha256 = ? and number = 0",
                        row -> row.getString(1),
                        earlierKey)
                .orElseThrow();
        List<byte[]> changes = new ArrayList<>();
        eachPiece(first, bytes.length, piece -> changes.add(changes(piece, bytes, changes.size() * PIECE_BYTES)));
        long own = changes.stream().mapToLong(change -> change.length).sum();
        room.require(own);
        quotas.countStored(clients.current(), 0, own);
        sql.update(
                "insert into stored_file (sha256, size, shared, sender, stored_at) select ?, ?, ?, sender, stored_at from stored_file where sha256 = ?",
                key,
                bytes.length,
                bytes.length - own,
                first);
        for (int number = 0; number < changes.size(); number++) {
            sql.update(
                    "insert into file_piece (sha256, number, bytes, same_as) values (?, ?, ?, ?)",
                    key,
                    number,
                    changes.get(number),
                    first);
        }
    }

    /** Each block that differs, after its place in the piece. A save's blocks may lie all over its card. */
    private static byte[] changes(byte[] piece, byte[] file, int start) {
        ByteBuffer changes = ByteBuffer.allocate(2 * piece.length + Integer.BYTES);
        for (int from = 0; from < piece.length; from += BLOCK_BYTES) {
            int to = Math.min(piece.length, from + BLOCK_BYTES);
            if (!Arrays.equals(piece, from, to, file, start + from, start + to)) {
                changes.putInt(from).put(file, start + from, to - from);
            }
        }
        return Arrays.copyOf(changes.array(), changes.position());
    }

    private static byte[] changed(byte[] piece, byte[] changes) {
        for (ByteBuffer in = ByteBuffer.wrap(changes); in.hasRemaining(); ) {
            int from = in.getInt();
            in.get(piece, from, Math.min(BLOCK_BYTES, piece.length - from));
        }
        return piece;
    }

    @Scheduled(every = "1h", delayed = "1m")
    void forgetSenders() {
        sql.update(
                "update stored_file set sender = null where sender is not null and stored_at < now() - interval '30 days'");
    }

    public void delete(String sha256) {
        sql.update("delete from stored_file where sha256 = ?", sha256);
    }

    public long size(String sha256) {
        return sql.first("select size from stored_file where sha256 = ?", row -> row.getLong(1), sha256)
                .orElseThrow(() -> Refusal.notFound("file"));
    }

    /** Empty past the last piece. */
    public Optional<byte[]> piece(String sha256, int number) {
        return sql.first(
                """
                select piece.bytes, first.bytes from file_piece piece
                left join file_piece first on first.sha256 = piece.same_as and first.number = piece.number
                where piece.sha256 = ? and piece.number = ?""",
                row -> {
                    byte[] first = row.getBytes(2);
                    return first == null ? row.getBytes(1) : changed(first, row.getBytes(1));
                },
                sha256,
                number);
    }

    public void eachPiece(String sha256, long size, Consumer<byte[]> into) {
        for (int number = 0; (long) number * PIECE_BYTES < size; number++) {
            into.accept(piece(sha256, number).orElseThrow(() -> Refusal.notFound("file")));
        }
    }

    @Transactional
    public byte[] bytes(String sha256) {
        ByteBuffer whole = ByteBuffer.allocate(Math.toIntExact(size(sha256)));
        eachPiece(sha256, whole.capacity(), whole::put);
        return whole.array();
    }
}

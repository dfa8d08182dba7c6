package org.datkeep.file;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.datkeep.database.Sql;
import org.datkeep.text.Refusal;
import org.datkeep.web.form.Receipts;
import org.datkeep.web.limit.RateLimiter;
import org.datkeep.web.limit.RequestLife;

/** Stores each original file once, in pieces, under its SHA-256. A stored file never changes. */
@ApplicationScoped
public class StoredFiles {
    private static final int PIECE_BYTES = 256 * 1024;
    private static final int PIECES_AT_ONCE = 4;
    private static final int BLOCK_BYTES = 8 * 1024;

    private final Sql sql;
    private final DiskSpace room;
    private final RateLimiter quotas;
    private final Receipts receipts;

    StoredFiles(Sql sql, DiskSpace room, RateLimiter quotas, Receipts receipts) {
        this.receipts = receipts;
        this.sql = sql;
        this.room = room;
        this.quotas = quotas;
    }

    /** Makes other transactions that bring the same bytes wait until this one has ended. */
    public void lock(String sha256) {
        sql.lock(sha256);
    }

    /** Stores a file compressed, under a key: its SHA-256, or a random key if the file is private and must never be shared. */
    @Transactional(Transactional.TxType.MANDATORY)
    public void store(String key, Spool bytes) {
        storeIn("bytes", key, bytes);
    }

    /** Does what {@link #store} does, for a kind of file that gains too little from compression to be worth the time. */
    @Transactional(Transactional.TxType.MANDATORY)
    public void storeUncompressed(String key, Spool bytes) {
        storeIn("uncompressed", key, bytes);
    }

    private void storeIn(String column, String key, Spool bytes) {
        room.require(bytes.size());
        receipts.tieTo(key);
        quotas.countStored(RequestLife.currentClient(), 1, bytes.size());
        sql.update(
                "insert into stored_file (sha256, size, sender, stored_at) values (?, ?, ?, now())",
                key,
                bytes.size(),
                quotas.currentSender());
        for (long from = 0; from < bytes.size(); from += PIECES_AT_ONCE * PIECE_BYTES) {
            List<Object> values = new ArrayList<>();
            for (long at = from; at < Math.min(bytes.size(), from + PIECES_AT_ONCE * PIECE_BYTES); at += PIECE_BYTES) {
                values.addAll(List.of(key, at / PIECE_BYTES, bytes.read(at, PIECE_BYTES)));
            }
            String rows = String.join(", ", Collections.nCopies(values.size() / 3, "(?, ?, ?)"));
            sql.update("insert into file_piece (sha256, number, " + column + ") values " + rows, values.toArray());
        }
    }

    /**
     * Stores an edited file as its differences from the original, which must have the same size. The edit counts under the
     * original's sender, and the two must be deleted together.
     */
    @Transactional(Transactional.TxType.MANDATORY)
    public void storeChanged(String key, byte[] bytes, String earlierKey) {
        String first = sql.first(
                        "select coalesce(same_as, sha256) from file_piece where sha256 = ? and number = 0",
                        row -> row.getString(1),
                        earlierKey)
                .orElseThrow();
        List<byte[]> changes = new ArrayList<>();
        pieces(first, bytes.length)
                .forEach(piece -> changes.add(changes(piece.get(), bytes, changes.size() * PIECE_BYTES)));
        long own = changes.stream().mapToLong(change -> change.length).sum();
        room.require(own);
        receipts.tieTo(key);
        quotas.countStored(RequestLife.currentClient(), 0, own);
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

    /** Encodes each changed block as its offset in the piece, then its bytes. A save's blocks may lie all over its card. */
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

    public void delete(String sha256) {
        sql.update("delete from stored_file where sha256 = ?", sha256);
    }

    public long size(String sha256) {
        return sql.first("select size from stored_file where sha256 = ?", row -> row.getLong(1), sha256)
                .orElseThrow(() -> Refusal.notFound("file"));
    }

    /** Each piece is read only when it is asked for. */
    public List<Supplier<byte[]>> pieces(String sha256, long size) {
        return IntStream.iterate(0, number -> (long) number * PIECE_BYTES < size, number -> number + 1)
                .<Supplier<byte[]>>mapToObj(
                        number -> () -> piece(sha256, number).orElseThrow(() -> Refusal.notFound("file")))
                .toList();
    }

    private Optional<byte[]> piece(String sha256, int number) {
        return sql.first(
                """
                select coalesce(piece.bytes, piece.uncompressed), coalesce(first.bytes, first.uncompressed)
                from file_piece piece
                left join file_piece first on first.sha256 = piece.same_as and first.number = piece.number
                where piece.sha256 = ? and piece.number = ?""",
                row -> {
                    byte[] first = row.getBytes(2);
                    return first == null ? row.getBytes(1) : changed(first, row.getBytes(1));
                },
                sha256,
                number);
    }

    @Transactional
    public byte[] bytes(String sha256) {
        ByteBuffer whole = ByteBuffer.allocate(Math.toIntExact(size(sha256)));
        pieces(sha256, whole.capacity()).forEach(piece -> whole.put(piece.get()));
        return whole.array();
    }
}

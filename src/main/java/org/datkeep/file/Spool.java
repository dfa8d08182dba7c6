package org.datkeep.file;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.scheduler.Scheduled;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.datkeep.format.binary.Sha256;
import org.jspecify.annotations.Nullable;

/** Keeps bytes in a temporary file. Closing it deletes the file. */
public final class Spool implements AutoCloseable {
    private static final int PIECE_BYTES = 128 * 1024;
    private static final String PREFIX = "datkeep-upload-";

    private final Path path;
    private final OutputStream out;
    private long size;
    private @Nullable String sha256;

    public Spool() {
        try {
            path = Files.createTempFile(PREFIX, null);
            out = new FileOutputStream(path.toFile()); // The stream of a channel would keep the last array in memory.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public interface Step<T> {
        void apply(T stream) throws IOException;

        default void applyTo(T stream) {
            try {
                apply(stream);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public void append(byte[] bytes) {
        write(stream -> {
            for (int at = 0; at < bytes.length; at += PIECE_BYTES) {
                stream.write(bytes, at, Math.min(PIECE_BYTES, bytes.length - at));
            }
        });
        size += bytes.length;
    }

    /** Lets a writer make the whole file. */
    public void fill(Step<OutputStream> writer) {
        write(stream -> {
            try (OutputStream buffered = new BufferedOutputStream(stream)) {
                writer.apply(buffered);
            }
            size = Files.size(path);
        });
    }

    /** Ends the writing. */
    public Path seal() {
        write(OutputStream::close);
        return path;
    }

    private void write(Step<OutputStream> step) {
        step.applyTo(out);
    }

    public long size() {
        return size;
    }

    /** Reads up to this many bytes. It avoids a channel, which would leave a direct buffer of that size with the thread. */
    public byte[] read(long from, int count) {
        try (RandomAccessFile file = new RandomAccessFile(seal().toFile(), "r")) {
            byte[] bytes = new byte[(int) Math.min(count, size - from)];
            file.seek(from);
            file.readFully(bytes);
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public byte[] all() {
        return read(0, Math.toIntExact(size));
    }

    public void eachPiece(Consumer<byte[]> into) {
        for (long from = 0; from < size; from += PIECE_BYTES) {
            into.accept(read(from, PIECE_BYTES));
        }
    }

    /** The hash is worked out when it is first asked for, which a mere inspection never does. */
    public String sha256() {
        if (sha256 == null) {
            try {
                sha256 = Sha256.of(Files.newInputStream(seal()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return sha256;
    }

    public long crc32() {
        CRC32 checksum = new CRC32();
        eachPiece(checksum::update);
        return checksum.getValue();
    }

    @Override
    public void close() {
        write(stream -> {
            stream.close();
            Files.deleteIfExists(path);
        });
    }

    /** Deletes what a killed process left behind. Other instances may share the folder, so only old files go. */
    @Scheduled(every = "6h")
    static void sweep() {
        long cutoff = Instant.now().minus(Duration.ofDays(1)).toEpochMilli();
        File[] left = new File(System.getProperty("java.io.tmpdir"))
                .listFiles(file -> file.getName().startsWith(PREFIX) && file.lastModified() < cutoff);
        for (File file : requireNonNullElse(left, new File[0])) {
            file.delete();
        }
    }
}

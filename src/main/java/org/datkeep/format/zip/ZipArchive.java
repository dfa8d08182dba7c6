package org.datkeep.format.zip;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.FormatException.Code;
import org.datkeep.format.binary.Sizes;
import org.datkeep.format.binary.Text;

/** The files in a zip, without its folders and the clutter that operating systems add. */
public final class ZipArchive implements AutoCloseable {
    private static final Charset DOS_NAMES = Charset.forName("IBM437");
    private static final Pattern CLUTTER = Pattern.compile(
            "(^|/)(__MACOSX/.*|\\._[^/]*|\\.DS_Store|Thumbs\\.db|desktop\\.ini)$", Pattern.CASE_INSENSITIVE);

    public interface Sink {
        void accept(byte[] piece) throws IOException;
    }

    private final ZipFile zip;

    private ZipArchive(ZipFile zip) {
        this.zip = zip;
    }

    /** Refuses a zip past the limits before unpacking any of it. */
    public static ZipArchive open(Path file, ZipLimits limits) throws IOException {
        ZipDirectory.requireWithin(file, limits);
        ZipArchive archive;
        try {
            archive = new ZipArchive(new ZipFile(file.toFile(), DOS_NAMES));
        } catch (ZipException | EOFException e) {
            throw new FormatException(Code.DAMAGED, whyUnreadable(String.valueOf(e.getMessage())));
        }
        try {
            archive.requireWithin(limits);
            return archive;
        } catch (RuntimeException e) {
            archive.close();
            throw e instanceof IllegalArgumentException
                    ? new FormatException(Code.DAMAGED, "The zip is damaged: its list of files cannot be read.")
                    : e;
        }
    }

    private static String whyUnreadable(String cause) {
        if (cause.contains("encrypted")) {
            return "The zip is protected by a password. Pack it again without one.";
        }
        if (cause.contains("compression method")) {
            return "The zip uses an unusual compression method. Pack it again with the standard one (Deflate).";
        }
        return "The zip is damaged: " + cause + ".";
    }

    private void requireWithin(ZipLimits limits) {
        if (zip.size() > limits.entries()) {
            throw limits.tooManyEntries();
        }
        long room = limits.bytes();
        for (Entry entry : entries()) {
            if (entry.size() < 0 || entry.size() > room) {
                throw Sizes.tooLarge("Unpacked, a zip", limits.bytes());
            }
            room -= entry.size();
        }
    }

    /** Unpack each entry before taking the next: only then does ZipFile tell two of one name apart. */
    public Iterable<Entry> entries() {
        return () -> files().iterator();
    }

    public int count() {
        return (int) files().count();
    }

    public long unpackedBytes() {
        return files().mapToLong(Entry::size).sum();
    }

    private Stream<Entry> files() {
        return zip.stream()
                .map(Entry::new)
                .filter(entry -> !entry.name().endsWith("/")
                        && !CLUTTER.matcher(entry.name()).find());
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    public final class Entry {
        private final ZipEntry entry;

        private Entry(ZipEntry entry) {
            this.entry = entry;
        }

        /** Windows writes names in the DOS code page, and macOS in UTF-8 without saying so. */
        public String name() {
            String name = entry.getName().replace('\\', '/');
            String unmarked = new String(name.getBytes(DOS_NAMES), StandardCharsets.UTF_8);
            return Text.printable(
                    DOS_NAMES.newEncoder().canEncode(name) && !unmarked.contains("\uFFFD") ? unmarked : name);
        }

        public long size() {
            return entry.getSize();
        }

        /** The first bytes, unchecked; none if they cannot be unpacked. */
        public byte[] head(int count) throws IOException {
            try (InputStream in = zip.getInputStream(entry)) {
                return in.readNBytes(count);
            } catch (ZipException | EOFException e) {
                return new byte[0];
            }
        }

        /** Unpacks piece by piece, and holds the entry to its declared size and checksum. */
        public void unpack(Sink pieces) throws IOException {
            CRC32 checksum = new CRC32();
            long size = 0;
            try (InputStream in = zip.getInputStream(entry)) {
                for (byte[] piece = in.readNBytes(1 << 16); piece.length > 0; piece = in.readNBytes(1 << 16)) {
                    size += piece.length;
                    if (size > entry.getSize()) {
                        throw damagedEntry();
                    }
                    checksum.update(piece);
                    pieces.accept(piece);
                }
            } catch (ZipException | EOFException e) {
                throw damagedEntry();
            }
            if (size != entry.getSize() || checksum.getValue() != entry.getCrc()) {
                throw damagedEntry();
            }
        }

        private static FormatException damagedEntry() {
            return new FormatException(
                    Code.DAMAGED,
                    "This file is damaged inside the zip: it does not match the zip's checksum and size.");
        }
    }
}

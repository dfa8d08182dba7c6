package org.datkeep.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.datkeep.format.cultures.MapListener;
import org.datkeep.format.cultures.archive.MapFolder;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.zip.ZipArchive;
import org.datkeep.format.zip.ZipLimits;
import org.datkeep.map.MapType;
import org.datkeep.upload.Limits;

/** A zip of files, or of a map's folder. Its result is the map, if there is one. */
final class ZipTarget extends Target<Optional<MapPackage>> {
    private static final String LISTED = "PK\1\2";

    @Override
    protected List<byte[]> samples() {
        Map<String, byte[]> files = new TreeMap<>(Map.of("a/Zoë.txt", SmallMaps.STRINGS, "b", new byte[0]));
        Map<String, byte[]> map = new TreeMap<>(Map.of(
                "m/map.dat",
                SmallMaps.dat(1, 1),
                "m/map.ini",
                SmallMaps.SCRIPT,
                "m/text/eng/strings.ini",
                SmallMaps.STRINGS));
        return List.of(
                zip(files, ZipEntry.DEFLATED),
                zip(files, ZipEntry.STORED),
                zip(map, ZipEntry.DEFLATED),
                zip(map, ZipEntry.STORED));
    }

    /** With fixed times, so that a seed always means the same bytes. */
    private static byte[] zip(Map<String, byte[]> files, int method) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                entry.setMethod(method);
                entry.setSize(file.getValue().length);
                entry.setCrc(crc(file.getValue(), 0, file.getValue().length));
                entry.setComment("é");
                entry.setExtra(new byte[] {0x55, 0x55, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8});
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @Override
    protected Optional<MapPackage> parse(byte[] file) throws IOException {
        ZipLimits limits = ZipLimits.DEFAULT;
        try (ZipArchive zip = ZipArchive.open(onDisk("files.zip", file), limits)) {
            Optional<MapPackage> map = MapFolder.read(
                    zip, MapType.maxCellsPerSide(Limits.DEFAULT), MapType.MAP.defaultMaxBytes(), new MapListener() {});
            long[] unpacked = {0};
            for (ZipArchive.Entry entry : zip.entries()) {
                assertThat(entry.head(512)).hasSizeLessThanOrEqualTo(512);
                entry.unpack(piece -> unpacked[0] += piece.length);
            }
            assertThat(unpacked[0]).isEqualTo(zip.unpackedBytes());
            return map;
        }
    }

    @Override
    protected void use(Optional<MapPackage> map, byte[] file) {
        map.ifPresent(found -> SmallMaps.use(found, Arrays.hashCode(file)));
    }

    /** Gives each stored entry in the list of files the checksum of what it points at. */
    @Override
    protected void repair(byte[] file) {
        String text = new String(file, ISO_8859_1);
        ByteBuffer zip = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = text.indexOf(LISTED); at >= 0 && at + 46 <= file.length; at = text.indexOf(LISTED, at + 1)) {
            int header = zip.getInt(at + 42);
            int size = zip.getInt(at + 20);
            if (zip.getChar(at + 10) == ZipEntry.STORED && header >= 0 && header <= file.length - 30) {
                int content = header + 30 + zip.getChar(header + 26) + zip.getChar(header + 28);
                if (size >= 0 && size <= file.length - content) {
                    zip.putInt(at + 16, (int) crc(file, content, size));
                }
            }
        }
    }

    private static long crc(byte[] bytes, int from, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, length);
        return crc.getValue();
    }

    @Override
    protected boolean showsCut(byte[] sample, int length) {
        return true;
    }

    @Override
    protected int rounds() {
        return 200;
    }
}

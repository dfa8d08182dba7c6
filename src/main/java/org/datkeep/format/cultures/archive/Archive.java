package org.datkeep.format.cultures.archive;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Sha256;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.text.Cif;

/** A whole .c2m or .lib file in memory. Paths match in any letter case and with either kind of slash. */
public final class Archive {
    public static final String MAP_DAT = "currentusermap\\map.dat";
    public static final String MAP_CIF = "currentusermap\\map.cif";

    private static final int MAX_PATH = 512;
    private static final int MAX_FOLDERS = 10_000;

    private record Member(String path, ByteBuffer content) {
        byte[] bytes() {
            byte[] bytes = new byte[content.remaining()];
            content.duplicate().get(bytes);
            return bytes;
        }
    }

    private final List<Member> members;

    private Archive(List<Member> members) {
        this.members = members;
    }

    /** The archive keeps the array, so leave it unchanged. */
    public static Archive read(byte[] file) {
        ArchiveIndex index = new ArchiveIndex();
        index.feed(file);
        index.requireWithin(file.length);
        return new Archive(index.items().stream()
                .map(item ->
                        new Member(item.path(), ByteBuffer.wrap(file, item.size() == 0 ? 0 : (int) item.offset(), (int)
                                item.size())))
                .toList());
    }

    /** Of files by their paths, in that order. */
    static Archive of(Map<String, byte[]> files) {
        return new Archive(files.entrySet().stream()
                .map(file -> new Member(stored(file.getKey()), ByteBuffer.wrap(file.getValue())))
                .toList());
    }

    /** Without the "./" that some programs put into a zip's names. */
    private static String stored(String path) {
        if (path.length() > MAX_PATH) {
            throw new FormatException(
                    FormatException.Code.TOO_LARGE,
                    "The path of a map's file may have at most " + MAX_PATH + " characters.");
        }
        return Stream.of(path.split("/", -1))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .collect(Collectors.joining("\\"));
    }

    /** By their paths, with forward slashes. Of two with one path, the game reads the first. */
    Map<String, byte[]> files() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        members.forEach(member -> files.putIfAbsent(member.path().replace('\\', '/'), member.bytes()));
        return files;
    }

    /** Gives each file's path as it is stored, and its content without copying it. */
    void forEach(BiConsumer<String, ByteBuffer> action) {
        members.forEach(member -> action.accept(member.path(), member.content()));
    }

    /** A new .c2m. Its GUID comes from the map's hash, so the same map always packs to the same bytes. */
    public static Archive around(byte[] mapDat, int width, int height) {
        byte[] hash = Sha256.digest().digest(mapDat);
        String guid = IntStream.range(0, 16)
                .mapToObj(i -> " " + Byte.toUnsignedInt(hash[i]))
                .collect(Collectors.joining());
        String script = "[logiccontrol]\nversion 1\nmapsize " + width + " " + height + "\nmapguid" + guid
                + "\n[logiccontrolend]\n";
        return new Archive(List.of())
                .with(MAP_CIF, Cif.encode(script.getBytes(StandardCharsets.US_ASCII)))
                .with(MAP_DAT, mapDat);
    }

    public long unpackedBytes() {
        return members.stream()
                .mapToLong(member -> member.content().remaining())
                .sum();
    }

    /** The paths as stored. They are untrusted: never use one as a file name. */
    public List<String> entries() {
        return members.stream().map(Member::path).toList();
    }

    public Optional<byte[]> find(String path) {
        int index = indexOf(path);
        return index < 0 ? Optional.empty() : Optional.of(members.get(index).bytes());
    }

    /** A copy with this file replaced or added, and all others kept. */
    public Archive with(String path, byte[] bytes) {
        List<Member> changed = new ArrayList<>(members);
        int index = indexOf(path);
        if (index < 0) {
            changed.add(new Member(path.replace('/', '\\'), ByteBuffer.wrap(bytes)));
        } else {
            changed.set(index, new Member(members.get(index).path(), ByteBuffer.wrap(bytes)));
        }
        return new Archive(changed);
    }

    private int indexOf(String path) {
        return entries().stream().map(MapPaths::normal).toList().indexOf(MapPaths.normal(path));
    }

    public byte[] bytes() {
        for (String path : entries()) {
            if (!StandardCharsets.ISO_8859_1.newEncoder().canEncode(path)) {
                throw new FormatException(
                        FormatException.Code.UNSUPPORTED,
                        "A .c2m cannot hold the name " + Text.printable(path)
                                + ", which has letters outside Latin-1. Use the map as a zip, or rename that file.");
            }
        }
        List<String> directories = directories();
        int offset = 12
                + directories.stream().mapToInt(name -> name.length() + 8).sum()
                + entries().stream().mapToInt(path -> path.length() + 12).sum();
        ByteBuffer file = ByteBuffer.allocate(offset
                        + members.stream()
                                .mapToInt(member -> member.content().remaining())
                                .sum())
                .order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(1).putInt(directories.size()).putInt(members.size());
        directories.forEach(name -> putName(file, name).putInt(name.equals("\\") ? 0 : depth(name)));
        for (Member member : members) {
            putName(file, member.path()).putInt(offset).putInt(member.content().remaining());
            offset += member.content().remaining();
        }
        members.forEach(member -> file.put(member.content().duplicate()));
        return file.array();
    }

    /** The root, then every folder on the way to a file, by rising depth. */
    private List<String> directories() {
        Map<String, String> names = new LinkedHashMap<>(Map.of("/", "\\"));
        for (String path : entries()) {
            for (int end = path.indexOf('\\'); end >= 0; end = path.indexOf('\\', end + 1)) {
                String name = path.substring(0, end + 1);
                names.putIfAbsent(MapPaths.normal(name), name);
            }
            // A deep path names hundreds of folders, so a small archive could otherwise be written as gigabytes.
            if (names.size() > MAX_FOLDERS) {
                throw new FormatException(
                        FormatException.Code.TOO_LARGE,
                        String.format(Locale.ROOT, "An archive's files may lie in at most %,d folders.", MAX_FOLDERS));
            }
        }
        return names.values().stream()
                .sorted(Comparator.comparingInt(Archive::depth))
                .toList();
    }

    private static int depth(String directory) {
        return (int) directory.chars().filter(c -> c == '\\').count();
    }

    private static ByteBuffer putName(ByteBuffer file, String name) {
        return file.putInt(name.length()).put(name.getBytes(StandardCharsets.ISO_8859_1));
    }
}

package org.datkeep.upload;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.datkeep.format.zip.ZipArchive;
import org.jspecify.annotations.Nullable;

/**
 * What gets one result in a zip: a file, or a game's folder with all that is in it.
 *
 * @param path of a folder, it ends in a slash unless it is the top
 */
record ZipItem(String path, List<ZipArchive.Entry> entries, boolean folder) {
    /** Enough of an entry for any type to know its own. */
    private static final int HEAD_BYTES = 1024;

    /**
     * In the zip's order. A file belongs to the nearest folder above it, unless it is a game's file by itself, so a save is
     * never published as a part of a map. Beside folders, what no game knows is left out, as a whole game has much of it.
     */
    static List<ZipItem> in(ZipArchive zip, FileTypes types) {
        List<String> folders = foldersIn(zip, types);
        Map<Object, ZipItem> items = new LinkedHashMap<>();
        for (ZipArchive.Entry entry : zip.entries()) {
            String folder = folderOf(entry, folders);
            byte[] head = folders.isEmpty() ? new byte[0] : entry.head(HEAD_BYTES);
            if (folders.isEmpty()
                    || standsAlone(entry, head, folder, types)
                    || (folder == null && ZipArchive.looksLike(head))) {
                items.put(entry, new ZipItem(entry.name(), List.of(entry), false));
            } else if (folder != null) {
                items.computeIfAbsent(folder, key -> new ZipItem(folder, new ArrayList<>(), true))
                        .entries()
                        .add(entry);
            }
        }
        return List.copyOf(items.values());
    }

    /** Whether the whole zip is one game's folder, with whatever was packed beside it. */
    static boolean isOneFolder(ZipArchive zip, FileTypes types) {
        List<String> folders = foldersIn(zip, types);
        return folders.size() == 1
                && zip.entries().stream()
                        .noneMatch(
                                entry -> standsAlone(entry, entry.head(HEAD_BYTES), folderOf(entry, folders), types));
    }

    static List<String> foldersIn(ZipArchive zip, FileTypes types) {
        return types.all().stream()
                .flatMap(type -> type.folders(zip.entries()).stream())
                .toList();
    }

    /** The games ignore letter case, so that only decides between two folders. */
    private static @Nullable String folderOf(ZipArchive.Entry entry, List<String> folders) {
        return folders.stream()
                .filter(folder -> entry.name().regionMatches(true, 0, folder, 0, folder.length()))
                .max(Comparator.comparing(String::length)
                        .thenComparing(folder -> entry.name().startsWith(folder)))
                .orElse(null);
    }

    private static boolean standsAlone(ZipArchive.Entry entry, byte[] head, @Nullable String folder, FileTypes types) {
        return types.isListed(entry, head)
                || (folder == null && types.all().stream().anyMatch(type -> type.isExpected(entry.name(), head)));
    }

    /** For its result. An unpacked .c2m is known by the folder above its own, which always has the same name. */
    String name(String ofZip) {
        String name = folder ? path.replaceFirst("(?i)(^|/)(currentusermap/)?$", "") : path;
        return name.isEmpty() ? ofZip.replaceFirst("(?i)\\.zip$", "") : name;
    }

    /** An entry's name in a zip of this folder alone. */
    String within(String entryName) {
        int depth = Math.max(1, (int) path.chars().filter(c -> c == '/').count());
        return entryName.split("/", depth)[depth - 1];
    }
}

package org.datkeep.map.command;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.datkeep.format.cultures.archive.MapFiles;
import org.datkeep.format.cultures.files.PartFolder;
import org.datkeep.format.zip.ZipArchive;
import org.jspecify.annotations.Nullable;

/**
 * A map's scripts, texts, pictures and sounds, as one side of a watch holds them. The sides keep them under different
 * paths, so they are compared by their names. A name is the path from the map's own folder, in any letter case. The name of
 * a file outside that folder starts with a slash.
 */
final class OtherFiles {
    static final OtherFiles NONE = inFolder(Map.of());

    private final Map<String, byte[]> files;
    private final String ownFolder;
    private final String top;
    private final SortedMap<String, String> pathsByName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private OtherFiles(Map<String, byte[]> files, String ownFolder) {
        this.files = files;
        this.ownFolder = ownFolder;
        this.top = ownFolder.substring(0, ownFolder.indexOf('/') + 1);
        for (String path : files.keySet()) {
            if (path.startsWith(top) && isTheMakers(path)) {
                boolean inside = path.regionMatches(true, 0, ownFolder, 0, ownFolder.length());
                pathsByName.putIfAbsent(
                        inside ? path.substring(ownFolder.length()) : "/" + path.substring(top.length()), path);
            }
        }
    }

    /** @param files by their paths in an extract */
    static OtherFiles carried(Map<String, byte[]> files) {
        return files.isEmpty() ? NONE : new OtherFiles(files, MapFiles.ownFolder(files));
    }

    /** @param files by their paths from the map's own folder */
    static OtherFiles inFolder(Map<String, byte[]> files) {
        return new OtherFiles(files, "");
    }

    /** Text editors and file managers keep files of their own beside the maker's. Those stay where they are. */
    private static boolean isTheMakers(String path) {
        return !MapFiles.isPlaceholder(path) && !ZipArchive.isClutter(path) && !path.matches("(?s)(.*/)?\\..*|.*~");
    }

    /** Returns all the files by their paths. */
    Map<String, byte[]> files() {
        return files;
    }

    boolean isEmpty() {
        return files.isEmpty();
    }

    String path(String name) {
        return pathsByName.getOrDefault(name, name.startsWith("/") ? top + name.substring(1) : ownFolder + name);
    }

    byte @Nullable [] content(String name) {
        return pathsByName.containsKey(name) ? files.get(path(name)) : null;
    }

    /** Returns the names of the files that only one side has, or that have another content there. */
    Set<String> differingFrom(OtherFiles other) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.addAll(pathsByName.keySet());
        names.addAll(other.pathsByName.keySet());
        names.removeIf(name -> Arrays.equals(content(name), other.content(name)));
        return names;
    }

    /** Returns a copy in which these files are as the other side has them. Those that it lacks are removed. */
    OtherFiles taking(Set<String> names, OtherFiles other) {
        Map<String, byte[]> changed = new LinkedHashMap<>(files);
        names.forEach(name -> changed.compute(path(name), (path, old) -> other.content(name)));
        return new OtherFiles(changed, ownFolder);
    }

    /** Writes only what differs from the files that the folder held, and deletes those that are gone. */
    void replace(OtherFiles held, Path folder) {
        held.files.keySet().stream()
                .filter(path -> !files.containsKey(path))
                .forEach(path -> PartFolder.delete(folder.resolve(path)));
        Map<String, byte[]> changed = new LinkedHashMap<>(files);
        changed.entrySet().removeIf(file -> Arrays.equals(file.getValue(), held.files.get(file.getKey())));
        PartFolder.write(folder, changed);
    }
}

package org.datkeep.map.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.datkeep.format.binary.Disk;
import org.datkeep.format.cultures.files.PartFolder;
import org.datkeep.format.zip.ZipArchive;

/** What some files held at one moment. Contents are compared, since two saves can share a time and a size. */
final class Snapshot {
    static final Snapshot NOTHING = new Snapshot(new TreeMap<>());

    private final SortedMap<Path, byte[]> files;

    private Snapshot(SortedMap<Path, byte[]> files) {
        this.files = files;
    }

    static Snapshot of(List<Path> paths) {
        SortedMap<Path, byte[]> files = new TreeMap<>();
        paths.stream().filter(Files::exists).forEach(path -> files.put(path, Disk.bytes(path)));
        return new Snapshot(files);
    }

    boolean isEmpty() {
        return files.isEmpty();
    }

    boolean holds(Path file, byte[] content) {
        return Arrays.equals(files.get(file), content);
    }

    boolean sameAs(Snapshot other) {
        return files.size() == other.files.size()
                && files.entrySet().stream().allMatch(file -> other.holds(file.getKey(), file.getValue()));
    }

    Snapshot with(Path file, byte[] content) {
        SortedMap<Path, byte[]> changed = new TreeMap<>(files);
        changed.put(file, content);
        return new Snapshot(changed);
    }

    Snapshot without(Path file) {
        SortedMap<Path, byte[]> changed = new TreeMap<>(files);
        changed.remove(file);
        return new Snapshot(changed);
    }

    FileTime lastSaved() {
        return files.keySet().stream()
                .map(file -> Disk.from(file, () -> Files.getLastModifiedTime(file)))
                .max(Comparator.naturalOrder())
                .orElse(FileTime.fromMillis(Long.MIN_VALUE));
    }

    byte[] content(Path file) {
        return Objects.requireNonNull(files.get(file));
    }

    /** @param others further files, by their paths in the zip */
    byte[] zip(Map<String, byte[]> others) {
        Map<String, byte[]> named = new LinkedHashMap<>(others);
        files.forEach((path, content) -> named.put(PartFolder.name(path), content));
        return ZipArchive.write(named);
    }
}

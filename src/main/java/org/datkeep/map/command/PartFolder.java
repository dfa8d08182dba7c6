package org.datkeep.map.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.datkeep.command.BadFile;
import org.datkeep.command.Input;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.MapListener;
import org.datkeep.format.cultures.MapParser;
import org.datkeep.format.cultures.files.Packing;

/** The folder of an extracted map. Files in it that hold no section are never touched. */
record PartFolder(Path path) {
    List<Path> files() {
        if (!Files.exists(path)) {
            return List.of();
        }
        if (!Files.isDirectory(path)) {
            throw new BadFile(path, "This is a file, and not a folder.");
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> Packing.isPart(name(file))).sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new BadFile(path, "The folder cannot be read.");
        }
    }

    CulturesMap pack() {
        if (!Files.exists(path)) {
            throw new BadFile(path, "There is no such folder.");
        }
        return Input.from(
                path, () -> Packing.fromFolder(path, MapParser.DEFAULT_MAX_CELLS_PER_SIDE, new MapListener() {}));
    }

    /** Where a part goes: over the file that has its name in any letter case, or it would be there twice. */
    Path place(String part) {
        return files().stream()
                .filter(file -> name(file).equalsIgnoreCase(part))
                .findFirst()
                .orElse(path.resolve(part));
    }

    /** Files of another map, such as an optional picture that this one lacks. */
    List<Path> leftOver(Set<String> parts) {
        List<Path> used = parts.stream().map(this::place).toList();
        return files().stream().filter(file -> !used.contains(file)).toList();
    }

    static void create(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BadFile(
                    folder, "The folder cannot be made: " + e.getClass().getSimpleName() + ".");
        }
    }

    static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new BadFile(file, "It cannot be removed: " + e.getClass().getSimpleName() + ".");
        }
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}

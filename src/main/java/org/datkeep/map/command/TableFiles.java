package org.datkeep.map.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.datkeep.format.binary.BadFile;
import org.datkeep.format.binary.Disk;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.files.PartFolder;
import org.datkeep.format.cultures.tables.GameTables;

/** Reads what --tables names. A library is the base, and loose tables are laid over it in the order given. */
final class TableFiles {
    static final String OPTION =
            "The game's tables: a table file, a folder that holds them, or data0001.lib. May be repeated.";

    private static final String LIBRARY = "data0001.lib";
    private static final String TABLE = "(pattern|transitions|landscapes)\\.(cif|ini)";
    /** Reaches data/engine2d/inis/patterns/pattern.cif from the game's folder. */
    private static final int DEPTH = 5;

    private TableFiles() {}

    static GameTables read(List<Path> named) {
        List<Path> files = named.stream()
                .flatMap(path -> Files.isDirectory(path) ? inside(path).stream() : Stream.of(path))
                .toList();
        GameTables tables = GameTables.inferred();
        for (Path file : files.stream().filter(TableFiles::isLibrary).toList()) {
            tables = library(file);
        }
        for (Path file : files.stream().filter(path -> !isLibrary(path)).toList()) {
            tables = tables.with(Text.printable(file.toString()), Disk.bytes(file));
        }
        return tables;
    }

    private static GameTables library(Path file) {
        try {
            return GameTables.fromLibrary(file);
        } catch (UncheckedIOException e) {
            throw new BadFile(file, Files.exists(file) ? "It cannot be read." : "There is no such file.");
        }
    }

    private static List<Path> inside(Path folder) {
        try (Stream<Path> files = Files.walk(folder.toRealPath(), DEPTH)) {
            List<Path> found = files.filter(
                            file -> name(file).equals(LIBRARY) || name(file).matches(TABLE))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new BadFile(
                        folder,
                        "This folder holds no " + LIBRARY
                                + ", and no pattern, transitions or landscapes table (.cif or .ini).");
            }
            return found;
        } catch (IOException | UncheckedIOException e) {
            throw new BadFile(folder, "This folder, or one in it, cannot be read.");
        }
    }

    private static boolean isLibrary(Path file) {
        return name(file).endsWith(".lib");
    }

    private static String name(Path file) {
        return PartFolder.name(file).toLowerCase(Locale.ROOT);
    }
}

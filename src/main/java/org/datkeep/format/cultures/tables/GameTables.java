package org.datkeep.format.cultures.tables;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.FormatException.Code;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.archive.ArchiveFile;
import org.jspecify.annotations.Nullable;

/** What the game knows of patterns and landscapes and a map does not hold. Names match exactly. Immutable. */
public final class GameTables {
    public static final int MAX_BYTES = 16 << 20;

    private static final List<String> LIBRARY_PATHS = List.of(
            "data/engine2d/inis/patterns/pattern.cif",
            "data/engine2d/inis/patterntransitions/transitions.cif",
            "data/engine2d/inis/landscapes/landscapes.cif");

    private final Map<String, PatternRow> patterns;
    private final Map<String, LandscapeRow> landscapes;
    /** This is null unless the user supplied one. */
    private final @Nullable TransitionTable transitions;

    private GameTables(
            Map<String, PatternRow> patterns,
            Map<String, LandscapeRow> landscapes,
            @Nullable TransitionTable transitions) {
        this.patterns = patterns;
        this.landscapes = landscapes;
        this.transitions = transitions;
    }

    /** Measured on 147 original maps. The block areas are approximate. */
    public static GameTables inferred() {
        return Inferred.TABLES;
    }

    /** The three tables of the game's DataX/Libs/data0001.lib. The rest of that large file is not read. */
    public static GameTables fromLibrary(Path library) {
        String name = String.valueOf(library.getFileName());
        Map<String, byte[]> files;
        try {
            files = ArchiveFile.read(library, LIBRARY_PATHS, MAX_BYTES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (FormatException e) {
            String reason =
                    e.code() == Code.UNKNOWN_FORMAT ? "This is not a .lib archive of the game." : e.getMessage();
            throw new FormatException(e.code(), e.offset(), Text.printable(name) + ": " + reason);
        }
        GameTables tables = inferred();
        for (String path : LIBRARY_PATHS) {
            byte[] content = files.get(path);
            if (content == null) {
                throw new FormatException(
                        Code.UNSUPPORTED,
                        Text.printable(name) + " does not hold " + path
                                + ". The game's tables are in DataX/Libs/data0001.lib.");
            }
            tables = tables.with(path, content);
        }
        return tables;
    }

    /** A copy with the rows of a pattern, transition or landscape table laid over these. The content tells which. */
    public GameTables with(String fileName, byte[] content) {
        TableFile file = new TableFile(fileName, content, true);
        return new GameTables(
                overlay(patterns, file.patterns()),
                overlay(landscapes, file.landscapes()),
                file.transitions().orElse(transitions));
    }

    public Optional<PatternRow> pattern(String name) {
        return Optional.ofNullable(patterns.get(name));
    }

    public Optional<LandscapeRow> landscape(String name) {
        return Optional.ofNullable(landscapes.get(name));
    }

    public Collection<LandscapeRow> landscapes() {
        return landscapes.values();
    }

    /**
     * Returns a pattern's point type, which is "" if it has none, or nothing if the tables cannot tell. The game's tables and
     * the inferred ones name their groups differently, so a pattern is looked up in two tables of the same origin.
     */
    public Optional<String> pointType(String pattern) {
        PatternRow own = patterns.get(pattern);
        if (transitions != null && own != null && own.supplied()) {
            return Optional.of(transitions.pointType(own).orElse(""));
        }
        return inferred()
                .pattern(pattern)
                .map(row -> Inferred.TRANSITIONS.pointType(row).orElse(""));
    }

    /** Returns the textures that blend a point type into its neighbours. */
    public List<String> textures(String pointType) {
        return (transitions == null ? Inferred.TRANSITIONS : transitions)
                .textures()
                .getOrDefault(pointType, List.of());
    }

    /** One line that says which tables are the game's own. */
    public String describe() {
        return "Patterns: " + origin(patterns.values().stream().anyMatch(PatternRow::supplied))
                + ". Landscapes: " + origin(landscapes().stream().anyMatch(LandscapeRow::supplied))
                + ". Transitions: " + origin(transitions != null) + ".";
    }

    private static String origin(boolean supplied) {
        return supplied ? "the game's own" : "inferred from original maps";
    }

    private static <T> Map<String, T> overlay(Map<String, T> below, Map<String, T> above) {
        Map<String, T> rows = new HashMap<>(below);
        rows.putAll(above);
        return Collections.unmodifiableMap(rows);
    }

    /** Read at first use. */
    private static final class Inferred {
        static final GameTables TABLES = new GameTables(
                Collections.unmodifiableMap(read("pattern.ini").patterns()),
                Collections.unmodifiableMap(read("landscapes.ini").landscapes()),
                null);
        static final TransitionTable TRANSITIONS =
                read("transitions.ini").transitions().orElseThrow();

        private static TableFile read(String name) {
            try (InputStream in = GameTables.class.getResourceAsStream("/maps/inferred/" + name)) {
                return new TableFile(name, Objects.requireNonNull(in, name).readAllBytes(), false);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}

package org.datkeep.format.cultures.paint;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What stands on each brush's ground in the original maps, and how often. */
final class Flora {
    /** The sets are placed in this order, so that nothing grows where a stone or a tree is in the way. */
    enum Stage {
        ROCKS,
        TREES,
        SMALL
    }

    record Kind(String name, int valency) {}

    /** @param kinds each as often as its weight, so that a draw is one lookup */
    record Share(Stage stage, int per1000, List<Kind> kinds) {}

    private static final Map<String, List<Kind>> SETS = readSets();
    private static final Map<Brush, List<Share>> COVER = readCover();

    /** Landscapes of these logic types grow or lie in nature: trees, bushes, deposits, herbs and mushrooms. */
    private static final Set<Integer> NATURAL_TYPES = Set.of(4, 5, 6, 8, 9, 10, 11, 12, 15, 18, 21, 33, 36);

    private static final Pattern DECORATION = Pattern.compile(
            "(?i)(grass|fern|herb|schilf|waterlily|swamp|stones?|debris stones|tree debris|butterfly|(fx )?wave)\\b.*");

    private Flora() {}

    static List<Share> on(Brush brush, Stage stage) {
        return COVER.getOrDefault(brush, List.of()).stream()
                .filter(share -> share.stage == stage)
                .toList();
    }

    static List<Kind> set(String name) {
        return requireNonNull(SETS.get(name), name);
    }

    /** Tells whether paint may remove a landscape. Walls, chests, ruins and goods are the author's, and stay. */
    static boolean isNatural(String name, int logicType) {
        return NATURAL_TYPES.contains(logicType) || DECORATION.matcher(name).matches();
    }

    private static Map<String, List<Kind>> readSets() {
        Map<String, List<Kind>> sets = new HashMap<>();
        for (List<String> row : rows("sets.tsv")) {
            for (String valency : row.get(3).split(" ", -1)) {
                String[] parts = valency.split(":", -1);
                int copies = (Integer.parseInt(row.get(2)) * Integer.parseInt(parts[1]) + 5) / 10;
                sets.computeIfAbsent(row.get(0), set -> new ArrayList<>())
                        .addAll(Collections.nCopies(copies, new Kind(row.get(1), Integer.parseInt(parts[0]))));
            }
        }
        return sets;
    }

    private static Map<Brush, List<Share>> readCover() {
        Map<Brush, List<Share>> cover = new EnumMap<>(Brush.class);
        for (List<String> row : rows("cover.tsv")) {
            String set = row.get(1);
            Stage stage = set.matches("stone .*|iron|gold")
                    ? Stage.ROCKS
                    : set.startsWith("tree ") ? Stage.TREES : Stage.SMALL;
            cover.computeIfAbsent(
                            Brush.valueOf(row.get(0).toUpperCase(Locale.ROOT).replace(' ', '_')),
                            brush -> new ArrayList<>())
                    .add(new Share(stage, Integer.parseInt(row.get(2)), set(set)));
        }
        return cover;
    }

    private static List<List<String>> rows(String table) {
        try (InputStream in = requireNonNull(Flora.class.getResourceAsStream("/maps/inferred/" + table), table)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> List.of(line.split("\t", -1)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

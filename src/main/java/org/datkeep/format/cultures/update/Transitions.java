package org.datkeep.format.cultures.update;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.FormatException.Code;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.tables.GameTables;
import org.jspecify.annotations.Nullable;

/** Lays emt1 to emt4 so that higher-ranking ground fades over lower, as 99% of the original maps' transitions do. */
public final class Transitions {
    /** A set of point types is a mask of places in this list, so its highest bit is its highest rank. */
    private static final List<String> RISING_RANKS = List.of(
            "water",
            "water bright",
            "sand",
            "mud",
            "desertbrown a",
            "desertbrown b",
            "desertbrown c",
            "desertbrown",
            "desertbrown d",
            "concrete",
            "swamp",
            "mountain",
            "meadow dark",
            "meadow",
            "meadow megadark",
            "snow",
            "ice");
    /** The stored number for each mask of one or two corners. */
    private static final int[] CORNER_SET = {-1, 3, 4, 2, 5, 1, 0};

    private static final int MAX_NAMES = CulturesMap.NO_TRANSITION / CulturesMap.CORNER_SETS;

    private final CulturesMap map;
    private final GameTables tables;
    private final long seed;
    private final List<String> names;
    /** For each rank, the numbers of its one or two textures among the names. It is filled on first use. */
    private final int[] @Nullable [] textures = new int[RISING_RANKS.size()][];

    private Transitions(CulturesMap map, GameTables tables, long seed, List<String> names) {
        this.map = map;
        this.tables = tables;
        this.seed = seed;
        this.names = new ArrayList<>(names);
    }

    /** Replaces every transition. */
    static void regenerate(CulturesMap map, GameTables tables, long seed) {
        List<String> patterns = map.names(Section.PATTERN_NAMES);
        boolean[] used = NameLists.used(patterns.size(), map.words(Section.PATTERN_A), map.words(Section.PATTERN_B));
        for (int index = 0; index < used.length; index++) {
            if (used[index] && tables.pointType(patterns.get(index)).isEmpty()) {
                throw new FormatException(
                        Code.UNSUPPORTED,
                        "No table says how the pattern \"" + Text.printable(patterns.get(index))
                                + "\" blends. Check its spelling, or supply the game's pattern.cif and transitions.cif.");
            }
        }
        boolean[] all = new boolean[map.width() * map.height()];
        Arrays.fill(all, true);
        new Transitions(map, tables, seed, List.of()).layAround(all);
        NameLists.compactTransitions(map);
    }

    /** Replaces only the transitions of triangles that share a corner with one of these cells. */
    public static void mend(CulturesMap map, GameTables tables, long seed, boolean[] changedCells) {
        new Transitions(map, tables, seed, map.names(Section.TRANSITION_NAMES)).layAround(changedCells);
    }

    private void layAround(boolean[] changedCells) {
        List<String> patternNames = map.names(Section.PATTERN_NAMES);
        int[] typeOfPattern = new int[patternNames.size()];
        boolean[] isBorder = new boolean[patternNames.size()];
        for (int index = 0; index < typeOfPattern.length; index++) {
            int rank = tables.pointType(patternNames.get(index))
                    .map(RISING_RANKS::indexOf)
                    .orElse(-1);
            typeOfPattern[index] = rank < 0 ? 0 : 1 << rank;
            isBorder[index] = tables.pattern(patternNames.get(index))
                    .filter(row -> row.logicType() == 0)
                    .isPresent();
        }
        char[][] patterns = {map.words(Section.PATTERN_A), map.words(Section.PATTERN_B)};
        byte[][] layers = NameLists.TRANSITION_LAYERS.stream().map(map::bytes).toArray(byte[][]::new);
        // These are the point types around each macro vertex, also those just outside the map. The sign marks a change.
        int[] corners = new int[(map.width() + 2) * (map.height() + 1)];
        forEachTriangle((cell, side, first, second, third) -> {
            int type = typeOfPattern[patterns[side][cell]] | (changedCells[cell] ? Integer.MIN_VALUE : 0);
            corners[first] |= type;
            corners[second] |= type;
            corners[third] |= type;
        });
        forEachTriangle((cell, side, first, second, third) -> {
            if ((corners[first] | corners[second] | corners[third]) < 0) {
                layers[side][cell] = layers[side + 2][cell] = (byte) CulturesMap.NO_TRANSITION;
                if (!isBorder[patterns[side][cell]]) {
                    lay(cell, side, corners[first], corners[second], corners[third], layers);
                }
            }
        });
        if (!names.equals(map.names(Section.TRANSITION_NAMES))) {
            map.setNames(Section.TRANSITION_NAMES, names);
        }
    }

    private interface Triangle {
        void accept(int cell, int side, int firstCorner, int secondCorner, int thirdCorner);
    }

    private void forEachTriangle(Triangle action) {
        int stride = map.width() + 2;
        for (int j = 0, cell = 0; j < map.height(); j++) {
            for (int own = j * stride + 1; own < (j + 1) * stride - 1; own++, cell++) {
                int below = own + stride + (j & 1);
                action.accept(cell, 0, below, below - 1, own);
                action.accept(cell, 1, below, own + 1, own);
            }
        }
    }

    private void lay(int cell, int side, int first, int second, int third, byte[][] layers) {
        int left = (first | second | third) & Integer.MAX_VALUE;
        for (int layer = side; layer < layers.length; layer += 2) {
            int top = Integer.highestOneBit(left);
            if (top == 0 || (first & second & third & top) != 0) {
                return;
            }
            int rank = Integer.numberOfTrailingZeros(top);
            int[] choices = textures(rank);
            if (choices.length > 0) {
                int corners = ((first & top) | ((second & top) << 1) | ((third & top) << 2)) >> rank;
                // The choice depends only on the place, so that a change elsewhere leaves it alone.
                int texture =
                        choices[new SplittableRandom(seed * 0x1000193L + 4L * cell + layer).nextInt(choices.length)];
                layers[layer][cell] = (byte) (texture * CulturesMap.CORNER_SETS + CORNER_SET[corners]);
            }
            left -= top;
        }
    }

    private int[] textures(int rank) {
        int[] numbers = textures[rank];
        if (numbers == null) {
            numbers = textures[rank] = tables.textures(RISING_RANKS.get(rank)).stream()
                    .limit(2)
                    .mapToInt(this::numberOf)
                    .toArray();
        }
        return numbers;
    }

    private int numberOf(String texture) {
        int number = 0;
        while (number < names.size() && !names.get(number).equalsIgnoreCase(texture)) {
            number++;
        }
        if (number >= MAX_NAMES) {
            throw new FormatException(
                    Code.TOO_LARGE,
                    "The map's list of transitions is full. Update the map with the option to compact it.");
        }
        if (number == names.size()) {
            names.add(texture);
        }
        return number;
    }
}

package org.datkeep.format.cultures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What is at a micro vertex. The fields from {@code height} on describe a cell, and are null unless this is the
 * cell's macro vertex. A transition has an entry for each corner of its triangle, null where it leaves that bare.
 *
 * @param landscapePlayer -1 for none
 * @param walkable whether it is on a land continent and no landscape blocks walking
 * @param buildable whether the ground all around takes buildings and no landscape blocks building
 */
public record VertexInfo(
        int x,
        int y,
        @Nullable String landscapeName,
        int landscapeValency,
        int landscapePlayer,
        @Nullable String infrastructure,
        int fishes,
        int continent,
        boolean walkable,
        boolean buildable,
        int vehicleSize,
        int roughness,
        @Nullable Integer height,
        @Nullable String patternA,
        @Nullable String patternB,
        @Nullable List<@Nullable String> transitionUpperA,
        @Nullable List<@Nullable String> transitionUpperB,
        @Nullable List<@Nullable String> transitionLowerA,
        @Nullable List<@Nullable String> transitionLowerB,
        @Nullable Integer vertexcolor) {

    /** A bit for each corner that a transition covers. */
    private static final int[] CORNERS = {0b110, 0b101, 0b011, 0b001, 0b010, 0b100};

    public static VertexInfo at(CulturesMap map, int x, int y) {
        Grid grid = map.grid();
        if (!grid.contains(x, y)) {
            throw new IllegalArgumentException("(" + x + ", " + y + ") is outside the map, which runs from (0, 0) to ("
                    + (grid.microWidth() - 1) + ", " + (grid.microHeight() - 1) + ").");
        }
        int at = grid.index(x, y);
        int cell = grid.cell(x, y);
        boolean macro = Grid.isMacro(x, y);
        char landscape = map.words(Section.LANDSCAPE)[at];
        int continent = value(map, Section.CONTINENT, at);
        boolean walkable =
                map.continents().get(continent).type() == Continent.LAND && value(map, Section.WALK_BLOCK, at) == 0;
        return new VertexInfo(
                x,
                y,
                landscape == CulturesMap.NO_LANDSCAPE
                        ? null
                        : map.names(Section.LANDSCAPE_NAMES).get(landscape),
                value(map, Section.VALENCY, at),
                map.bytes(Section.OWNER)[at],
                overlay(value(map, Section.OVERLAY, at)),
                map.fish().stream()
                        .filter(swarm -> swarm.x() == x && swarm.y() == y)
                        .mapToInt(FishSwarm::fish)
                        .sum(),
                continent,
                walkable,
                value(map, Section.BUILD_BLOCK, at) == 0 && takesBuildings(map, x, y),
                value(map, Section.VEHICLE_SIZE, at),
                value(map, Section.ROUGHNESS, at),
                macro ? value(map, Section.HEIGHT, cell) : null,
                macro ? pattern(map, Section.PATTERN_A, cell) : null,
                macro ? pattern(map, Section.PATTERN_B, cell) : null,
                macro ? transition(map, Section.UPPER_A, cell) : null,
                macro ? transition(map, Section.UPPER_B, cell) : null,
                macro ? transition(map, Section.LOWER_A, cell) : null,
                macro ? transition(map, Section.LOWER_B, cell) : null,
                macro && map.has(Section.VERTEX_COLOUR) ? value(map, Section.VERTEX_COLOUR, cell) : null);
    }

    private static int value(CulturesMap map, Section section, int index) {
        return map.bytes(section)[index] & 0xFF;
    }

    private static String pattern(CulturesMap map, Section section, int cell) {
        return map.names(Section.PATTERN_NAMES).get(map.words(section)[cell]);
    }

    private static List<@Nullable String> transition(CulturesMap map, Section section, int cell) {
        int value = value(map, section, cell);
        List<@Nullable String> corners = new ArrayList<>();
        for (int corner = 0; corner < 3; corner++) {
            boolean covered = value != CulturesMap.NO_TRANSITION
                    && (CORNERS[value % CulturesMap.CORNER_SETS] & (1 << corner)) != 0;
            corners.add(
                    covered
                            ? map.names(Section.TRANSITION_NAMES)
                                    .get(value / CulturesMap.CORNER_SETS)
                                    .toLowerCase(Locale.ROOT)
                            : null);
        }
        return corners;
    }

    private static @Nullable String overlay(int bits) {
        return switch (Integer.highestOneBit(bits)) {
            case 4 -> "overlay road 1";
            case 8 -> "overlay road 2";
            case 16 -> "overlay house 1";
            case 32 -> "overlay house 2";
            default -> null;
        };
    }

    private static boolean takesBuildings(CulturesMap map, int x, int y) {
        int[] triangles = new int[Grid.MAX_TOUCHING];
        return Arrays.stream(triangles, 0, map.grid().touching(x, y, triangles))
                .map(triangle -> value(map, triangle % 2 == 0 ? Section.GROUND_A : Section.GROUND_B, triangle / 2))
                .allMatch(CulturesMap::takesBuildings);
    }
}

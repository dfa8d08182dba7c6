package org.datkeep.format.cultures.files;

import java.util.Set;
import java.util.function.IntPredicate;
import org.datkeep.format.cultures.CrossReferences;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Section;

/** The values that mean something in an array, and the reason to give for any other. */
record PixelRange(IntPredicate values, String reason) {
    private static final int NONE = -1;
    private static final int NO_OWNER = 0xFF;
    private static final Set<Integer> OVERLAYS = Set.of(0, 4, 8, 16, 32);

    static PixelRange of(CulturesMap map, Section section) {
        return switch (section) {
            case GROUND_A, GROUND_B -> upTo(CrossReferences.GROUND_TYPES - 1, "ground type");
            case VEHICLE_SIZE -> upTo(CrossReferences.LARGEST_VEHICLE, "vehicle size");
            case ROUGHNESS -> upTo(CrossReferences.ROUGHEST, "roughness");
            case CONTINENT -> upTo(map.continents().size() - 1, "continent in laco.csv");
            case TRAVEL -> upTo((1 << Grid.DIRECTIONS) - 1, "sum of directions");
            case ROAD_OVERLAY -> upTo(3, "sum of triangles");
            case WALK_BLOCK, BUILD_BLOCK, ROAD, SECTOR_POINT ->
                new PixelRange(value -> value <= 1, "this picture holds only 0 for no and 1 for yes");
            case ZEROS -> new PixelRange(value -> value == 0, "this picture holds only 0");
            case OVERLAY -> new PixelRange(OVERLAYS::contains, "an overlay is 4, 8, 16 or 32 (0 stands for none)");
            case OWNER ->
                new PixelRange(
                        value -> value <= Byte.MAX_VALUE || value == NO_OWNER,
                        "the highest player is 127 (255 stands for none)");
            case PATTERN_A, PATTERN_B -> into(map, Section.PATTERN_NAMES, 1, NONE);
            case UPPER_A, UPPER_B, LOWER_A, LOWER_B ->
                into(map, Section.TRANSITION_NAMES, CulturesMap.CORNER_SETS, CulturesMap.NO_TRANSITION);
            case LANDSCAPE -> into(map, Section.LANDSCAPE_NAMES, 1, CulturesMap.NO_LANDSCAPE);
            // The landscape types come from the game's tables, which a visitor may have extended.
            case HEIGHT, VALENCY, BRIGHTNESS, VERTEX_COLOUR, ATTACH_OFFSET, LANDSCAPE_TYPE ->
                upTo(Character.MAX_VALUE, "value");
            default -> throw new IllegalArgumentException(section + " is no array");
        };
    }

    private static PixelRange upTo(int highest, String what) {
        return new PixelRange(value -> value <= highest, "the highest " + what + " is " + highest);
    }

    private static PixelRange into(CulturesMap map, Section list, int valuesPerName, int nothing) {
        int count = valuesPerName * map.names(list).size();
        String reason = Parts.fileName(list) + (count == 0 ? " is empty" : " has names only for 0 to " + (count - 1));
        return new PixelRange(
                value -> value < count || value == nothing,
                reason + (nothing == NONE ? "" : " (" + nothing + " stands for none)"));
    }
}

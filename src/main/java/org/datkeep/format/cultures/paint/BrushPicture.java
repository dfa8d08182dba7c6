package org.datkeep.format.cultures.paint;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.text.MapInfo;
import org.datkeep.format.png.PngEncoder;
import org.jspecify.annotations.Nullable;

/** Finds the brush that each cell of a map looks like. Repainting changes only the cells whose brush differs from it. */
final class BrushPicture {
    /** A cell is drawn this many pixels wide and high, which is nearly the game's 68 to 38. */
    private static final int WIDE = 7, HIGH = 4;

    /** A cell is a wood or a deposit if it and its eight neighbours hold this many trees or pieces. */
    private static final int WOOD = 3, DEPOSIT = 2;

    private BrushPicture() {}

    static Brush[] of(Terrain terrain) {
        @Nullable Brush[] standing = standing(terrain);
        Hexes cells = terrain.cells;
        Brush[] brushes = new Brush[cells.size()];
        int[] counts = new int[Brush.ALL.size()];
        for (int j = 0, cell = 0; j < cells.height(); j++) {
            for (int i = 0; i < cells.width(); i++, cell++) {
                Soil soil = terrain.soils[cell];
                Arrays.fill(counts, 0);
                for (int y = Math.max(0, 2 * j - 2); y < Math.min(2 * cells.height(), 2 * j + 4); y++) {
                    for (int x = Math.max(0, 2 * i - 2); x < Math.min(2 * cells.width(), 2 * i + 4); x++) {
                        Brush brush = standing[terrain.grid.index(x, y)];
                        if (brush != null) {
                            counts[brush.number()]++;
                        }
                    }
                }
                brushes[cell] = brush(soil, counts);
            }
        }
        // The frame has no ground, so it continues what lies inside it.
        for (int j = 0, cell = 0; j < cells.height(); j++) {
            for (int i = 0; i < cells.width(); i++, cell++) {
                if (terrain.soils[cell] == Soil.VOID && terrain.isFrame(i, j)) {
                    brushes[cell] = brushes[inside(j, cells.height()) * cells.width() + inside(i, cells.width())];
                }
            }
        }
        return brushes;
    }

    private static int inside(int at, int side) {
        return Math.max(Math.min(Terrain.FRAME, side - 1), Math.min(at, side - 1 - Terrain.FRAME));
    }

    /** Returns the brush that would have put each vertex's tree or deposit there. */
    private static @Nullable Brush[] standing(Terrain terrain) {
        char[] landscapes = terrain.map.words(Section.LANDSCAPE);
        byte[] types = terrain.map.bytes(Section.LANDSCAPE_TYPE);
        List<String> names = terrain.map.names(Section.LANDSCAPE_NAMES);
        @Nullable Brush[] standing = new Brush[landscapes.length];
        for (int vertex = 0; vertex < standing.length; vertex++) {
            if (landscapes[vertex] != CulturesMap.NO_LANDSCAPE) {
                standing[vertex] = switch (types[vertex]) {
                    case StartReach.TREE ->
                        names.get(landscapes[vertex]).regionMatches(true, 0, "palm", 0, 4)
                                ? Brush.PALM_GROVE
                                : Brush.FOREST;
                    case StartReach.CLAY -> Brush.CLAY;
                    case StartReach.STONE -> Brush.STONE;
                    case StartReach.IRON -> Brush.IRON;
                    case StartReach.GOLD -> Brush.GOLD;
                    default -> null;
                };
            }
        }
        return standing;
    }

    private static Brush brush(Soil soil, int[] counts) {
        Brush bare = switch (soil) {
            case WATER, VOID -> Brush.SEA;
            case SHALLOWS -> Brush.SHALLOW_WATER;
            case LAVA -> Brush.LAVA;
            case SWAMP -> Brush.SWAMP;
            case BEACH -> Brush.BEACH;
            case PLASTER, MUD, DESERT_A, DESERT_B, DESERT_C, DESERT_D, STONY_DESERT -> Brush.DESERT;
            case MOUNTAIN -> Brush.MOUNTAIN;
            case MEADOW -> Brush.MEADOW;
            case DARK_MEADOW, DARKEST_MEADOW -> Brush.DARK_MEADOW;
            case SNOW, FIRM_SNOW -> Brush.SNOW;
            case ICE -> Brush.ICE;
        };
        if (bare.soil.isWet() || bare == Brush.LAVA) {
            return bare;
        }
        // A single piece is enough on the ground that goes with it, so that a painted patch comes back without holes.
        int gold = counts[Brush.GOLD.number()], iron = counts[Brush.IRON.number()];
        int palms = counts[Brush.PALM_GROVE.number()], trees = counts[Brush.FOREST.number()];
        if (gold + iron >= 2 * DEPOSIT) {
            return gold > iron ? Brush.GOLD : Brush.IRON;
        } else if (counts[Brush.CLAY.number()] >= (soil == Soil.MUD ? 1 : 2 * DEPOSIT)) {
            return Brush.CLAY;
        } else if (trees + palms >= (soil == Soil.DARKEST_MEADOW ? 1 : WOOD)) {
            return bare == Brush.SNOW || bare == Brush.ICE
                    ? Brush.SNOWY_FOREST
                    : palms > trees ? Brush.PALM_GROVE : Brush.FOREST;
        } else if (soil != Soil.MOUNTAIN
                && counts[Brush.STONE.number()] >= (soil == Soil.STONY_DESERT ? 1 : 2 * DEPOSIT)) {
            return Brush.STONE;
        }
        return bare;
    }

    /** Returns the cells that show the players' starts. */
    static BitSet starts(Grid grid, MapInfo info) {
        BitSet marked = new BitSet();
        StartReach.places(info)
                .values()
                .forEach(start ->
                        Hexes.cells(grid).around(start.x() / 2, start.y() / 2, 1, (cell, steps) -> marked.set(cell)));
        return marked;
    }

    static byte[] png(CulturesMap map, MapInfo info) {
        Brush[] brushes = of(new Terrain(map));
        BitSet starts = starts(map.grid(), info);
        PngEncoder encoder = new PngEncoder(WIDE * map.width(), HIGH * map.height());
        int[] row = new int[WIDE * map.width()];
        for (int j = 0, cell = 0; j < map.height(); j++) {
            for (int i = 0; i < map.width(); i++, cell++) {
                Arrays.fill(row, WIDE * i, WIDE * (i + 1), (starts.get(cell) ? Brush.START : brushes[cell]).rgb());
            }
            for (int line = 0; line < HIGH; line++) {
                encoder.write(row, 1);
            }
        }
        return encoder.finish();
    }
}

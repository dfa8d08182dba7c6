package org.datkeep.format.cultures.paint;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Section;
import org.jspecify.annotations.Nullable;

/** The ground of a map as a painter sees it: a soil for each triangle, and one for each cell's own vertex. */
final class Terrain {
    /** Every map has this many rings of cells as its frame. */
    static final int FRAME = 2;

    final CulturesMap map;
    final Grid grid;
    final Hexes cells;
    final Hexes vertices;
    /** The {@link Soil#bit} of each triangle, by its number in the {@link Grid}. */
    private final int[] triangles;
    /** A cell's vertex has the highest soil that touches it. */
    final Soil[] soils;

    Terrain(CulturesMap map) {
        this.map = map;
        grid = map.grid();
        cells = Hexes.cells(grid);
        vertices = Hexes.vertices(grid);
        triangles = new int[2 * cells.size()];
        List<String> names = map.names(Section.PATTERN_NAMES);
        @Nullable Soil[] byName = new Soil[names.size()];
        for (int side = 0; side < 2; side++) {
            char[] patterns = map.words(side == 0 ? Section.PATTERN_A : Section.PATTERN_B);
            byte[] types = map.bytes(side == 0 ? Section.GROUND_A : Section.GROUND_B);
            for (int cell = 0; cell < patterns.length; cell++) {
                Soil soil = byName[patterns[cell]];
                if (soil == null) {
                    soil = byName[patterns[cell]] = Soil.of(names.get(patterns[cell]), types[cell] & 0xFF);
                }
                triangles[2 * cell + side] = soil.bit();
            }
        }
        soils = new Soil[cells.size()];
        int[] masks = new int[vertices.width()];
        for (int j = 0, cell = 0; j < grid.height(); j++) {
            Arrays.fill(masks, 0);
            soilsAlong(Grid.macroY(j), j & 1, masks, 0);
            for (int i = 0; i < grid.width(); i++) {
                int real = masks[Grid.macroX(i, j)] & ~Soil.VOID.bit();
                soils[cell++] = real == 0 ? Soil.VOID : Soil.ALL.get(31 - Integer.numberOfLeadingZeros(real));
            }
        }
    }

    /** Adds the soils that touch each vertex of a row to its set, for the even or the odd vertices. */
    private void soilsAlong(int y, int parity, int[] masks, int row) {
        int[] around = new int[Grid.MAX_TOUCHING];
        // Away from the map's sides, the next vertex has the same triangles, two numbers further on.
        for (int x = parity, end; x < vertices.width(); x = end) {
            end = x < 2 || x >= vertices.width() - 2 ? x + 2 : vertices.width() - 2 + parity;
            int count = grid.touching(x, y, around);
            for (int k = 0; k < count; k += 2) {
                int one = around[k] - row - x, other = around[Math.min(k + 1, count - 1)] - row - x;
                for (int at = row + x; at < row + end; at += 2) {
                    masks[at] |= triangles[at + one] | triangles[at + other];
                }
            }
        }
    }

    /** Returns the set of soils that touch each micro vertex. */
    int[] soilsAtVertices() {
        int[] masks = new int[vertices.size()];
        for (int y = 0; y < vertices.height(); y++) {
            soilsAlong(y, 0, masks, y * vertices.width());
            soilsAlong(y, 1, masks, y * vertices.width());
        }
        return masks;
    }

    boolean isFrame(int i, int j) {
        return i < FRAME || j < FRAME || i >= grid.width() - FRAME || j >= grid.height() - FRAME;
    }

    /**
     * Gives the painted cells their soils, turns sea near new shores into shallows, and lays the tiles that change.
     *
     * @param painted null for each cell that stays
     * @return for each cell, whether one of its triangles changed
     */
    boolean[] lay(@Nullable Brush[] painted) {
        boolean[] changed = new boolean[cells.size()];
        boolean[] shore = new boolean[cells.size()];
        for (int cell = 0; cell < changed.length; cell++) {
            Brush brush = painted[cell];
            if (brush != null) {
                shore[cell] = brush.soil.isWet() || soils[cell].isWet();
                soils[cell] = brush.soil;
                changed[cell] = true;
            }
        }
        byte[] toShore = cells.stepsTo(cell -> shore[cell], 3);
        byte[] toLand = cells.stepsTo(cell -> (soils[cell].bit() & Soil.DRY) != 0, 3);
        for (int cell = 0; cell < changed.length; cell++) {
            if (soils[cell] == Soil.WATER && toLand[cell] <= 2 && toShore[cell] <= 2) {
                soils[cell] = Soil.SHALLOWS;
                changed[cell] = true;
            }
        }
        return layTiles(changed);
    }

    private boolean[] layTiles(boolean[] changed) {
        NameIndex names = new NameIndex(map, Section.PATTERN_NAMES);
        int[][] tiles = new int[Soil.ALL.size()][];
        Arrays.setAll(
                tiles,
                soil -> IntStream.generate(() -> -1)
                        .limit(Soil.ALL.get(soil).tiles())
                        .toArray());
        char[][] patterns = {map.words(Section.PATTERN_A), map.words(Section.PATTERN_B)};
        boolean[] laid = new boolean[cells.size()];
        for (int j = FRAME; j < grid.height() - FRAME; j++) {
            for (int i = FRAME; i < grid.width() - FRAME; i++) {
                int cell = j * grid.width() + i, below = cell + grid.width() + (j & 1);
                for (int side = 0; side < 2; side++) {
                    int third = side == 0 ? below - 1 : cell + 1;
                    if (!changed[cell] && !changed[below] && !changed[third]) {
                        continue;
                    }
                    Soil soil = lower(soils[cell], lower(soils[below], soils[third]));
                    if (soil.bit() != triangles[2 * cell + side]) {
                        int[] known = tiles[soil.rank()];
                        int tile = soil.tileAt(i, j);
                        if (known[tile] < 0) {
                            known[tile] = names.of(soil.tileName(tile));
                        }
                        patterns[side][cell] = (char) known[tile];
                        triangles[2 * cell + side] = soil.bit();
                        laid[cell] = true;
                    }
                }
            }
        }
        names.store();
        return laid;
    }

    private static Soil lower(Soil one, Soil other) {
        return one.rank() < other.rank() ? one : other;
    }
}

package org.datkeep.format.cultures.derive;

import java.util.Set;
import org.datkeep.format.binary.EightBytes;
import org.datkeep.format.cultures.Continent;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Section;

/** lmms: the number of steps to the nearest vertex that is too tight for any vehicle. */
final class VehicleSizes implements Derivation {
    private static final byte LARGEST = 7;

    @Override
    public Set<Section> inputs() {
        return Set.of(
                Section.GROUND_A,
                Section.GROUND_B,
                Section.CONTINENT,
                Section.CONTINENTS,
                Section.TRAVEL,
                Section.WALK_BLOCK);
    }

    @Override
    public Set<Section> outputs() {
        return Set.of(Section.VEHICLE_SIZE);
    }

    @Override
    public void derive(CulturesMap map) {
        byte[] sizes = roomyVertices(map);
        sweep(map.grid(), sizes, 1);
        sweep(map.grid(), sizes, -1);
        map.setBytes(Section.VEHICLE_SIZE, sizes);
    }

    /** 0 on tight vertices and the largest size on the others. */
    private static byte[] roomyVertices(CulturesMap map) {
        Grid grid = map.grid();
        VertexClasses ground = new VertexClasses(map);
        int[] types = Continents.typesByNumber(map);
        byte[] continents = map.bytes(Section.CONTINENT);
        byte[] travel = map.bytes(Section.TRAVEL);
        byte[] blocked = map.bytes(Section.WALK_BLOCK);
        byte[] sizes = new byte[continents.length];
        for (int y = 0; y < grid.microHeight(); y++) {
            for (int x = 0, at = grid.index(0, y); x < grid.microWidth(); x++, at++) {
                if (travel[at] == Travel.EVERY_DIRECTION
                        && blocked[at] == 0
                        && types[continents[at] & 0xFF] != Continent.VOID
                        && ground.touchesOnlyLandOrOnlyWater(at)
                        && isClearAround(grid, x, y, continents, blocked)) {
                    sizes[at] = LARGEST;
                }
            }
        }
        return sizes;
    }

    private static boolean isClearAround(Grid grid, int x, int y, byte[] continents, byte[] blocked) {
        int at = grid.index(x, y);
        int own = continents[at];
        int width = grid.microWidth();
        if (x > 0 && y > 0 && x < width - 1 && y < grid.microHeight() - 1) {
            int up = at - width - 1 + (y & 1);
            int down = up + 2 * width;
            return (blocked[at - 1]
                                    | blocked[at + 1]
                                    | blocked[up]
                                    | blocked[up + 1]
                                    | blocked[down]
                                    | blocked[down + 1])
                            == 0
                    && continents[at - 1] == own
                    && continents[at + 1] == own
                    && continents[up] == own
                    && continents[up + 1] == own
                    && continents[down] == own
                    && continents[down + 1] == own;
        }
        int obstacles = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int next = grid.neighbour(x, y, direction);
            if (next != Grid.OUTSIDE) {
                obstacles |= blocked[next] | (continents[next] ^ own);
            }
        }
        return obstacles == 0;
    }

    /** Carries distances down and right (step 1) or up and left (step -1). On this lattice, one of each is exact. */
    private static void sweep(Grid grid, byte[] sizes, int step) {
        int width = grid.microWidth();
        int height = grid.microHeight();
        for (int y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step) {
            int row = y * width;
            if (grid.contains(0, y - step)) {
                int behind = row - step * width;
                int odd = y & 1;
                EightBytes.limit(sizes, row, behind, width);
                EightBytes.limit(sizes, row + 1 - odd, behind + odd, width - 1);
            }
            int size = LARGEST;
            for (int n = 0, at = step > 0 ? row : row + width - 1; n < width; n++, at += step) {
                size = Math.min(sizes[at], size + 1);
                sizes[at] = (byte) size;
            }
        }
    }
}

package org.datkeep.format.cultures.derive;

import java.util.Set;
import org.datkeep.format.binary.EightBytes;
import org.datkeep.format.cultures.Continent;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Section;

/** lmtw: a bit for each direction in which a step stays on land or stays on water, away from the map's frame. */
final class Travel implements Derivation {
    static final int EVERY_DIRECTION = (1 << Grid.DIRECTIONS) - 1;
    private static final int FRAME = 4;
    /** The frame follows the sides of the triangles, so it shifts with y mod 4. */
    private static final int[] FRAME_SHIFT = {0, -1, 1, 0};

    @Override
    public Set<Section> inputs() {
        return Set.of(Section.GROUND_A, Section.GROUND_B);
    }

    @Override
    public Set<Section> outputs() {
        return Set.of(Section.TRAVEL);
    }

    @Override
    public void derive(CulturesMap map) {
        Grid grid = map.grid();
        int width = grid.microWidth();
        VertexClasses ground = new VertexClasses(map);
        byte[] classes = insideFrame(grid, ground.toArray());
        byte[] travel = new byte[classes.length];
        Shore shore = new Shore(map);
        for (int y = FRAME; y < grid.microHeight() - FRAME && width > 2 * FRAME; y++) {
            int up = Grid.neighbourX(0, y, 4) - width;
            int down = up + 2 * width;
            // A row's last eight may reach into the next row, which is written later or is all frame.
            for (int at = y * width; at < (y + 1) * width; at += 8) {
                long own = EightBytes.get(classes, at);
                long bits = same(classes, at + 1, own)
                        | same(classes, at + down + 1, own) << 1
                        | same(classes, at + down, own) << 2
                        | same(classes, at - 1, own) << 3
                        | same(classes, at + up, own) << 4
                        | same(classes, at + up + 1, own) << 5;
                EightBytes.set(travel, at, bits & ~(0xFF * EightBytes.equal(own, Continent.VOID)));
            }
            for (int x = 0, at = y * width; x < width; x++, at++) {
                if (!ground.touchesOnlyLandOrOnlyWater(at) && travel[at] != 0) {
                    travel[at] &= (byte) shore.landEdges(x, y);
                }
            }
        }
        map.setBytes(Section.TRAVEL, travel);
    }

    private static long same(byte[] classes, int at, long own) {
        return EightBytes.equal(EightBytes.get(classes, at), own);
    }

    private static byte[] insideFrame(Grid grid, byte[] classes) {
        byte[] inside = new byte[classes.length];
        int length = grid.microWidth() - 2 * FRAME;
        for (int y = FRAME; y < grid.microHeight() - FRAME && length > 0; y++) {
            int first = grid.index(FRAME + FRAME_SHIFT[y & 3], y);
            System.arraycopy(classes, first, inside, first, length);
        }
        return inside;
    }

    /** Two vertices on a shore are both land, and yet the edge between them may cross water. */
    private static final class Shore {
        private final Grid grid;
        private final byte[][] types;
        private final int[] here = new int[Grid.MAX_TOUCHING];
        private final int[] there = new int[Grid.MAX_TOUCHING];

        Shore(CulturesMap map) {
            grid = map.grid();
            types = new byte[][] {map.bytes(Section.GROUND_A), map.bytes(Section.GROUND_B)};
        }

        int landEdges(int x, int y) {
            int land = 0;
            for (int k = 0, count = grid.touching(x, y, here); k < count; k++) {
                if (Ground.classOf(types[here[k] & 1][here[k] >> 1]) == Continent.LAND) {
                    here[land++] = here[k];
                }
            }
            int bits = 0;
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int count = grid.touching(Grid.neighbourX(x, y, direction), Grid.neighbourY(y, direction), there);
                for (int k = 0; k < count; k++) {
                    for (int own = 0; own < land; own++) {
                        bits |= here[own] == there[k] ? 1 << direction : 0;
                    }
                }
            }
            return bits;
        }
    }
}

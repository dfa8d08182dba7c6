package org.datkeep.format.cultures.update;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.derive.Derivation;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.tables.LandscapeRow;
import org.datkeep.format.cultures.tables.Strip;

/**
 * lmwb or lmbb: the vertices that landscapes block for walking, or for building.
 *
 * @param editsOnly keep the stored section wherever the landscapes look unchanged
 */
record Blocks(Section section, Landscapes landscapes, GameTables tables, boolean editsOnly) implements Derivation {
    /** How far the block areas of nearly all landscapes reach, in vertices. */
    private static final int REACH = 14;

    @Override
    public Set<Section> inputs() {
        return Set.of(Section.LANDSCAPE_NAMES, Section.LANDSCAPE, Section.VALENCY);
    }

    @Override
    public Set<Section> outputs() {
        return Set.of(section);
    }

    @Override
    public void derive(CulturesMap map) {
        byte[] stored = map.bytes(section);
        byte[] blocks = cover(map, false);
        BitSet doubtful = nearUnknownLandscapes(map);
        if (editsOnly && !Arrays.equals(blocks, stored)) {
            byte[] derived = blocks;
            byte[] kept = stored.clone();
            new LandscapeEdits(map, this, cover(map, true), doubtful)
                    .find().stream().forEach(vertex -> kept[vertex] = derived[vertex]);
            blocks = kept;
        } else {
            for (int vertex = doubtful.nextSetBit(0); vertex >= 0; vertex = doubtful.nextSetBit(vertex + 1)) {
                blocks[vertex] |= (byte) (stored[vertex] == 0 ? 0 : 1);
            }
        }
        map.setBytes(section, blocks);
    }

    List<Strip> area(LandscapeRow row) {
        return section == Section.WALK_BLOCK ? row.walkBlock() : row.buildBlock();
    }

    /** How many landscapes block each vertex: 0, 1, or if they are counted, 2 for more. */
    private byte[] cover(CulturesMap map, boolean counted) {
        int columns = map.grid().microWidth();
        int rows = map.grid().microHeight();
        char[] placed = map.words(Section.LANDSCAPE);
        byte[] valencies = map.bytes(Section.VALENCY);
        Strip[][] areas = landscapes.areas(this::area);
        byte[] cover = new byte[placed.length];
        // Strips of one landscape may overlap, and must count once.
        int[] lastBlocker = new int[counted ? placed.length : 0];
        for (int vertex : landscapes.vertices) {
            Strip[] area = areas[placed[vertex]];
            if (area.length == 0) {
                continue;
            }
            int y = vertex / columns;
            int x = vertex - y * columns;
            for (Strip strip : area) {
                int row = y + strip.dy();
                if (strip.valency() <= (valencies[vertex] & 0xFF) && row >= 0 && row < rows) {
                    int first = strip.firstColumn(x, y);
                    int end = row * columns + Math.min(columns, first + strip.length());
                    for (int at = row * columns + Math.max(0, first); at < end; at++) {
                        if (counted) {
                            cover[at] = (byte) (cover[at] == 0 ? 1 : lastBlocker[at] == vertex ? cover[at] : 2);
                            lastBlocker[at] = vertex;
                        } else {
                            cover[at] = 1;
                        }
                    }
                }
            }
        }
        return cover;
    }

    /** Here a stored block may belong to a landscape whose area no table has. */
    private BitSet nearUnknownLandscapes(CulturesMap map) {
        Grid grid = map.grid();
        char[] placed = map.words(Section.LANDSCAPE);
        BitSet near = new BitSet();
        for (int vertex : landscapes.vertices) {
            if (landscapes.unknown[placed[vertex]]) {
                int x = vertex % grid.microWidth();
                int y = vertex / grid.microWidth();
                for (int row = Math.max(0, y - REACH); row < Math.min(grid.microHeight(), y + REACH + 1); row++) {
                    near.set(
                            grid.index(Math.max(0, x - REACH), row),
                            grid.index(Math.min(grid.microWidth(), x + REACH + 1), row));
                }
            }
        }
        return near;
    }
}

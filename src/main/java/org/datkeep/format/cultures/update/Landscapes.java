package org.datkeep.format.cultures.update;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.FormatException.Code;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.tables.LandscapeRow;
import org.datkeep.format.cultures.tables.Strip;

/** The landscapes of one map before its update: where they stand, and a table row for each name. */
final class Landscapes {
    /** Bounds the time that a crowded map with huge areas can take. */
    private static final long MAX_COVERED = 400_000_000;

    private static final int MAX_INFERRED_STRIPS = 512;

    /** The vertices that have a landscape, in raster order. */
    final int[] vertices;
    /** By a name's index, as are the next. */
    final LandscapeRow[] rows;
    /** In use but in no table: the row is read off the map, and has no block areas. */
    final boolean[] unknown;
    /** lmlt as stored, which tells what stood where before any edit. */
    final byte[] storedTypes;

    private final List<String> names;
    private final int[] placements;

    Landscapes(CulturesMap map, GameTables tables) {
        names = map.names(Section.LANDSCAPE_NAMES);
        storedTypes = map.bytes(Section.LANDSCAPE_TYPE);
        placements = new int[names.size()];
        vertices = new int[map.landscapeCount()];
        char[] placed = map.words(Section.LANDSCAPE);
        for (int vertex = 0, count = 0; count < vertices.length; vertex++) {
            // Only the "none" carries into bit 16. A branch here would be mispredicted in every forest.
            vertices[count] = vertex;
            count += 1 - ((placed[vertex] + 1) >> 16);
        }
        for (int vertex : vertices) {
            placements[placed[vertex]]++;
        }
        rows = new LandscapeRow[names.size()];
        unknown = new boolean[names.size()];
        LandscapeRow blank = new LandscapeRow(0, List.of(), List.of(), List.of(), false);
        for (int name = 0; name < rows.length; name++) {
            Optional<LandscapeRow> row = tables.landscape(names.get(name));
            rows[name] = row.orElse(blank);
            unknown[name] = row.isEmpty() && placements[name] > 0;
        }
        if (!unknownNames().isEmpty()) {
            infer(map);
        }
    }

    List<String> unknownNames() {
        return IntStream.range(0, rows.length)
                .filter(name -> unknown[name])
                .mapToObj(names::get)
                .distinct()
                .sorted()
                .toList();
    }

    /** Whether the user's table has every landscape in use, so that the block areas are exact. */
    boolean allSupplied() {
        return IntStream.range(0, rows.length).allMatch(name -> placements[name] == 0 || rows[name].supplied());
    }

    /** One kind of area for each name. Refuses a map on which laying them all out would take too long. */
    Strip[][] areas(Function<LandscapeRow, List<Strip>> kind) {
        Strip[][] areas = new Strip[rows.length][];
        long covered = 0;
        for (int name = 0; name < rows.length; name++) {
            areas[name] = placements[name] == 0
                    ? new Strip[0]
                    : kind.apply(rows[name]).toArray(new Strip[0]);
            for (Strip strip : areas[name]) {
                covered += (strip.length() + 1L) * placements[name];
            }
        }
        if (covered > MAX_COVERED) {
            throw new FormatException(
                    Code.TOO_LARGE, "The areas of this map's landscapes add up to more than 400 million vertices.");
        }
        return areas;
    }

    private void infer(CulturesMap map) {
        Votes votes = new Votes();
        votes.count(map.words(Section.LANDSCAPE), storedTypes, unknown);
        Map<Integer, Set<Strip>> attached = storedAttachAreas(map);
        for (int name = 0; name < rows.length; name++) {
            if (unknown[name]) {
                List<Strip> attach = List.copyOf(attached.getOrDefault(name, Set.of()));
                rows[name] = new LandscapeRow(votes.winner(name, 1), List.of(), List.of(), attach, false);
            }
        }
    }

    /** Each stored attach point leads back to its landscape. */
    private Map<Integer, Set<Strip>> storedAttachAreas(CulturesMap map) {
        Grid grid = map.grid();
        char[] placed = map.words(Section.LANDSCAPE);
        char[] ways = map.words(Section.ATTACH_OFFSET);
        Map<Integer, Set<Strip>> areas = new HashMap<>();
        for (int vertex = 0; vertex < ways.length; vertex++) {
            if (ways[vertex] != 0) {
                int dx = -(byte) ways[vertex];
                int dy = -(byte) (ways[vertex] >> 8);
                int x = vertex % grid.microWidth() - dx;
                int y = vertex / grid.microWidth() - dy;
                int name = grid.contains(x, y) ? placed[grid.index(x, y)] : CulturesMap.NO_LANDSCAPE;
                if (name != CulturesMap.NO_LANDSCAPE && unknown[name]) {
                    Set<Strip> area = areas.computeIfAbsent(name, key -> new HashSet<>());
                    if (area.size() < MAX_INFERRED_STRIPS) {
                        area.add(new Strip(0, dx - (y & dy & 1), dy, 1));
                    }
                }
            }
        }
        return areas;
    }
}

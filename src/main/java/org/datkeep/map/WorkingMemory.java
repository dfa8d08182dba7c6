package org.datkeep.map;

import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.SectionInfo;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.cultures.paint.Painting;
import org.datkeep.format.cultures.picture.MapPicture;

/** The bytes that work on a map needs beside the map itself, which takes 82 a cell. The figures are measured peaks. */
public final class WorkingMemory {
    private static final long PAINTED_BYTES_PER_CELL = 32;

    private WorkingMemory() {}

    /** The ground's colours at every vertex, and the compressed picture as it grows. */
    public static long picture(CulturesMap map, MapPicture.Size size) {
        return picture(map.grid(), size);
    }

    public static long picture(Grid grid, MapPicture.Size size) {
        return 52 * cells(grid)
                + 2L * size.width(grid.width(), grid.height()) * size.height(grid.width(), grid.height());
    }

    /** Each vertex's brush, and the compressed picture as it grows. */
    public static long brushes(CulturesMap map) {
        return 40 * cells(map);
    }

    /**
     * A painting, and then the work on its result. By then only the painted map and the derived one are left.
     *
     * @param afterwards the bytes for drawing or writing the result
     */
    public static long painting(Grid grid, long afterwards) {
        return Math.max(Painting.workingBytes(grid), 2 * 82 * cells(grid) + afterwards);
    }

    /** A second map, and one derivation's arrays. */
    public static long update(CulturesMap map) {
        return 100 * cells(map);
    }

    /** The encoder's arrays, and the result: in sections, joined, and in an archive. */
    public static long writing(MapPackage file) {
        long written =
                file.parsed().sections().stream().mapToLong(SectionInfo::bytes).sum();
        return 24 * cells(file.map()) + 3 * written;
    }

    /** The same for a painted map, whose file has no size yet. */
    public static long writing(Grid grid) {
        return (24 + 3 * PAINTED_BYTES_PER_CELL) * cells(grid);
    }

    private static long cells(CulturesMap map) {
        return cells(map.grid());
    }

    private static long cells(Grid grid) {
        return (long) grid.width() * grid.height();
    }
}

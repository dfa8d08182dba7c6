package org.datkeep.format.cultures.paint;

import org.datkeep.format.binary.FormatException;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.MapParser;
import org.datkeep.format.png.PngHeader;
import org.jspecify.annotations.Nullable;

/**
 * What a person painted. Each picture is a PNG of any size, and covers the whole map.
 *
 * @param picture in the colours of the {@link Brush}es. Where it is transparent, a new map has sea and an existing one stays
 * @param heights in grey, with white the highest. Where it is transparent or missing, the heights follow from the ground
 * @param seed decides the bumps of the ground, and where each plant stands
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Sketch(byte[] picture, byte @Nullable [] heights, long seed) {
    public static final int MIN_CELLS_PER_SIDE = 20;
    public static final int MAX_PIXELS_PER_SIDE = 8192;
    public static final int MAX_PIXELS = 8192 * 4096;

    /** The game draws a cell 68 pixels wide and 38 high. */
    private static final double CELL_SHAPE = 68.0 / 38;

    private static final int USUAL_SIDE = 120;

    /**
     * Returns the size of a new map. A missing side keeps the picture's shapes, and with neither the map has about 120 × 120 cells.
     *
     * @throws FormatException if the picture is no PNG or is too large, or a side is out of range
     */
    public Grid grid(@Nullable Integer width, @Nullable Integer height) {
        PngHeader size = header(picture);
        double shape = size.width() / CELL_SHAPE / size.height();
        return new Grid(
                side("width", width, height == null ? USUAL_SIDE * Math.sqrt(shape) : height * shape),
                side("height", height, width == null ? USUAL_SIDE / Math.sqrt(shape) : width / shape));
    }

    private static int side(String name, @Nullable Integer given, double fitting) {
        int most = MapParser.DEFAULT_MAX_CELLS_PER_SIDE;
        if (given == null) {
            return (int) Math.max(MIN_CELLS_PER_SIDE, Math.min(most, Math.round(fitting)));
        }
        if (given < MIN_CELLS_PER_SIDE || given > most) {
            throw new FormatException(
                    given > most ? FormatException.Code.TOO_LARGE : FormatException.Code.UNSUPPORTED,
                    "A map's " + name + " must be " + MIN_CELLS_PER_SIDE + " to " + most + " cells, and not " + given
                            + ".");
        }
        return given;
    }

    /** Returns the memory that decoding the pictures needs, from their headers alone. */
    public long workingBytes() {
        return Math.max(workingBytes(picture), heights == null ? 0 : workingBytes(heights));
    }

    private static long workingBytes(byte[] png) {
        return 4L * png.length + header(png).decodingBytes();
    }

    static PngHeader header(byte[] png) {
        PngHeader header = PngHeader.of(png);
        if (Math.max(header.width(), header.height()) > MAX_PIXELS_PER_SIDE
                || header.width() * header.height() > MAX_PIXELS) {
            throw new FormatException(
                    FormatException.Code.TOO_LARGE,
                    "The picture is " + header.width() + "×" + header.height() + " pixels. It may have "
                            + MAX_PIXELS_PER_SIDE + " a side, and as many in all as 8192×4096. Scale it down.");
        }
        return header;
    }
}

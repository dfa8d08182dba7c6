package org.datkeep.format.replay.integrity;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.datkeep.format.replay.Forest;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Track;
import org.jspecify.annotations.Nullable;

/**
 * The height of a track's ground wherever real runs have ridden it, in square cells. A made-up run does not know the
 * mountain, so it rides through it or above it.
 */
final class Terrain {
    static final double CELL_METRES = 2;
    static final double HEIGHTS_A_METRE = 10;

    /** In metres above or below the heights that real runs had in a cell. */
    private static final double TOLERANCE = 2;

    private static final int MIN_CELLS = 30;
    private static final Map<String, Terrain> SHIPPED = load();

    private final short[] columns;
    private final short[] least;
    private final short[] greatest;
    private final int firstRow;
    /** Where each row's cells begin, and after that where the last row's end. */
    private final int[] rowStarts;

    /** @param table four little-endian i16 for each cell, sorted: row (z), column (x), least y and greatest y */
    Terrain(byte[] table) {
        ByteBuffer in = ByteBuffer.wrap(table).order(ByteOrder.LITTLE_ENDIAN);
        int cells = table.length / 8;
        columns = new short[cells];
        least = new short[cells];
        greatest = new short[cells];
        firstRow = in.getShort(0);
        rowStarts = new int[in.getShort(table.length - 8) - firstRow + 2];
        for (int cell = 0; cell < cells; cell++) {
            rowStarts[in.getShort() - firstRow + 1]++;
            columns[cell] = in.getShort();
            least[cell] = in.getShort();
            greatest[cell] = in.getShort();
        }
        for (int row = 1; row < rowStarts.length; row++) {
            rowStarts[row] += rowStarts[row - 1];
        }
    }

    /** Null for a track that is not one of the game's. */
    static @Nullable Terrain of(Track track) {
        return SHIPPED.get(tableName(track));
    }

    /** Forest Medium and Hard are the same mountain, and a run does not show which it was on, so they share a table. */
    static String tableName(Track track) {
        String slug = track.slug();
        return slug.equals(Forest.MEDIUM) || slug.equals(Forest.HARD) ? Forest.EITHER : slug;
    }

    private static Map<String, Terrain> load() {
        Map<String, Terrain> tables = new HashMap<>();
        for (Track track : GameTracks.ALL) {
            String resource = "/replay/terrain/" + tableName(track) + ".bin";
            try (InputStream in = requireNonNull(Terrain.class.getResourceAsStream(resource), resource)) {
                tables.put(tableName(track), new Terrain(in.readAllBytes()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return Map.copyOf(tables);
    }

    /** Measures the percentage of the known cells on a run's way in which it rides at the wrong height. */
    Measurement check(Riding riding, Gauges gauges) {
        Frames frames = riding.frames;
        BitSet visited = new BitSet(columns.length);
        BitSet wrong = new BitSet(columns.length);
        BitSet wrongFrames = new BitSet();
        for (int frame = riding.start; frame < riding.end; frame++) {
            int cell = riding.is(frame, Riding.GROUND) ? cellAt(frames.x(frame), frames.z(frame)) : -1;
            if (cell >= 0) {
                visited.set(cell);
                double y = frames.y(frame);
                boolean near = y >= least[cell] / HEIGHTS_A_METRE - TOLERANCE
                        && y <= greatest[cell] / HEIGHTS_A_METRE + TOLERANCE;
                if (!near && !wrong.get(cell)) {
                    wrong.set(cell);
                    wrongFrames.set(frame);
                }
            }
        }
        Gauge gauge = gauges.of(Check.TERRAIN, 15);
        int known = visited.cardinality();
        int count = 0;
        for (int frame = wrongFrames.nextSetBit(0); frame >= 0; frame = wrongFrames.nextSetBit(frame + 1)) {
            count++;
            gauge.raiseTo(frame, 100.0 * count / known);
        }
        return gauge.total(known, MIN_CELLS);
    }

    /** Negative where no real run has been. */
    private int cellAt(double x, double z) {
        double row = Math.floor(z / CELL_METRES) - firstRow;
        double column = Math.floor(x / CELL_METRES);
        if (row < 0 || row >= rowStarts.length - 1 || Math.abs(column) > Short.MAX_VALUE) {
            return -1;
        }
        return Arrays.binarySearch(columns, rowStarts[(int) row], rowStarts[(int) row + 1], (short) column);
    }
}

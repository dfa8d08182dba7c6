package org.datkeep.format.cultures.picture;

import org.datkeep.format.binary.EightBytes;
import org.datkeep.format.cultures.CulturesMap;

/** The micro vertices of a map, in raster order: a hexagonal lattice whose odd rows sit half a step to the right. */
record Lattice(int columns, int rows) {
    /** Distances between vertices in the game's pixels, which are the unit of everything drawn. */
    static final int STEP_X = 34;

    static final int STEP_Y = 19;

    /** East, south-east and south-west: taken from every vertex, these directions visit each edge once. */
    static final int FORWARD_DIRECTIONS = 3;

    private static final long EVEN_BYTES = 0x00ff00ff00ff00ffL;

    static Lattice of(CulturesMap map) {
        return new Lattice(2 * map.width(), 2 * map.height());
    }

    static float gameX(int x, int y) {
        return STEP_X * (x + (y & 1) / 2f);
    }

    static float gameY(int y) {
        return (float) STEP_Y * y;
    }

    static int forwardX(int x, int y, int direction) {
        return direction == 0 ? x + 1 : x + (y & 1) + 1 - direction;
    }

    static int forwardY(int y, int direction) {
        return direction == 0 ? y : y + 1;
    }

    /** From 0 to 255, always the same for one number: it varies what would look stamped. */
    static int noise(int seed) {
        int mixed = seed * 0x9e3779b1;
        mixed = (mixed ^ mixed >>> 15) * 0x85ebca6b;
        return ((mixed ^ (mixed >>> 13)) * 0xc2b2ae35) >>> 24;
    }

    int size() {
        return columns * rows;
    }

    boolean contains(int x, int y) {
        return x >= 0 && x < columns && y >= 0 && y < rows;
    }

    /** The index of a vertex, or of the closest one in the map. */
    int index(int x, int y) {
        return Math.max(0, Math.min(rows - 1, y)) * columns + Math.max(0, Math.min(columns - 1, x));
    }

    /** Spreads unsigned values of the cells over all vertices: the others lie halfway between two macro vertices. */
    byte[] spread(byte[] cells) {
        byte[] values = new byte[size()];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                int half = x + (y & 1);
                int above = y >> 1;
                int below = (y + 1) >> 1;
                boolean leansRight = ((x + above) & 1) == 0;
                int first = (y & 1) == 0 || leansRight ? x : half;
                int second = (y & 1) == 0 ? x + 1 : leansRight ? half : x;
                values[y * columns + x] = (byte) ((cell(cells, first, above) + cell(cells, second, below) + 1) / 2);
            }
        }
        return values;
    }

    private int cell(byte[] cells, int x, int row) {
        int i = Math.max(0, Math.min(columns / 2 - 1, (x - (row & 1)) >> 1));
        return cells[Math.min(rows / 2 - 1, row) * (columns / 2) + i] & 255;
    }

    /** Averages each unsigned value with its six neighbours, eight values at a time. */
    byte[] blur(byte[] values) {
        byte[] blurred = new byte[values.length];
        byte[] above = new byte[columns + 12];
        byte[] row = new byte[above.length];
        byte[] below = new byte[above.length];
        byte[] means = new byte[above.length];
        for (int y = 0; y < rows; y++) {
            copyRow(values, y - 1, above);
            copyRow(values, y, row);
            copyRow(values, y + 1, below);
            for (int x = 0; x < columns; x += 8) {
                long even = fourMeans(above, row, below, x, y & 1);
                EightBytes.set(means, x, even | fourMeans(above, row, below, x + 1, y & 1) << 8);
            }
            System.arraycopy(means, 0, blurred, y * columns, columns);
        }
        return blurred;
    }

    /** The copy has the row's first value once more before it, and the last once more after it. */
    private void copyRow(byte[] values, int y, byte[] copy) {
        System.arraycopy(values, index(0, y), copy, 1, columns);
        copy[0] = copy[1];
        copy[columns + 1] = copy[columns];
    }

    private static long fourMeans(byte[] above, byte[] row, byte[] below, int x, int slant) {
        long sum = four(row, x)
                + 2 * four(row, x + 1)
                + four(row, x + 2)
                + four(above, x + slant)
                + four(above, x + slant + 1)
                + four(below, x + slant)
                + four(below, x + slant + 1);
        return (sum + 0x0004000400040004L) >> 3 & EVEN_BYTES;
    }

    /** Every second value from a place on, in 16 bits each. */
    private static long four(byte[] values, int at) {
        return EightBytes.get(values, at) & EVEN_BYTES;
    }

    /** Lowers each unsigned value until it is at most {@code step} above its neighbours': a distance from the zeros. */
    void limitSlope(byte[] values, int step) {
        for (int way = 1; way >= -1; way -= 2) {
            for (int j = 0; j < rows; j++) {
                int y = way > 0 ? j : rows - 1 - j;
                for (int i = 0; i < columns; i++) {
                    int x = way > 0 ? i : columns - 1 - i;
                    int at = y * columns + x;
                    if (values[at] != 0) {
                        int left = x - 1 + (y & 1);
                        int behind =
                                Math.min(values[index(left, y - way)] & 255, values[index(left + 1, y - way)] & 255);
                        int lowest = Math.min(behind, values[index(x - way, y)] & 255);
                        values[at] = (byte) Math.min(values[at] & 255, lowest + step);
                    }
                }
            }
        }
    }
}

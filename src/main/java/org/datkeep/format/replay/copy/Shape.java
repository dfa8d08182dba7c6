package org.datkeep.format.replay.copy;

import java.nio.ByteBuffer;
import java.util.Random;

/** The quick changes of one signal over one stretch, without its level, its slope or any slow wave. */
final class Shape {
    static final int CELLS = 32;
    /** The cells that the filter needs on each side. */
    static final int MARGIN = 4;

    static final int BYTES = Float.BYTES + CELLS;

    /** Each plane is given by a direction, with one sign for each cell. Stored keys depend on them, and Random's sequence is specified. */
    private static final int[] PLANES = new Random(5).ints(Integer.SIZE).toArray();

    private final float unit;
    private final byte[] steps;

    private Shape(float unit, byte[] steps) {
        this.unit = unit;
        this.steps = steps;
    }

    /** Takes the fourth difference, which also removes free fall: every long flight is the same parabola. */
    static Shape of(double[] cells, double floor) {
        double[] changes = new double[CELLS];
        double squares = 0;
        double peak = 0;
        for (int i = 0; i < CELLS; i++) {
            changes[i] = (cells[i] - 4 * cells[i + 2] + 6 * cells[i + 4] - 4 * cells[i + 6] + cells[i + 8]) / 4;
            squares += changes[i] * changes[i];
            peak = Math.max(peak, Math.abs(changes[i]));
        }
        byte[] steps = new byte[CELLS];
        if (Math.sqrt(squares / CELLS) < floor) {
            return new Shape(0, steps);
        }
        for (int i = 0; i < CELLS; i++) {
            steps[i] = (byte) Math.round(changes[i] / peak * Byte.MAX_VALUE);
        }
        return new Shape((float) (peak / Byte.MAX_VALUE), steps);
    }

    static Shape read(ByteBuffer in) {
        Shape shape = new Shape(in.getFloat(), new byte[CELLS]);
        in.get(shape.steps);
        return shape;
    }

    void write(ByteBuffer out) {
        out.putFloat(unit).put(steps);
    }

    boolean flat() {
        return unit == 0;
    }

    /** Returns the difference as a share of the larger shape: 0 if they are equal, and 1 or more if unrelated or flat. */
    double distanceTo(Shape other) {
        if (flat() || other.flat()) {
            return 1;
        }
        double mine = 0, theirs = 0, apart = 0;
        for (int i = 0; i < CELLS; i++) {
            double a = (double) unit * steps[i];
            double b = (double) other.unit * other.steps[i];
            mine += a * a;
            theirs += b * b;
            apart += (a - b) * (a - b);
        }
        return Math.sqrt(apart / Math.max(mine, theirs));
    }

    /** A SimHash: which side of each plane it lies on. Close shapes often share it, and unrelated ones rarely. */
    int hash() {
        int total = 0;
        for (byte step : steps) {
            total += step;
        }
        int hash = 0;
        for (int plane : PLANES) {
            // A plane negates the steps whose bits it has set.
            int negated = 0;
            for (int bits = plane; bits != 0; bits &= bits - 1) {
                negated += steps[Integer.numberOfTrailingZeros(bits)];
            }
            hash = hash << 1 | (total > 2 * negated ? 1 : 0);
        }
        return hash;
    }
}

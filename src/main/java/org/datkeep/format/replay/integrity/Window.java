package org.datkeep.format.replay.integrity;

import java.util.Arrays;

/**
 * Slides over a check's samples, and gives its gauge the median of the latest few, at the frame of the
 * middle one. Real runs have single wild samples, and a forgery has many in a row.
 */
final class Window {
    private final Gauge gauge;
    private final double[] values;
    private final int[] frames;
    private final double[] sorted;

    private int samples;
    private int next;

    /** @param size odd */
    Window(Gauge gauge, int size) {
        this.gauge = gauge;
        values = new double[size];
        frames = new int[size];
        sorted = new double[size];
    }

    void add(int frame, double sample) {
        double value = Gauge.finite(sample);
        values[next] = value;
        frames[next] = frame;
        next = next + 1 == values.length ? 0 : next + 1;
        samples++;
        // With too few values over the gauge's bar, sorting cannot give a new highest reading.
        int overBar = 0;
        for (double other : values) {
            overBar += other > gauge.bar() ? 1 : 0;
        }
        int middle = values.length / 2;
        if (overBar > middle && samples >= values.length) {
            System.arraycopy(values, 0, sorted, 0, values.length);
            Arrays.sort(sorted);
            gauge.read(frames[(next + middle) % values.length], sorted[middle]);
        }
    }

    Measurement highest(int needed) {
        return gauge.highest(samples, needed);
    }
}

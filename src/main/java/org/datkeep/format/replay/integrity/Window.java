package org.datkeep.format.replay.integrity;

import java.util.Arrays;

/**
 * Slides over a check's samples, and gives its gauge the median or the least of the latest few, at the frame of the
 * middle one. Real runs have single wild samples, and a forgery has many in a row.
 */
final class Window {
    private final Gauge gauge;
    private final int rank;
    private final double[] values;
    private final int[] frames;
    private final double[] sorted;

    private int samples;
    private int next;
    /** How many of the values are over the gauge's bar. With too few, sorting cannot give a new highest reading. */
    private int overBar;

    private Window(Gauge gauge, int size, int rank) {
        this.gauge = gauge;
        this.rank = rank;
        values = new double[size];
        frames = new int[size];
        sorted = new double[size];
        Arrays.fill(values, Double.NEGATIVE_INFINITY);
    }

    /** @param size odd */
    static Window median(Gauge gauge, int size) {
        return new Window(gauge, size, size / 2);
    }

    static Window least(Gauge gauge, int size) {
        return new Window(gauge, size, 0);
    }

    void add(int frame, double sample) {
        double value = Gauge.finite(sample);
        overBar += (value > gauge.bar() ? 1 : 0) - (values[next] > gauge.bar() ? 1 : 0);
        values[next] = value;
        frames[next] = frame;
        next = next + 1 == values.length ? 0 : next + 1;
        samples++;
        if (overBar >= values.length - rank && samples >= values.length) {
            read();
        }
    }

    private void read() {
        System.arraycopy(values, 0, sorted, 0, values.length);
        Arrays.sort(sorted);
        gauge.read(frames[(next + values.length / 2) % values.length], sorted[rank]);
        overBar = 0;
        for (double value : values) {
            overBar += value > gauge.bar() ? 1 : 0;
        }
    }

    Measurement highest(int needed) {
        return gauge.highest(samples, needed);
    }
}

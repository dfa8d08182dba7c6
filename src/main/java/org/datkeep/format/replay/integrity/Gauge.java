package org.datkeep.format.replay.integrity;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Takes one check's readings and keeps the highest. The verdict and the chart come from the same readings, so they
 * cannot disagree, but the readings are stored only if the chart was asked for.
 */
final class Gauge {
    private final Check check;
    private final double limit;
    private final double @Nullable [] chart;

    private double highest = Double.NEGATIVE_INFINITY;
    private double bar = Double.NEGATIVE_INFINITY;
    private int at = -1;
    private int counted;

    Gauge(Check check, double limit, double @Nullable [] chart) {
        this.check = check;
        this.limit = limit;
        this.chart = chart;
    }

    /** A reading up to this changes nothing, so a check need not work out one that it knows to be no higher. */
    double bar() {
        return bar;
    }

    /** A frame may have several readings, of which the chart shows the highest. */
    void read(int frame, double value) {
        if (!(value <= bar)) {
            keep(frame, finite(value));
        }
    }

    /** Whether a number's square root may be over the bar. Roots are slow, so most are never taken. */
    boolean rootMatters(double square) {
        return !(square <= bar * Math.abs(bar));
    }

    void readRoot(int frame, double square) {
        if (rootMatters(square)) {
            read(frame, Math.sqrt(square));
        }
    }

    /** What cannot be calculated is taken for the worst, so that it never lets a run pass. */
    static double finite(double value) {
        return Double.isFinite(value) ? value : Double.MAX_VALUE;
    }

    private void keep(int frame, double value) {
        if (value > highest) {
            highest = value;
            at = frame;
        }
        if (chart == null) {
            bar = highest;
        } else if (!(value <= chart[frame])) {
            chart[frame] = value;
        }
    }

    /** The highest reading, or 0 if there was none. The check is skipped if it has fewer samples than it needs. */
    Measurement highest(int samples, int needed) {
        if (samples < needed) {
            return Measurement.skipped(check, limit, samples);
        }
        return at < 0
                ? Measurement.atMost(check, limit, 0, null, samples)
                : Measurement.atMost(check, limit, highest, at, samples);
    }

    /** For a check that counts, in place of {@link #read}. Frames must come in order. */
    void count(int frame) {
        counted++;
        raiseTo(frame, counted);
    }

    /** The verdict on how many of the samples, in percent, are bad. Each bad one is given by its frame. */
    Measurement percentage(BitSet bad, int samples, int needed) {
        for (int frame = bad.nextSetBit(0); frame >= 0; frame = bad.nextSetBit(frame + 1)) {
            counted++;
            raiseTo(frame, 100.0 * counted / samples);
        }
        return total(samples, needed);
    }

    /** Takes the running total of a check that adds up. The frame that is reported is the one that takes it over the limit. */
    void raiseTo(int frame, double total) {
        at = highest > limit ? at : frame;
        highest = finite(total);
        if (chart != null) {
            chart[frame] = highest;
        }
    }

    /** The verdict on a count. Its chart holds each level until the next. */
    Measurement total(int samples, int needed) {
        if (chart != null) {
            double level = 0;
            for (int frame = 0; frame < chart.length; frame++) {
                level = Double.isNaN(chart[frame]) ? level : chart[frame];
                chart[frame] = level;
            }
        }
        return highest(samples, needed);
    }
}

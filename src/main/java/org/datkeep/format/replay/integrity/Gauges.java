package org.datkeep.format.replay.integrity;

import org.jspecify.annotations.Nullable;

/** Hands each check its gauge. That of one check may draw a chart. */
final class Gauges {
    private final @Nullable Check charted;
    private final double @Nullable [] chart;

    Gauges() {
        charted = null;
        chart = null;
    }

    /** @param chart NaN for each frame */
    Gauges(Check charted, double[] chart) {
        this.charted = charted;
        this.chart = chart;
    }

    Gauge of(Check check, double limit) {
        return new Gauge(check, limit, check == charted ? chart : null);
    }
}

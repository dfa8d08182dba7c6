package org.datkeep.format.replay.integrity;

import org.jspecify.annotations.Nullable;

/**
 * What one check found.
 *
 * @param measured finite, or null if the check could not be made
 * @param limit of a range, the end that is nearer to what was measured
 * @param samples how many values the check had to go on
 */
public record Measurement(
        Check check,
        boolean failed,
        @Nullable Double measured,
        double limit,
        @Nullable Integer frame,
        int samples) {

    static Measurement skipped(Check check, double limit, int samples) {
        return new Measurement(check, false, null, limit, null, samples);
    }

    static Measurement atMost(Check check, double limit, double measured, @Nullable Integer frame, int samples) {
        return new Measurement(check, measured > limit, measured, limit, frame, samples);
    }

    static Measurement within(Check check, double low, double high, double measured, int frame, int samples) {
        double nearer = measured - low < high - measured ? low : high;
        return new Measurement(check, measured < low || measured > high, measured, nearer, frame, samples);
    }

    public boolean skipped() {
        return measured == null;
    }

    /** Tells whether this keeps a run off the boards until a moderator decides, on a site with the default settings. */
    public boolean holds() {
        return failed || skipped();
    }
}

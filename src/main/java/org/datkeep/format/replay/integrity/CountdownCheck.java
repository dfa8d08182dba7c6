package org.datkeep.format.replay.integrity;

import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Point;
import org.datkeep.format.replay.Track;

/** Nothing moves during the countdown, not even by a bit, and then something does. */
final class CountdownCheck {
    private CountdownCheck() {}

    static Measurement of(Frames frames) {
        int still = frames.leadingIdentical();
        if (still == frames.count() && still <= Frames.COUNTDOWN) {
            return Measurement.skipped(Check.COUNTDOWN, Frames.COUNTDOWN, still);
        }
        return Measurement.within(
                Check.COUNTDOWN, Frames.COUNTDOWN, Frames.COUNTDOWN, still, Math.min(still, Frames.COUNTDOWN), still);
    }

    /** The game puts a rider exactly over a slot. Height is left out, because a custom track's may be unknown. */
    static Measurement slot(Frames frames, Track track) {
        Point first = frames.position(0);
        double metres = track.startSlots().stream()
                .mapToDouble(slot -> slot.levelDistanceTo(first))
                .min()
                .orElseThrow();
        return Measurement.atMost(Check.SLOT, 0.02, Gauge.finite(metres), 0, 1);
    }
}

package org.datkeep.format.replay.integrity;

import static org.datkeep.format.replay.integrity.Riding.GROUND;
import static org.datkeep.format.replay.integrity.Riding.NEAR_RESPAWN;
import static org.datkeep.format.replay.integrity.Riding.ON_BEAT;
import static org.datkeep.format.replay.integrity.Riding.STILL;

import org.datkeep.format.replay.Frames;

/** The board bends, pitches and chatters by rules of its own, which an edit of the path or of time upsets. */
final class BoardChecks {
    private static final int SHORTEST_CYCLE = 3;
    private static final int LONGEST_CYCLE = 12;
    /** In m/s. The law of chatter is known only from this speed up. */
    private static final double MIN_CHATTER_SPEED = 15;

    private BoardChecks() {}

    /** Counts changes of bend off the beat. After a cut of an odd number of frames, all of them are. */
    static Measurement beat(Riding riding, Gauges gauges) {
        Gauge beat = gauges.of(Check.BEAT, 0);
        Frames frames = riding.frames;
        int samples = 0;
        for (int frame = Frames.COUNTDOWN; frame < frames.count(); frame++) {
            if (!riding.isAny(frame, ON_BEAT | NEAR_RESPAWN)) {
                samples++;
                if (Math.abs(frames.bend(frame) - frames.bend(frame - 1)) > 1e-6) {
                    beat.count(frame);
                }
            }
        }
        return beat.total(samples, 0);
    }

    /** Pitch dies away faster on the ground than in the air, which shows a flight that was dressed as ground. */
    static Measurement spin(Riding riding, Gauges gauges) {
        Window spin = Window.least(gauges.of(Check.SPIN, 0.015), 40);
        for (int frame = riding.start; frame < riding.end; frame++) {
            if (riding.is(frame, GROUND) && riding.is(frame - 1, GROUND)) {
                double rate = Math.abs(riding.pitchRate(frame - 1));
                double touch = riding.touch(frame);
                if (rate > 0.1 && touch < 0.1) {
                    spin.add(frame, touch / rate);
                }
            }
        }
        return spin.highest(100);
    }

    /** Chatter is a wave whose phase advances with the distance ridden, so it is an odometer that the path must match. */
    static Measurement chatter(Riding riding, Gauges gauges) {
        Window chatter = Window.median(gauges.of(Check.CHATTER, 0.015), 15);
        int first = -1; // the still frame that began this cycle, if the rider has been on the ground since
        for (int frame = riding.start; frame <= riding.end; frame++) {
            if (!riding.is(frame, GROUND)) {
                first = -1;
            } else if (riding.is(frame, STILL)) {
                if (first >= 0 && isCycle(riding, first, frame)) {
                    chatter.add(first, misfit(riding, first, frame));
                }
                first = frame;
            }
        }
        return chatter.highest(50);
    }

    private static boolean isCycle(Riding riding, int first, int last) {
        if (last - first < SHORTEST_CYCLE
                || last - first > LONGEST_CYCLE
                || riding.is(first, NEAR_RESPAWN)
                || riding.is(last, NEAR_RESPAWN)) {
            return false;
        }
        for (int frame = first + 1; frame < last; frame++) {
            if (riding.speed(frame - 2) < MIN_CHATTER_SPEED) {
                return false;
            }
        }
        return true;
    }

    /** The sine of the angle between the recorded wave and the law's, since each cycle has a random size. */
    private static double misfit(Riding riding, int first, int last) {
        double phase = 0, both = 0, lawful = 0, recorded = 0;
        for (int frame = first + 1; frame < last; frame++) {
            double speed = riding.speed(frame - 2);
            phase += 0.007 * speed;
            double wave = phase < 0.25 ? 4 * phase : phase < 0.75 ? 2 - 4 * phase : 4 * phase - 4;
            double law = wave * ((speed < 30 ? speed : 30) - 5);
            double seen = riding.frames.chatter(frame);
            both += law * seen;
            lawful += law * law;
            recorded += seen * seen;
        }
        return Math.sqrt(Math.max(0, 1 - both * both / (lawful * recorded)));
    }
}

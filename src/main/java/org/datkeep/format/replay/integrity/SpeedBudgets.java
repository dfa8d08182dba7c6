package org.datkeep.format.replay.integrity;

import static org.datkeep.format.replay.integrity.Riding.BESIDE_JUMP;
import static org.datkeep.format.replay.integrity.Riding.GROUND;
import static org.datkeep.format.replay.integrity.Riding.NEAR_RESPAWN;
import static org.datkeep.format.replay.integrity.Riding.ON_BEAT;

import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Pose;

/**
 * The exact laws excuse some frames, such as a knock, a crouch, a crash or a step off the beat. These checks apply in
 * every pose, from the countdown on, and add up what a rider gains in such frames.
 */
final class SpeedBudgets {
    /** In m/s. The rounding of positions moves a velocity by less than this. */
    private static final double ROUNDING = 0.03;
    /** In m/s. A pair may gain this much over the bound, which is 5 m/s². */
    private static final double MARGIN = 0.1;
    /** In m/s. A contact may give this much for each rad/s of touch. */
    private static final double REBOUND = 1;

    private static final int PUSHING_OFF = 16;
    /** In m/s. Pushing off has no known law, and ends below this speed. */
    private static final double PUSHED_SPEED = 15;

    private SpeedBudgets() {}

    /**
     * A velocity changes towards the next one, so each step lies between its neighbours, seen from above. Measures the
     * metres by which all steps together do not. Height is left out, because a step off the beat also corrects that.
     */
    static Measurement skip(Riding riding, Gauges gauges) {
        Gauge skip = gauges.of(Check.SKIP, 1);
        double noise = ROUNDING * riding.coarseness;
        double metres = 0;
        for (int frame = Frames.COUNTDOWN + 1; frame < riding.reach; frame++) {
            double x = riding.vx(frame), z = riding.vz(frame);
            double inX = x - riding.vx(frame - 1), inZ = z - riding.vz(frame - 1);
            double outX = riding.vx(frame + 1) - x, outZ = riding.vz(frame + 1) - z;
            double fromMean = ((inX - outX) * (inX - outX) + (inZ - outZ) * (inZ - outZ)) / 4;
            if (fromMean <= noise * noise || riding.isAny(frame + 1, BESIDE_JUMP)) {
                continue;
            }
            double apart = Math.sqrt((inX + outX) * (inX + outX) + (inZ + outZ) * (inZ + outZ)) / 2;
            double outside = Math.sqrt(fromMean) - apart - noise;
            if (!(outside <= 0)) {
                metres += outside / 100;
                skip.raiseTo(frame, metres);
            }
        }
        return skip.total(Math.max(0, riding.reach - Frames.COUNTDOWN), 0);
    }

    /**
     * Follows the speed that neither the slope nor a contact explains, until the rider has lost as much again. Measures the
     * metres that this speed carries the rider in the whole run.
     */
    static Measurement surge(Riding riding, Gauges gauges) {
        Gauge surge = gauges.of(Check.SURGE, 30);
        double unexplained = 0, metres = 0;
        int pairs = 0;
        for (int frame = Frames.COUNTDOWN + 1; frame + 3 < riding.reach; frame++) {
            if (!riding.is(frame, ON_BEAT) || riding.is(frame, NEAR_RESPAWN) || riding.is(frame + 3, NEAR_RESPAWN)) {
                continue;
            }
            pairs++;
            double gain = GroundChecks.surplus(riding, frame) / 50;
            if (gain > 0) {
                gain = gain <= MARGIN ? 0 : Math.max(0, gain - excused(riding, frame));
            }
            unexplained = Math.max(0, unexplained + gain);
            if (!(unexplained <= 0)) {
                metres += unexplained / 50;
                surge.raiseTo(frame, metres);
            }
        }
        return surge.total(pairs, 0);
    }

    /** A landing goes on pushing for some frames after the touch that shows it. */
    private static double excused(Riding riding, int pair) {
        if (riding.frames.animation(pair + 1, Pose.A) == PUSHING_OFF && riding.speed(pair + 2) < PUSHED_SPEED) {
            return PUSHED_SPEED;
        }
        double touches = 0;
        for (int frame = Math.max(pair - 4, Frames.COUNTDOWN + 1); frame <= pair + 3; frame++) {
            boolean onSnow = riding.is(frame, GROUND) || riding.is(frame + 1, GROUND) || riding.is(frame + 2, GROUND);
            touches += onSnow && riding.touch(frame) > Riding.CONTACT ? riding.touch(frame) : 0;
        }
        return MARGIN * riding.coarseness + REBOUND * touches;
    }

    /** No timer sees the run-up, so a forger could take a flying start. Measures the speed beyond what the drop gives. */
    static Measurement runUp(Riding riding, Gauges gauges) {
        Gauge runUp = gauges.of(Check.RUNUP, 12);
        int samples = 0;
        for (int frame = Frames.COUNTDOWN + 1; frame <= Math.min(riding.start, riding.reach - 1); frame++) {
            if (riding.is(frame, ON_BEAT) && !riding.is(frame, NEAR_RESPAWN)) {
                samples++;
                double drop = Math.max(0, riding.frames.y(frame) - riding.frames.y(0));
                runUp.read(frame, riding.speed(frame) - Math.sqrt(2 * Riding.GRAVITY * drop));
            }
        }
        return runUp.highest(samples, 0);
    }

    /**
     * A contact may add speed, so a forger could shake the board to make every frame one. Measures the longest series of
     * contacts that each turn the board against the one before.
     */
    static Measurement tremor(Riding riding, Gauges gauges) {
        Gauge tremor = gauges.of(Check.TREMOR, 10);
        int series = 0, contacts = 0;
        double before = 0;
        for (int frame = Frames.COUNTDOWN + 1; frame < riding.reach; frame++) {
            boolean contact = riding.is(frame, GROUND) && riding.touch(frame) > Riding.CONTACT;
            double now = contact ? riding.signedTouch(frame) : 0;
            series = now * before < 0 ? series + 1 : 0;
            before = now;
            if (contact) {
                contacts++;
                tremor.read(frame, series);
            }
        }
        return tremor.highest(contacts, 0);
    }
}

package org.datkeep.format.replay.integrity;

import static org.datkeep.format.replay.integrity.Riding.BESIDE_JUMP;
import static org.datkeep.format.replay.integrity.Riding.JUMPED;

import org.datkeep.format.replay.Frames;

/**
 * A cut or a joint breaks the path in a single frame, which the laws of motion would excuse as a collision. Lengths are
 * in metres.
 */
final class PathChecks {
    private PathChecks() {}

    /** Measures the longest step up to the finish, which gives the run's top speed. */
    static Measurement step(Riding riding, Gauges gauges) {
        Gauge step = gauges.of(Check.STEP, 1);
        Frames frames = riding.frames;
        int steps = 0;
        for (int frame = 1; frame <= riding.end; frame++) {
            if (!riding.is(frame, JUMPED)) {
                steps++;
                step.readRoot(
                        frame,
                        squared(
                                frames.x(frame) - frames.x(frame - 1),
                                frames.y(frame) - frames.y(frame - 1),
                                frames.z(frame) - frames.z(frame - 1)));
            }
        }
        return step.highest(steps, 1);
    }

    /**
     * Measures a step's distance from the mean of its neighbours, less their distance apart: a collision changes how the
     * rider goes on, and a joint does not.
     */
    static Measurement jolt(Riding riding, Gauges gauges) {
        Gauge jolt = gauges.of(Check.JOLT, 0.15);
        Frames frames = riding.frames;
        int jolts = 0;
        double inX = 0, inY = 0, inZ = 0;
        for (int frame = 1; frame < riding.reach; frame++) {
            double outX = frames.x(frame + 1) - 2 * frames.x(frame) + frames.x(frame - 1);
            double outY = frames.y(frame + 1) - 2 * frames.y(frame) + frames.y(frame - 1);
            double outZ = frames.z(frame + 1) - 2 * frames.z(frame) + frames.z(frame - 1);
            if (frame > 1 && !riding.is(frame, BESIDE_JUMP)) {
                jolts++;
                double fromMean = squared(inX - outX, inY - outY, inZ - outZ) / 4;
                if (jolt.rootMatters(fromMean)) {
                    double apart = squared(inX + outX, inY + outY, inZ + outZ);
                    jolt.read(frame, Math.max(0, Math.sqrt(fromMean) - Math.sqrt(apart)));
                }
            }
            inX = outX;
            inY = outY;
            inZ = outZ;
        }
        return jolt.highest(jolts, 1);
    }

    private static double squared(double x, double y, double z) {
        return x * x + y * y + z * z;
    }

    /**
     * A velocity changes towards the next one, so each step lies between its neighbours, seen from above. Measures the
     * metres by which all steps together do not. Height is left out, because a step off the beat also corrects that.
     */
    static Measurement skip(Riding riding, Gauges gauges) {
        Gauge skip = gauges.of(Check.SKIP, 1);
        double noise = 0.03 * riding.coarseness; // in m/s, and more than rounding moves a velocity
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
}

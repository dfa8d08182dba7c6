package org.datkeep.format.replay.integrity;

import static org.datkeep.format.replay.integrity.Riding.BESIDE_JUMP;
import static org.datkeep.format.replay.integrity.Riding.JUMPED;

import java.util.List;
import org.datkeep.format.replay.Frames;

/**
 * A cut or a joint breaks the path in a single frame, which the laws of motion would excuse as a collision. Lengths are
 * in metres. Steps after the finish are left out, because collisions there are more violent.
 */
final class PathChecks {
    private static final int RESTART_FRAMES = 100;

    private PathChecks() {}

    /** Measures the longest step. */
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
     * {@code acceleration} is the change from one step to the next. {@code jolt} is a step's distance from the mean of
     * its neighbours, less their distance apart: a collision changes how the rider goes on, and a joint does not.
     */
    static List<Measurement> changes(Riding riding, Gauges gauges) {
        Gauge acceleration = gauges.of(Check.ACCELERATION, 0.6);
        Gauge jolt = gauges.of(Check.JOLT, 0.15);
        Frames frames = riding.frames;
        int changes = 0, jolts = 0;
        double inX = 0, inY = 0, inZ = 0;
        for (int frame = 1; frame < riding.end; frame++) {
            double outX = frames.x(frame + 1) - 2 * frames.x(frame) + frames.x(frame - 1);
            double outY = frames.y(frame + 1) - 2 * frames.y(frame) + frames.y(frame - 1);
            double outZ = frames.z(frame + 1) - 2 * frames.z(frame) + frames.z(frame - 1);
            if (!riding.is(frame, JUMPED) && !riding.is(frame + 1, JUMPED)) {
                changes++;
                acceleration.readRoot(frame, squared(outX, outY, outZ));
                if (frame > 1 && !riding.is(frame, BESIDE_JUMP)) {
                    jolts++;
                    double fromMean = squared(inX - outX, inY - outY, inZ - outZ) / 4;
                    if (jolt.rootMatters(fromMean)) {
                        double apart = squared(inX + outX, inY + outY, inZ + outZ);
                        jolt.read(frame, Math.max(0, Math.sqrt(fromMean) - Math.sqrt(apart)));
                    }
                }
            }
            inX = outX;
            inY = outY;
            inZ = outZ;
        }
        return List.of(acceleration.highest(changes, 1), jolt.highest(jolts, 1));
    }

    private static double squared(double x, double y, double z) {
        return x * x + y * y + z * z;
    }

    /**
     * A forger can dress a cut as a respawn, whose steps the other checks excuse. So {@code respawn} is the length of
     * the jump, and {@code restart} the longest step in the second after it, since a respawned rider starts from rest.
     */
    static List<Measurement> respawns(Riding riding, Gauges gauges) {
        Gauge jump = gauges.of(Check.RESPAWN, 35);
        Gauge restart = gauges.of(Check.RESTART, 0.3);
        Frames frames = riding.frames;
        int watched = 0;
        int next = 0;
        for (int respawn : riding.respawns) {
            jump.read(respawn, frames.step(respawn) + (respawn > 1 ? frames.step(respawn - 1) : 0));
            int last = Math.min(respawn + RESTART_FRAMES, frames.count() - 1);
            for (next = Math.max(next, respawn + 1); next <= last; next++) {
                watched++;
                restart.read(next, frames.step(next));
            }
        }
        return List.of(jump.highest(riding.respawns.size(), 0), restart.highest(watched, 0));
    }
}

package org.datkeep.format.replay.integrity;

import static org.datkeep.format.replay.integrity.Riding.AIRBORNE;
import static org.datkeep.format.replay.integrity.Riding.GLIDING;
import static org.datkeep.format.replay.integrity.Riding.MUTE;
import static org.datkeep.format.replay.integrity.Riding.UPRIGHT;

import java.util.BitSet;
import java.util.List;
import org.datkeep.format.replay.Frames;

/**
 * Flight follows one law, exact to the rounding of a float, so a flight that was hurried or bent gains velocity that
 * the law does not give. Mute frames count as flight, so that clearing the airborne flag hides nothing.
 */
final class FlightChecks {
    private static final int MIN_PAIRS = 100;
    /** In m/s. A greater change within one pair is a blow, such as a tree gives, and is counted instead of summed. */
    private static final double KICK = 0.06;

    private static final int DRIFT_FRAMES = 40;
    /** A sample of drift spans this many frames on each side, to even out the rounding of positions. */
    private static final int DRIFT_REACH = 10;

    private FlightChecks() {}

    /**
     * {@code side}, {@code push} and {@code kicks}. They excuse the crouch before a jump, so {@code crouch} measures how
     * much of the flight is excused: a forger could otherwise claim that pose throughout.
     */
    static List<Measurement> law(Riding riding, Gauges gauges) {
        Gauge side = gauges.of(Check.SIDE, 0.08 * riding.coarseness);
        Gauge push = gauges.of(Check.PUSH, 0.08 * riding.coarseness);
        Gauge kicks = gauges.of(Check.KICKS, 15);
        double kick = KICK * riding.coarseness;
        BitSet crouched = new BitSet();
        int pairs = 0;
        int lastSummed = 0;
        double sideX = 0, sideY = 0, sideZ = 0, pushed = 0;
        for (int frame = Frames.COUNTDOWN; frame < riding.reach; frame++) {
            if (!isFlightPair(riding, frame)) {
                continue;
            }
            if (!riding.isPair(frame, UPRIGHT)) {
                crouched.set(frame);
                continue;
            }
            pairs++;
            // Two frames of the law. In a trick or while rising the game may withhold its thrust, so allow the most.
            double x = riding.vx(frame), y = riding.vy(frame), z = riding.vz(frame);
            boolean gliding = y > 0.2 && riding.isPair(frame, GLIDING);
            double kept = shareKept(riding.speed(frame), gliding);
            x *= kept;
            y = y * kept + 0.01 * Riding.GRAVITY;
            z *= kept;
            double speed = Math.sqrt(x * x + y * y + z * z);
            kept = shareKept(speed, gliding);
            double missX = riding.vx(frame + 2) - x * kept;
            double missY = riding.vy(frame + 2) - (y * kept + 0.01 * Riding.GRAVITY);
            double missZ = riding.vz(frame + 2) - z * kept;

            double share = (missX * x + missY * y + missZ * z) / (x * x + y * y + z * z);
            double along = share * speed;
            double acrossX = missX - share * x, acrossY = missY - share * y, acrossZ = missZ - share * z;
            if (!(along <= kick && acrossX * acrossX + acrossY * acrossY + acrossZ * acrossZ <= kick * kick)) {
                kicks.count(frame);
            } else if (along >= -kick) {
                if (lastSummed != frame - 2) {
                    sideX = sideY = sideZ = pushed = 0;
                }
                lastSummed = frame;
                sideX += acrossX;
                sideY += acrossY;
                sideZ += acrossZ;
                pushed = pushed + along < 0 ? 0 : pushed + along;
                side.readRoot(frame, sideX * sideX + sideY * sideY + sideZ * sideZ);
                push.read(frame, pushed);
            }
        }
        return List.of(
                side.highest(pairs, MIN_PAIRS),
                push.highest(pairs, MIN_PAIRS),
                kicks.total(pairs, MIN_PAIRS),
                gauges.of(Check.CROUCH, 6).percentage(crouched, pairs + crouched.cardinality(), MIN_PAIRS));
    }

    private static boolean isFlightPair(Riding riding, int frame) {
        return riding.isPair(frame, 0)
                && riding.isAny(frame, AIRBORNE | MUTE)
                && riding.isAny(frame + 1, AIRBORNE | MUTE)
                && riding.isAny(frame + 2, AIRBORNE | MUTE)
                && riding.isAny(frame + 3, AIRBORNE | MUTE)
                && riding.speed(frame) > 8;
    }

    /** What drag and thrust leave of the velocity after one frame. */
    private static double shareKept(double speed, boolean gliding) {
        double thrust = Riding.thrust(speed);
        return 1 + 0.01 * ((gliding || thrust > 0 ? thrust / speed : 0) - Riding.DRAG);
    }

    /** Counts the mute frames, each of which is a flight that the file calls ground. */
    static Measurement flags(Riding riding, Gauges gauges) {
        Gauge flags = gauges.of(Check.FLAGS, 40);
        for (int frame = riding.start; frame < riding.end; frame++) {
            if (riding.is(frame, MUTE)) {
                flags.count(frame);
            }
        }
        return flags.total(Math.max(0, riding.end - riding.start), 0);
    }

    /**
     * Nothing steers a rider in flight, so a path that was bent to meet another curves where it should not. Measures the
     * sideways push in m/s² that lasts for 40 frames, which shows a gentler bend than {@code side} does.
     */
    static Measurement drift(Riding riding, Gauges gauges) {
        Gauge drift = gauges.of(Check.DRIFT, 0.03);
        int span = 2 * DRIFT_REACH + DRIFT_FRAMES;
        int windows = 0;
        int flown = 0;
        int worthTrying = 0;
        for (int frame = Frames.COUNTDOWN; frame < riding.reach; frame++) {
            flown = riding.is(frame, AIRBORNE) ? flown + 1 : 0;
            windows += flown >= span ? 1 : 0;
            if (flown < span || frame < worthTrying) {
                continue;
            }
            // One weak push rules out every window that holds it, so look from the latest push back.
            double least = Double.POSITIVE_INFINITY;
            for (int back = 0; back < DRIFT_FRAMES && least > drift.bar(); back++) {
                least = Math.min(least, sidewaysPush(riding.frames, frame - DRIFT_REACH - back));
                worthTrying = least <= drift.bar() ? frame - back + DRIFT_FRAMES : frame;
            }
            drift.read(frame - span / 2, least);
        }
        return drift.highest(windows, 1);
    }

    private static double sidewaysPush(Frames frames, int at) {
        int before = at - DRIFT_REACH, after = at + DRIFT_REACH;
        double vx = frames.x(after) - frames.x(before);
        double vz = frames.z(after) - frames.z(before);
        double level = Math.sqrt(vx * vx + vz * vz);
        if (level <= 0.1 * 2 * DRIFT_REACH) {
            return 0; // under 0.1 m a frame the rider has no clear direction
        }
        double ax = frames.x(after) - 2 * frames.x(at) + frames.x(before);
        double az = frames.z(after) - 2 * frames.z(at) + frames.z(before);
        double rounding = coarseness(frames.x(at)) * Math.abs(vz) + coarseness(frames.z(at)) * Math.abs(vx);
        return Math.max(0, Math.abs(ax * vz - az * vx) - rounding) / level * (1e4 / (DRIFT_REACH * DRIFT_REACH));
    }

    /** A custom track may lie so far out that a float's last bit looks like a push. The limit allows for the game's own. */
    private static double coarseness(double metres) {
        return Math.abs(metres) < 4096 ? 0 : Math.ulp((float) metres);
    }
}

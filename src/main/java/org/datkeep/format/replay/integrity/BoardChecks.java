package org.datkeep.format.replay.integrity;

import static org.datkeep.format.replay.integrity.Riding.CONTACT;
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
    /** In m/s, seen from above. */
    private static final double SHOVE = 2;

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

    /**
     * Most checks of the ground excuse a contact, so a forger could shake the board to make every frame one. Measures the longest series of
     * contacts that each turn the board against the one before.
     */
    static Measurement tremor(Riding riding, Gauges gauges) {
        Gauge tremor = gauges.of(Check.TREMOR, 10);
        int series = 0, contacts = 0;
        double before = 0;
        for (int frame = Frames.COUNTDOWN + 1; frame < riding.reach; frame++) {
            boolean contact = riding.is(frame, GROUND) && riding.touch(frame) > CONTACT;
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

    /**
     * A contact with the snow changes the board's turning by 0.16 rad/s or more, and between contacts its pitch decays
     * smoothly. Where frames were cut out or two runs meet, the pitch changes by something in between. Measures that
     * change as a multiple of what the board's other turning can explain. It excuses no pose, since a forger can claim any.
     */
    static Measurement seam(Riding riding, Gauges gauges) {
        Gauge seam = gauges.of(Check.SEAM, 2);
        int samples = 0;
        int smooth = 0; // frames on the ground at speed, up to the one after this
        // From the finish on the game steers the rider, by a law that is not known.
        for (int frame = riding.start - 1; frame < Math.min(riding.end, riding.reach - 2); frame++) {
            boolean rides = riding.is(frame + 1, GROUND) && !riding.is(frame + 1, NEAR_RESPAWN);
            smooth = rides && riding.speed(frame + 1) > 10 ? smooth + 1 : 0;
            if (smooth < 4 || riding.touch(frame) >= CONTACT) {
                continue;
            }
            samples++;
            double touch = riding.touch(frame), pitch = riding.pitchRate(frame - 1);
            if (touch <= seam.bar() * explained(pitch * pitch)) {
                continue;
            }
            double steered = steeredYaw(riding, frame - 1), yaw = riding.yawRate(frame - 1) - steered;
            double yawTouch = riding.yawRate(frame) - steeredYaw(riding, frame) - 0.95 * yaw;
            if (touch * touch + yawTouch * yawTouch < CONTACT * CONTACT && !collides(riding, frame)) {
                double roll = riding.rollRate(frame - 1);
                seam.read(frame, touch / explained(pitch * pitch + yaw * yaw + roll * roll + steered * steered));
            }
        }
        return seam.highest(samples, 100);
    }

    /** Rounding, and what leaks into the pitch in one frame of turning at rates whose squares have this sum. */
    private static double explained(double squaredRates) {
        return 1e-4 + 0.01 * squaredRates;
    }

    /** The yaw rate that steering adds, which falls as the speed rises. */
    private static double steeredYaw(Riding riding, int frame) {
        double grip = Math.max(0.335, Math.min(2.230, 2.979 - 0.0441 * riding.speed(frame)));
        return riding.frames.steer(frame + 1) * grip;
    }

    /** Hitting an obstacle shoves the rider aside by several m/s for a frame, and may turn the board by any amount. */
    private static boolean collides(Riding riding, int frame) {
        for (int near = frame - 1; near <= frame + 1; near++) {
            double x = riding.vx(near) - riding.vx(near - 1), z = riding.vz(near) - riding.vz(near - 1);
            if (x * x + z * z >= SHOVE * SHOVE) {
                return true;
            }
        }
        return false;
    }

    /** Chatter is a wave whose phase advances with the distance ridden, so it is an odometer that the path must match. */
    static Measurement chatter(Riding riding, Gauges gauges) {
        Window chatter = new Window(gauges.of(Check.CHATTER, 0.015), 15);
        int first = -1; // the still frame that began this cycle, if the rider has been on the ground since
        for (int frame = riding.start; frame < riding.reach; frame++) {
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

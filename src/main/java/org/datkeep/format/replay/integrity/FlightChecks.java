package org.datkeep.format.replay.integrity;

import static org.datkeep.format.replay.integrity.Riding.AIRBORNE;
import static org.datkeep.format.replay.integrity.Riding.GLIDING;
import static org.datkeep.format.replay.integrity.Riding.MUTE;
import static org.datkeep.format.replay.integrity.Riding.UPRIGHT;

import java.util.List;

/**
 * Flight follows one law, exact to the rounding of a float, so a flight that was hurried or bent gains velocity that
 * the law does not give. Mute frames count as flight, so that clearing the airborne flag hides nothing.
 */
final class FlightChecks {
    private static final int MIN_PAIRS = 100;
    /** In m/s. A greater change within one pair is a blow, such as a tree gives, and is counted instead of summed. */
    private static final double KICK = 0.06;

    private FlightChecks() {}

    /** {@code side}, {@code push} and {@code kicks}. */
    static List<Measurement> law(Riding riding, Gauges gauges) {
        Gauge side = gauges.of(Check.SIDE, 0.08);
        Gauge push = gauges.of(Check.PUSH, 0.08);
        Gauge kicks = gauges.of(Check.KICKS, 15);
        int pairs = 0;
        int lastSummed = 0;
        double sideX = 0, sideY = 0, sideZ = 0, pushed = 0;
        for (int frame = riding.start; frame < riding.end; frame++) {
            if (!isFlightPair(riding, frame)) {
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

            double along = (missX * x + missY * y + missZ * z) / speed;
            double share = along / speed;
            double acrossX = missX - share * x, acrossY = missY - share * y, acrossZ = missZ - share * z;
            if (!(along <= KICK && acrossX * acrossX + acrossY * acrossY + acrossZ * acrossZ <= KICK * KICK)) {
                kicks.count(frame);
            } else if (along >= -KICK) {
                if (lastSummed != frame - 2) {
                    sideX = sideY = sideZ = pushed = 0;
                }
                lastSummed = frame;
                sideX += acrossX;
                sideY += acrossY;
                sideZ += acrossZ;
                pushed = Math.max(0, pushed + along);
                side.read(frame, Math.sqrt(sideX * sideX + sideY * sideY + sideZ * sideZ));
                push.read(frame, pushed);
            }
        }
        return List.of(side.highest(pairs, MIN_PAIRS), push.highest(pairs, MIN_PAIRS), kicks.total(pairs, MIN_PAIRS));
    }

    private static boolean isFlightPair(Riding riding, int frame) {
        return riding.isAny(frame, AIRBORNE | MUTE)
                && riding.isPair(frame, UPRIGHT)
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
}

package org.datkeep.format.replay.integrity;

import static org.datkeep.format.replay.integrity.Riding.ACROSS;
import static org.datkeep.format.replay.integrity.Riding.CONTACT;
import static org.datkeep.format.replay.integrity.Riding.GROUND;
import static org.datkeep.format.replay.integrity.Riding.NOSE;
import static org.datkeep.format.replay.integrity.Riding.UPRIGHT;

import java.util.List;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Pose;

/**
 * Keeps an account of the rider's speed from the countdown to past the finish, in every pose. Speed that the game's laws do
 * not explain stays on the account until the rider has lost as much again. Speeds are in m/s.
 */
final class Surge {
    private static final double PAIR_SECONDS = 0.02;
    static final int LANDING_PAIRS = 6;

    private static final int PUSHING_OFF = 16;
    /** Real riders push off only below 12.4 m/s, and gain at most 8.5 m/s by it, or 10 m/s in a whole run-up. */
    private static final double FASTEST_PUSH = 15;

    private static final double PUSH = 10;

    private final Riding riding;
    private final Frames frames;

    /** What the rider may still gain by pushing off. */
    private double push = PUSH;

    private Surge(Riding riding) {
        this.riding = riding;
        frames = riding.frames;
    }

    /**
     * {@code surge} is the metres that the unexplained speed carries the timed rider, on the snow or in the air, whichever is
     * more. No timer sees the run-up, so there {@code runup} is that speed itself.
     */
    static List<Measurement> of(Riding riding, Gauges gauges) {
        return new Surge(riding).measure(gauges);
    }

    private List<Measurement> measure(Gauges gauges) {
        double rounding = 0.03 * (riding.coarseness - 1);
        Gauge surge = gauges.of(Check.SURGE, 35 + 100 * rounding);
        Gauge runUp = gauges.of(Check.RUNUP, 3 + rounding);
        int timed = 0, untimed = 0;
        int ridden = 0;
        double unexplained = 0, onSnowMetres = 0, inAirMetres = 0;
        for (int pair = Frames.COUNTDOWN + 1; pair < riding.reach; pair++) {
            if (!riding.isPair(pair, 0)) {
                continue;
            }
            boolean onSnow = riding.nearsSnow(pair + 1) || riding.nearsSnow(pair + 2);
            ridden = onSnow ? ridden + 1 : 0;
            double gain = GroundChecks.surplus(riding, pair) * PAIR_SECONDS
                    - (onSnow ? fromSnow(pair, ridden <= LANDING_PAIRS) : 0);
            unexplained += lessPush(pair, lessLift(pair, gain));
            unexplained = unexplained < 0 ? 0 : unexplained;
            if (pair < riding.start) {
                untimed++;
                runUp.read(pair, unexplained);
            } else {
                timed++;
                if (unexplained != 0) {
                    onSnowMetres += onSnow ? unexplained * PAIR_SECONDS : 0;
                    inAirMetres += onSnow ? 0 : unexplained * PAIR_SECONDS;
                    surge.raiseTo(pair, Math.max(onSnowMetres, inAirMetres));
                }
            }
        }
        return List.of(surge.total(timed, 0), runUp.highest(untimed, 0));
    }

    /** A jump or a ramp throws the rider upwards, which wins no time. Then only a gain in level speed counts. */
    private double lessLift(int pair, double gain) {
        if (riding.vy(pair) - riding.vy(pair + 2) > 1) {
            return Math.min(
                    gain, Math.max(0, levelSpeed(pair + 2) - levelSpeed(pair) * (1 - Riding.DRAG * PAIR_SECONDS)));
        }
        return gain;
    }

    private double levelSpeed(int frame) {
        return Math.sqrt(riding.vx(frame) * riding.vx(frame) + riding.vz(frame) * riding.vz(frame));
    }

    /** Takes off what pushing off explains. In the run-up, a jump draws on the same allowance. */
    private double lessPush(int pair, double gain) {
        boolean pushing = frames.animation(pair + 1, Pose.A) == PUSHING_OFF;
        boolean timed = pair >= riding.start;
        if (pushing && timed && frames.animation(pair - 1, Pose.A) != PUSHING_OFF) {
            push = riding.speed(pair) < FASTEST_PUSH ? PUSH : 0;
        }
        if (gain > 0 && (pushing || (!timed && !riding.is(pair + 1, UPRIGHT)))) {
            double pushed = Math.min(push, gain);
            push -= pushed;
            return gain - pushed;
        }
        return gain;
    }

    /** Returns the speed that the snow gives in one pair, beyond what a flight would. It is usually negative. */
    private double fromSnow(int pair, boolean landing) {
        double speed = (riding.speed(pair) + riding.speed(pair + 2)) / 2, toUnit = 0.5 / (speed + 1e-9);
        double x = (riding.vx(pair) + riding.vx(pair + 2)) * toUnit;
        double y = (riding.vy(pair) + riding.vy(pair + 2)) * toUnit;
        double z = (riding.vz(pair) + riding.vz(pair + 2)) * toUnit;
        // The turn is the change of velocity at right angles to the path, without that of gravity.
        double turnX = riding.vx(pair + 2) - riding.vx(pair);
        double turnY = riding.vy(pair + 2) - riding.vy(pair) - Riding.GRAVITY * PAIR_SECONDS;
        double turnZ = riding.vz(pair + 2) - riding.vz(pair);
        double along = turnX * x + turnY * y + turnZ * z;
        turnX -= along * x;
        turnY -= along * y;
        turnZ -= along * z;

        // The tail pushes the rider on and the nose holds them back, so shaking the board gains nothing.
        double touch = contact(pair + 1, landing) + contact(pair + 2, landing);
        double given = touch == 0 ? 0 : -0.4 * touch * riding.along(pair + 2, NOSE, x, y, z);
        if (landing && touch != 0) {
            // A hard contact gives more, but only by turning the fall into speed.
            double turn = Math.sqrt(turnX * turnX + turnY * turnY + turnZ * turnZ);
            given = Math.min(given * (1 + Math.min(1, Math.abs(touch) / 20)), turn);
        }
        if (riding.is(pair + 1, GROUND) && riding.is(pair + 2, GROUND)) {
            // A banked slope turns the rider for free, so only a turn that is both level and across the board is
            // carved.
            double level = turnX * z - turnZ * x, across = riding.along(pair + 2, ACROSS, turnX, turnY, turnZ);
            double carving = 0.7 * (level * level < across * across ? level * level : across * across);
            given += 0.006 - (speed > 20 ? 0.00095 * (speed - 20) : 0) - (carving < 0.2 ? carving : 0.2);
        }
        return given;
    }

    /** Only a landing turns the board fast enough to meet the game's cap on turning, which would look like a contact. */
    private double contact(int frame, boolean landing) {
        double touch = landing ? riding.cappedTouch(frame) : riding.signedTouch(frame);
        return riding.nearsSnow(frame) && Math.abs(touch) > CONTACT ? touch : 0;
    }
}

package org.datkeep.format.replay.integrity;

import static org.datkeep.format.replay.integrity.Riding.AIRBORNE;
import static org.datkeep.format.replay.integrity.Riding.GROUND;
import static org.datkeep.format.replay.integrity.Riding.PLAIN;

import java.util.List;

/**
 * Speed on the ground has no known exact law, but it has a bound: what the slope and the game's thrust give, less drag.
 * These checks measure the surplus over that bound, in m/s².
 */
final class GroundChecks {
    private static final int MIN_PAIRS = 50;
    private static final double MAX_SURPLUS = 4;
    /** The rounding of positions on the game's own hills moves a surplus by about this much, which the limits allow for. */
    private static final double ROUNDING = 2;
    /** A touch under this, in rad/s, is no contact of a tip with the snow. */
    private static final double QUIET = 0.03;
    /** The surplus that a contact may give for each rad/s of touch. */
    private static final double REBOUND = 30;

    private GroundChecks() {}

    /** {@code thrust} between contacts, {@code takeoff} just before a flight, and {@code recoil} in contacts. */
    static List<Measurement> surplus(Riding riding, Gauges gauges) {
        double rounding = ROUNDING * (riding.coarseness - 1);
        Window thrust = Window.median(gauges.of(Check.THRUST, MAX_SURPLUS + rounding), 9);
        Gauge takeoff = gauges.of(Check.TAKEOFF, 2);
        Window recoil = Window.median(gauges.of(Check.RECOIL, 6 + rounding), 7);
        int takeoffs = 0;
        for (int frame = riding.start; frame < riding.end; frame++) {
            if (!riding.isPair(frame, PLAIN) || riding.speed(frame) <= 10) {
                continue;
            }
            boolean ground = riding.isPair(frame, GROUND);
            boolean leaving = riding.is(frame - 2, GROUND) && riding.is(frame + 5, AIRBORNE);
            if (!ground && !leaving) {
                continue;
            }
            double surplus = surplus(riding, frame);
            double first = riding.touch(frame + 1), second = riding.touch(frame + 2);
            boolean quiet = first < QUIET && second < QUIET;
            if (ground && quiet) {
                thrust.add(frame, surplus);
            } else if (ground) {
                recoil.add(frame, surplus - REBOUND * (first + second));
            }
            if (leaving && quiet) {
                takeoffs++;
                if (!(surplus <= MAX_SURPLUS + rounding)) {
                    takeoff.count(frame);
                }
            }
        }
        return List.of(thrust.highest(MIN_PAIRS), takeoff.total(takeoffs, 0), recoil.highest(MIN_PAIRS));
    }

    /** Returns a pair's surplus over the bound. That bound holds in flight too. */
    static double surplus(Riding riding, int frame) {
        double before = riding.speed(frame), after = riding.speed(frame + 2);
        double speed = Math.max((before + after) / 2, 1e-3);
        double descent = (riding.vy(frame) + riding.vy(frame + 2)) / 2;
        double allowed = Riding.GRAVITY * descent / speed - Riding.DRAG * speed + Math.max(0, Riding.thrust(speed));
        return 50 * (after - before) - allowed;
    }
}

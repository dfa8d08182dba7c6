package org.datkeep.format.replay.integrity;

import static org.datkeep.format.replay.integrity.Riding.AIRBORNE;
import static org.datkeep.format.replay.integrity.Riding.GROUND;
import static org.datkeep.format.replay.integrity.Riding.NOSE;
import static org.datkeep.format.replay.integrity.Riding.ON_BEAT;
import static org.datkeep.format.replay.integrity.Riding.PLAIN;

import java.util.List;

/**
 * Speed on the ground has no known exact law, but it has a bound: what the slope and the game's thrust give, less drag.
 * These checks measure the surplus over that bound, in m/s². They show an edit that is too small for {@link Surge}.
 */
final class GroundChecks {
    private static final int MIN_PAIRS = 50;
    private static final double MAX_SURPLUS = 4;
    /** The rounding of positions on the game's own hills moves a surplus by about this much, which the limits allow for. */
    private static final double ROUNDING = 2;
    /** A touch under this, in rad/s, is no contact of a tip with the snow. */
    private static final double QUIET = 0.03;
    /** Contacts scatter a surplus much more than rounding does. Real ones stay under half of this. */
    private static final double CONTACTS_SCATTER = 46;

    private GroundChecks() {}

    /** {@code thrust} looks at the ground, and {@code takeoff} at the moment before a flight. */
    static List<Measurement> surplus(Riding riding, Gauges gauges) {
        double limit = MAX_SURPLUS + ROUNDING * (riding.coarseness - 1);
        Gauge thrust = gauges.of(Check.THRUST, limit);
        Window betweenContacts = new Window(thrust, 9), inContacts = new Window(thrust, 5);
        Gauge takeoff = gauges.of(Check.TAKEOFF, 2);
        int takeoffs = 0;
        int ridden = 0;
        for (int frame = riding.start; frame < riding.reach; frame++) {
            if (!riding.is(frame, ON_BEAT)) {
                continue;
            }
            boolean ground = riding.isPair(frame, GROUND);
            ridden = ground ? ridden + 1 : 0;
            boolean leaving = riding.is(frame - 2, GROUND) && riding.is(frame + 5, AIRBORNE);
            if (!(ground || leaving) || !riding.isPair(frame, PLAIN) || riding.speed(frame) <= 10) {
                continue;
            }
            double surplus = surplus(riding, frame);
            boolean quiet = riding.touch(frame + 1) < QUIET && riding.touch(frame + 2) < QUIET;
            if (ground && quiet) {
                betweenContacts.add(frame, surplus);
            } else if (ridden > Surge.LANDING_PAIRS) {
                inContacts.add(frame, surplus - mostFromContacts(riding, frame) - CONTACTS_SCATTER);
            }
            if (leaving && quiet) {
                takeoffs++;
                if (!(surplus <= limit)) {
                    takeoff.count(frame);
                }
            }
        }
        return List.of(betweenContacts.highest(MIN_PAIRS), takeoff.total(takeoffs, 0));
    }

    private static double mostFromContacts(Riding riding, int pair) {
        double forwards =
                riding.along(pair + 2, NOSE, riding.vx(pair), riding.vy(pair), riding.vz(pair)) / riding.speed(pair);
        double first = riding.signedTouch(pair + 1), second = riding.signedTouch(pair + 2);
        return 10 * (Math.abs(first) + Math.abs(second)) - 22.5 * (first + second) * forwards;
    }

    /** Returns a pair's surplus over the bound. That bound holds in flight too. */
    static double surplus(Riding riding, int frame) {
        double before = riding.speed(frame), after = riding.speed(frame + 2);
        double speed = (before + after) / 2 + 1e-9, thrust = Riding.thrust(speed);
        double descent = (riding.vy(frame) + riding.vy(frame + 2)) / 2;
        double allowed = Riding.GRAVITY * descent / speed - Riding.DRAG * speed + (thrust > 0 ? thrust : 0);
        return 50 * (after - before) - allowed;
    }
}

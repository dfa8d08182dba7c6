package org.datkeep.format.replay.causes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Pose;
import org.datkeep.format.replay.Replay;

/** Holds what comparing needs of a ride, so that its file need not stay in memory. Speeds are in m/s. */
public final class Trace {
    static final double GRAVITY = 9.81;
    /** A difference in speed fades with this time constant, in seconds. */
    static final double FADING = 6;
    /** In m/s². The game pushes a rider on by this much. */
    static final double THRUST = 2;

    // A frame's state is one of these, or else the index of its flight.
    static final int GROUND = -1;
    static final int CRASH = -2;

    /** In frames. A shorter time in the air is a bump. */
    public static final int SHORTEST_FLIGHT = 30;

    /** A flight owns so many frames before it, and it or a hit so many after. */
    private static final int BEFORE = 20, AFTER = 50;
    /** A hit leaves less than this share of the speed after 0.1 s. */
    private static final double HIT = 0.75;

    final boolean finished;
    /** This is 0 if the timer never started. */
    final int start;
    /** The finish, or the last frame. */
    final int end;

    final float[] x;
    final float[] y;
    final float[] z;
    /** The metres ridden up to each frame. */
    final double[] path;

    final float[] steer;
    final BitSet airborne = new BitSet();
    /** The frames in the pose of a crash. */
    final BitSet fallen = new BitSet();

    final int[] states;
    /** This also has the flights that end before the start gate, with the number 0. */
    final List<Flight> allFlights = new ArrayList<>();

    private Trace(Replay replay) {
        Frames frames = replay.frames();
        int count = frames.count();
        finished = replay.header().finished();
        start = replay.header().start();
        end = Math.min(replay.lastRiddenFrame(), count - 1);
        x = new float[count];
        y = new float[count];
        z = new float[count];
        path = new double[count];
        steer = new float[count];
        states = new int[count];
        for (int frame = 0; frame < count; frame++) {
            x[frame] = (float) frames.x(frame);
            y[frame] = (float) frames.y(frame);
            z[frame] = (float) frames.z(frame);
            path[frame] = frame == 0 ? 0 : path[frame - 1] + frames.step(frame);
            steer[frame] = (float) frames.steer(frame);
            airborne.set(frame, frames.airborne(frame));
            fallen.set(frame, isCrash(frames.animation(frame, Pose.A)) || isCrash(frames.animation(frame, Pose.B)));
        }
        findFlights(frames);
        findStates();
    }

    public static Trace of(Replay replay) {
        return new Trace(replay);
    }

    /** Returns the flights that end after the start gate and begin before the finish. */
    public List<Flight> flights() {
        return allFlights.stream()
                .filter(flight -> flight.number() > 0 && flight.takeOff() < end)
                .toList();
    }

    private static boolean isCrash(int animation) {
        return animation >= 17 && animation <= 26;
    }

    private void findFlights(Frames frames) {
        int number = 0;
        for (int takeOff = airborne.nextSetBit(0), landing; takeOff >= 0; takeOff = airborne.nextSetBit(landing)) {
            landing = airborne.nextClearBit(takeOff);
            if (landing - takeOff >= SHORTEST_FLIGHT) {
                boolean counts = landing > Math.max(start, Frames.COUNTDOWN + SHORTEST_FLIGHT);
                allFlights.add(measure(frames, counts ? ++number : 0, takeOff, landing));
            }
        }
    }

    private Flight measure(Frames frames, int number, int takeOff, int landing) {
        int first = landing - 4, last = Math.min(landing + AFTER, x.length - 1);
        double lawful = 0, steering = 0;
        for (int frame = first; frame < last; frame++) {
            double step = path[frame + 1] - path[frame];
            double descent = step > 0 ? (y[frame + 1] - y[frame]) / step : 0;
            lawful += 0.01 * (GRAVITY * descent + THRUST - 100 * step / FADING);
            steering += frame >= landing && !airborne.get(frame) ? Math.abs(steer[frame]) / AFTER : 0;
        }
        double wayX = x[first] - x[first - 2], wayY = y[first] - y[first - 2], wayZ = z[first] - z[first - 2];
        double noseX = frames.rotation(first, 0, 2),
                noseY = frames.rotation(first, 1, 2),
                noseZ = frames.rotation(first, 2, 2);
        // A rider who rides backwards leads with the tail.
        double leading = noseX * wayX + noseZ * wayZ < 0 ? -1 : 1;
        double nose =
                Math.atan2(-leading * noseY, Math.hypot(noseX, noseZ)) - Math.atan2(-wayY, Math.hypot(wayX, wayZ));
        return new Flight(
                number, takeOff, landing, 3.6 * (speed(last) - speed(first) - lawful), Math.toDegrees(nose), steering);
    }

    /** Each rule overwrites those before it. */
    private void findStates() {
        Arrays.fill(states, GROUND);
        for (int[] margins : new int[][] {{BEFORE, 0}, {0, AFTER}, {0, 0}}) {
            for (int index = 0; index < allFlights.size(); index++) {
                Flight flight = allFlights.get(index);
                int last = Math.min(flight.landing() + margins[1], states.length);
                Arrays.fill(states, Math.max(flight.takeOff() - margins[0], 0), last, index);
            }
        }
        for (int frame = start; frame < Math.min(end, states.length - 14); frame++) {
            if (fallen.get(frame) || squaredWay(frame + 10, frame + 14) < HIT * HIT * squaredWay(frame, frame + 4)) {
                Arrays.fill(states, frame, Math.min(frame + AFTER, states.length), CRASH);
            }
        }
    }

    private double squaredWay(int from, int to) {
        double dx = (double) x[to] - x[from], dy = (double) y[to] - y[from], dz = (double) z[to] - z[from];
        return dx * dx + dy * dy + dz * dz;
    }

    /** Returns the speed over the two frames up to this one, which are one whole beat of the game. */
    double speed(int frame) {
        return 50 * Math.sqrt(squaredWay(Math.max(0, frame - 2), frame));
    }

    /** Returns how far downhill its timer ran. */
    double bottom() {
        return finished
                ? z[end]
                : IntStream.rangeClosed(start, end)
                        .mapToDouble(frame -> z[frame])
                        .max()
                        .orElse(z[end]);
    }
}

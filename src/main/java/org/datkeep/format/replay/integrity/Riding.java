package org.datkeep.format.replay.integrity;

import java.util.List;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Pose;
import org.datkeep.format.replay.Replay;

/**
 * What the rider is doing in each frame, worked out once for all checks. The terms are those of
 * docs/formats/replay-physics.md. Speeds are in m/s.
 */
final class Riding {
    static final double GRAVITY = 9.81;
    /** Air takes this share of the velocity in a second. */
    static final double DRAG = 1.0 / 15;

    /** In rad/s. A smaller change of turning is no contact with the snow. */
    static final double CONTACT = 0.1;

    // A frame's traits, as bits.
    static final int GROUND = 1;
    static final int AIRBORNE = 1 << 1;
    /** The board does not chatter. */
    static final int STILL = 1 << 2;
    /** Flagged as ground, but still at a speed at which a board on snow chatters. */
    static final int MUTE = 1 << 3;
    /** Both poses are of ordinary riding or flight. */
    static final int PLAIN = 1 << 4;
    /** Both poses are plain or end a take-off, so the game's whole thrust acts in flight. */
    static final int GLIDING = 1 << 5;
    /** Neither pose is the crouch, around which a jump changes the velocity. */
    static final int UPRIGHT = 1 << 6;

    static final int NO_CRASH = 1 << 7;
    /** The game works out ground contact in every second frame, and this is one of those. */
    static final int ON_BEAT = 1 << 8;

    static final int NEAR_RESPAWN = 1 << 9;
    /** The step into this frame may be a respawn's jump. */
    static final int JUMPED = 1 << 10;
    /** The same is true of this frame or of one next to it. */
    static final int BESIDE_JUMP = 1 << 11;

    // The board's axes, as columns of its rotation.
    static final int ACROSS = 0;
    private static final int DOWN = 1;
    static final int NOSE = 2;

    private static final int NEAR = 4;
    private static final int PAST_THE_FINISH = 6;
    /** No position on the game's tracks is rounded by more than this many metres. */
    private static final double USUAL_ROUNDING = Math.ulp(4095f);

    private static final int LAST_KNOWN_ANIMATION = 63;
    private static final int[] BY_ANIMATION = traitsByAnimation();
    /** Checks look this far past the last frame, and find no trait there. */
    private static final int MARGIN = 8;

    final Frames frames;
    final List<Integer> respawns;
    /** The first timed frame. */
    final int start;
    /** The finish, or the last frame of an unfinished recording. */
    final int end;
    /** Speeds and touches are known before this frame. It lies past the finish, so that the last timed frames are no edge. */
    final int reach;
    /** How many times more coarsely a float rounds the positions here than it does on the game's own hills. It is at least 1. */
    final double coarseness;

    private final short[] traits;
    private final double[] speeds;
    private final double[] pitchRates;

    Riding(Replay replay) {
        frames = replay.frames();
        start = Math.max(replay.header().start(), Frames.COUNTDOWN);
        // Before the timer starts a respawn costs nothing, and could lift the rider for a flying start.
        respawns = Respawns.in(frames).frames().stream()
                .filter(respawn -> respawn > start || !replay.header().finished())
                .toList();
        end = replay.lastRiddenFrame();
        reach = Math.min(end + PAST_THE_FINISH, frames.count() - 2);
        coarseness = Math.max(1, Math.max(rounding(0), rounding(end)) / USUAL_ROUNDING);
        traits = new short[frames.count() + MARGIN];
        speeds = new double[frames.count()];
        pitchRates = new double[frames.count()];
        readTraits();
        markRespawns();
        measureSpeeds();
        measurePitch();
    }

    /** Height is left out, because a custom track may not pin it down, and a forger could then choose the limits. */
    private double rounding(int frame) {
        return Math.ulp((float) Math.max(Math.abs(frames.x(frame)), Math.abs(frames.z(frame))));
    }

    private static int[] traitsByAnimation() {
        int[] traits = new int[LAST_KNOWN_ANIMATION + 1];
        for (int id = 0; id < traits.length; id++) {
            traits[id] = switch (id) {
                case 0, 1, 4, 11, 12, 14 -> PLAIN | GLIDING | UPRIGHT | NO_CRASH;
                case 10 -> GLIDING | UPRIGHT | NO_CRASH;
                case 2 -> NO_CRASH;
                case 17, 18, 19, 20, 21, 22, 23, 24, 25, 26 -> UPRIGHT;
                default -> UPRIGHT | NO_CRASH;
            };
        }
        return traits;
    }

    private static int traitsOf(int animation) {
        return animation >= 0 && animation <= LAST_KNOWN_ANIMATION ? BY_ANIMATION[animation] : UPRIGHT | NO_CRASH;
    }

    private void readTraits() {
        for (int frame = 0; frame < frames.count(); frame++) {
            int poses = traitsOf(frames.animation(frame, Pose.A)) & traitsOf(frames.animation(frame, Pose.B));
            traits[frame] = (short) (poses
                    | (frames.airborne(frame) ? AIRBORNE : GROUND)
                    | (Math.abs(frames.chatter(frame)) < 1e-7 ? STILL : 0));
        }
    }

    /** The beat starts a frame after the countdown, and again a frame after each respawn. */
    private void markRespawns() {
        int since = Frames.COUNTDOWN;
        for (int respawn : respawns) {
            mark(since + 1, respawn - 1, 2, ON_BEAT);
            mark(respawn - NEAR, respawn + NEAR, 1, NEAR_RESPAWN);
            mark(respawn - 1, respawn + 1, 1, JUMPED);
            mark(respawn - 2, respawn + 2, 1, BESIDE_JUMP);
            since = respawn;
        }
        mark(since + 1, frames.count() - 1, 2, ON_BEAT);
    }

    private void mark(int first, int last, int stride, int trait) {
        for (int frame = Math.max(first, 0); frame <= last; frame += stride) {
            traits[frame] = (short) (traits[frame] | trait);
        }
    }

    private void measureSpeeds() {
        for (int frame = Frames.COUNTDOWN - 2; frame < reach; frame++) {
            double x = vx(frame), z = vz(frame);
            // A step that starts off the beat also moves the rider up or down to the snow, which is no velocity.
            double y = is(frame, ON_BEAT) ? vy(frame) : (vy(frame - 1) + vy(frame + 1)) / 2;
            speeds[frame] = Math.sqrt(x * x + y * y + z * z);
            int later = frame + 2;
            if (later >= start
                    && later < reach
                    && is(later, GROUND | NO_CRASH | STILL)
                    && (traits[later - 1] & traits[later + 1] & STILL) != 0
                    && speeds[frame] > 8) {
                traits[later] = (short) (traits[later] | MUTE);
            }
        }
    }

    private void measurePitch() {
        int flown = 0;
        for (int frame = Frames.COUNTDOWN - 2; frame <= reach; frame++) {
            flown = is(frame, GROUND) ? 0 : flown + 1;
            if (flown <= 4 || ((traits[frame + 1] | traits[frame + 2] | traits[frame + 3]) & GROUND) != 0) {
                pitchRates[frame] = turnRate(frame, NOSE, DOWN);
            }
        }
    }

    /** How fast, in rad/s, the second of the board's axes turns towards the first between a frame and the next. */
    private double turnRate(int frame, int first, int second) {
        return 50 * (overlap(frame, first, second) - overlap(frame, second, first));
    }

    private double overlap(int frame, int axis, int nextAxis) {
        return frames.rotation(frame, 0, axis) * frames.rotation(frame + 1, 0, nextAxis)
                + frames.rotation(frame, 1, axis) * frames.rotation(frame + 1, 1, nextAxis)
                + frames.rotation(frame, 2, axis) * frames.rotation(frame + 1, 2, nextAxis);
    }

    /** Whether a frame has all of these traits. */
    boolean is(int frame, int wanted) {
        return (traits[frame] & wanted) == wanted;
    }

    boolean isAny(int frame, int wanted) {
        return (traits[frame] & wanted) != 0;
    }

    /** Whether this frame begins a pair of beats, four frames in all, that all have these traits. */
    boolean isPair(int frame, int wanted) {
        if (!is(frame, ON_BEAT) || frame >= reach - 3) {
            return false;
        }
        int a = traits[frame], b = traits[frame + 1], c = traits[frame + 2], d = traits[frame + 3];
        return (a & b & c & d & wanted) == wanted && ((a | b | c | d) & NEAR_RESPAWN) == 0;
    }

    /** Of the step out of a frame, like {@link #vy} and {@link #vz}. */
    double vx(int frame) {
        return 100 * (frames.x(frame + 1) - frames.x(frame));
    }

    /** A true velocity only on the beat. */
    double vy(int frame) {
        return 100 * (frames.y(frame + 1) - frames.y(frame));
    }

    double vz(int frame) {
        return 100 * (frames.z(frame + 1) - frames.z(frame));
    }

    /** Known from the end of the countdown to {@link #reach}. */
    double speed(int frame) {
        return speeds[frame];
    }

    /** How fast the nose turns up or down, in rad/s. Known on the ground, three frames before it and four after it. */
    double pitchRate(int frame) {
        return pitchRates[frame];
    }

    double yawRate(int frame) {
        return turnRate(frame, ACROSS, NOSE);
    }

    double rollRate(int frame) {
        return turnRate(frame, DOWN, ACROSS);
    }

    /** The size of the change in pitch rate that its steady decay does not explain: a tip has touched the snow. */
    double touch(int frame) {
        return Math.abs(signedTouch(frame));
    }

    double signedTouch(int frame) {
        return pitchRates[frame] - 0.95 * pitchRates[frame - 1];
    }

    /** The game caps the board's turning at one turn a second before each contact, and this touch allows for that. */
    double cappedTouch(int frame) {
        double pitch = pitchRates[frame - 1], yaw = yawRate(frame - 1), roll = rollRate(frame - 1);
        return pitchRates[frame]
                - pitch * Math.min(0.95, 2 * Math.PI / Math.sqrt(pitch * pitch + yaw * yaw + roll * roll));
    }

    /** A tip touches the snow up to two frames before the file says that the rider has landed. */
    boolean nearsSnow(int frame) {
        return ((traits[frame] | traits[frame + 1] | traits[frame + 2]) & GROUND) != 0;
    }

    /** Returns the part of a vector that lies along one of the board's axes. */
    double along(int frame, int axis, double x, double y, double z) {
        return x * frames.rotation(frame, 0, axis)
                + y * frames.rotation(frame, 1, axis)
                + z * frames.rotation(frame, 2, axis);
    }

    /** The game's own forward push, in m/s². Above 20 m/s it is a brake. */
    static double thrust(double speed) {
        return 2 - 0.1 * speed;
    }
}

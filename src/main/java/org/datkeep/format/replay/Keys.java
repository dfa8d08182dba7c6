package org.datkeep.format.replay;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys that a rider held, worked out from the steering and the animations (docs/formats/replay.md, "Key presses"). */
public final class Keys {
    private static final double RATE = 0.015;
    private static final double PLAIN = 0.25;
    private static final double FULL = 0.5;
    private static final double TUCKED = 0.4;
    private static final double TOLERANCE = 1e-4;
    private static final int TUCK_ANIMATION = 4;
    private static final int PUSH_OFF_ANIMATION = 16;
    /** Keyboard runs have under 0.3% of misfits, and the others over 9%. */
    private static final double JOYSTICK_MISFITS = 0.03;

    private static final int CROUCH_ANIMATION = 2;
    private static final int PLAIN_TAKE_OFF = 10;
    private static final int FIRST_TAKE_OFF = 5;
    private static final int FIRST_TRICK = 27;

    /**
     * Null is unknown. The first three are known or unknown together.
     *
     * @param jump inferred from the crouch, which lasts at least 0.21 s however short the press
     * @param trick inferred from the pose. Which keys give a trick is unknown
     */
    public record Held(
            @Nullable Boolean left,
            @Nullable Boolean right,
            @Nullable Boolean shift,
            @Nullable Boolean forward,
            boolean jump,
            boolean trick) {}

    /**
     * A press of Jump, as inferred from the poses.
     *
     * @param takeOff the first frame after the crouch
     * @param trick whether the take-off is one that leads to a trick
     */
    public record Jump(int press, int takeOff, boolean trick) {}

    private final Frames frames;
    private final int end;
    /** Each frame's steering before the tuck scales it, or NaN where no keyboard gives it. */
    private final double[] turn;

    private final BitSet pressing = new BitSet();
    private final BitSet tucked = new BitSet();
    private int misfits;

    public Keys(Replay replay) {
        frames = replay.frames();
        // The steering jumps at the finish.
        end = replay.header().finished() ? Math.min(replay.header().finish(), frames.count()) : frames.count();
        turn = new double[frames.count()];
        decode();
    }

    private void decode() {
        double before = 0;
        double scale = 1;
        for (int frame = Frames.COUNTDOWN; frame < end; frame++) {
            double steer = frames.steer(frame);
            double other = scale == 1 ? TUCKED : 1;
            boolean fits = fits(steer / scale, before, frame);
            if (!fits && fits(steer / other, before, frame)) {
                scale = other;
                fits = true;
            } else if (!fits && Math.abs(steer / scale) > FULL + TOLERANCE) {
                scale = 1;
            }
            double now = steer / scale;
            misfits += fits ? 0 : 1;
            turn[frame] = fits ? now : Double.NaN;
            pressing.set(frame, !near(now, 0) && (Math.abs(now) >= Math.abs(before) - TOLERANCE || now * before < 0));
            tucked.set(frame, fits && scale == TUCKED && !near(steer, 0));
            before = now;
        }
    }

    private static boolean fits(double now, double before, int frame) {
        double size = Math.abs(now);
        double change = Math.abs(now - before);
        boolean atRest = near(size, 0) || near(size, PLAIN) || near(size, FULL);
        return size <= FULL + TOLERANCE
                && (near(change, RATE) || (atRest && (change <= RATE + TOLERANCE || frame == Frames.COUNTDOWN)));
    }

    private static boolean near(double a, double b) {
        return Math.abs(a - b) <= TOLERANCE;
    }

    /** Whether the steering moves as no keyboard moves it. That is never a sign of cheating. */
    public boolean joystick() {
        return misfits > JOYSTICK_MISFITS * Math.max(0, end - Frames.COUNTDOWN);
    }

    public Held at(int frame) {
        if (frame < Frames.COUNTDOWN || frame >= end) {
            return new Held(null, null, null, null, false, false);
        }
        int coming = frames.animation(frame, Pose.B);
        boolean jump = coming == CROUCH_ANIMATION;
        boolean trick =
                leadsToATrick(coming) || coming >= FIRST_TRICK || frames.animation(frame, Pose.A) >= FIRST_TRICK;
        if (joystick() || Double.isNaN(turn[frame])) {
            return new Held(null, null, null, forward(frame, false), jump, trick);
        }
        double held = pressing.get(frame) ? turn[frame] : 0;
        return new Held(
                held < 0, held > 0, Math.abs(held) > PLAIN + TOLERANCE, forward(frame, tucked.get(frame)), jump, trick);
    }

    /** Lists the jumps up to the finish. A crouch that a crash or the recording's end cuts short is none. */
    public List<Jump> jumps() {
        List<Jump> jumps = new ArrayList<>();
        int press = -1;
        for (int frame = Frames.COUNTDOWN; frame < end; frame++) {
            int coming = frames.animation(frame, Pose.B);
            if (press >= 0 && (coming == PLAIN_TAKE_OFF || leadsToATrick(coming))) {
                jumps.add(new Jump(press, frame, leadsToATrick(coming)));
            }
            press = coming != CROUCH_ANIMATION ? -1 : press < 0 ? frame : press;
        }
        return jumps;
    }

    private static boolean leadsToATrick(int animation) {
        return animation >= FIRST_TAKE_OFF && animation < PLAIN_TAKE_OFF;
    }

    private @Nullable Boolean forward(int frame, boolean steersTucked) {
        int a = frames.animation(frame, Pose.A);
        int b = frames.animation(frame, Pose.B);
        if (steersTucked
                || a == TUCK_ANIMATION
                || (b == TUCK_ANIMATION && frames.mix(frame) > 0)
                || a == PUSH_OFF_ANIMATION
                || b == PUSH_OFF_ANIMATION) {
            return true;
        }
        boolean riding = (a == 0 || a == 1) && (b == 1 || b == TUCK_ANIMATION);
        return riding ? Boolean.FALSE : null;
    }
}

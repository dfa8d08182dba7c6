package org.datkeep.format.replay;

import static org.datkeep.format.binary.LittleEndian.f32;
import static org.datkeep.format.binary.LittleEndian.i32;
import static org.datkeep.format.binary.LittleEndian.i64;

import java.util.Arrays;
import org.datkeep.format.binary.FormatException;

/** A replay's frames, read in place from the file's bytes (docs/formats/replay.md, "Frame"). */
public final class Frames {
    public static final int BYTES = 109;
    public static final int MILLISECONDS = 10;

    /** The first frame after the countdown. */
    public static final int COUNTDOWN = 301;

    private static final int POSE_BYTES = 20;
    private static final int PHASE = 8;
    private static final int WEIGHT = 16;
    private static final int MIX = 40;
    private static final int POSITION = 44;
    private static final int ROTATION = 56;
    private static final int FLEX = 92;
    private static final int BACKWARDS = 100;
    private static final int STEER = 104;
    private static final int AIRBORNE = 108;
    private static final int[] FLOATS = {
        8, 12, 16, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 72, 76, 80, 84, 88, 92, 96, 104
    };

    private final byte[] bytes;
    private final int offset;
    private final int count;
    // Copied out, since the scoring and most checks read nothing else.
    private final double[] x;
    private final double[] y;
    private final double[] z;

    Frames(byte[] bytes, int offset, int count) {
        this.bytes = bytes;
        this.offset = offset;
        this.count = count;
        x = new double[count];
        y = new double[count];
        z = new double[count];
        for (int frame = 0, at = offset + POSITION; frame < count; frame++, at += BYTES) {
            x[frame] = f32(bytes, at);
            y[frame] = f32(bytes, at + 4);
            z[frame] = f32(bytes, at + 8);
        }
    }

    /** A float under 2 in size has the top bit of its exponent clear, and in a real frame all are but the position. */
    static void requireFinite(byte[] bytes, int offset, int fromFrame, int toFrame) {
        for (int frame = fromFrame; frame < toFrame; frame++) {
            int at = offset + frame * BYTES;
            long pose = i64(bytes, at + PHASE)
                    | i32(bytes, at + WEIGHT)
                    | i64(bytes, at + POSE_BYTES + PHASE)
                    | i64(bytes, at + POSE_BYTES + WEIGHT);
            long rest = i64(bytes, at + ROTATION)
                    | i64(bytes, at + ROTATION + 8)
                    | i64(bytes, at + ROTATION + 16)
                    | i64(bytes, at + ROTATION + 24)
                    | i64(bytes, at + ROTATION + 32)
                    | i64(bytes, at + FLEX)
                    | (i32(bytes, at + STEER) & Integer.MAX_VALUE);
            float place = f32(bytes, at + POSITION) + f32(bytes, at + POSITION + 4) + f32(bytes, at + POSITION + 8);
            if (((pose | rest) & 0x40000000_40000000L) != 0 || !Float.isFinite(place)) {
                requireEachFinite(bytes, at, frame);
            }
        }
    }

    private static void requireEachFinite(byte[] bytes, int frameOffset, int frame) {
        for (int field : FLOATS) {
            float value = f32(bytes, frameOffset + field);
            if (!Float.isFinite(value)) {
                throw FormatException.damaged(
                        frameOffset + field,
                        "The replay is damaged: the " + nameOf(field) + " in frame " + frame + " is " + value
                                + ", and must be a finite number.");
            }
        }
    }

    private static String nameOf(int field) {
        if (field < POSITION) {
            return "pose";
        }
        if (field < ROTATION) {
            return "position";
        }
        return field < FLEX ? "rotation" : "steering or flex";
    }

    /** Where frame 0 is in the file. */
    public int offset() {
        return offset;
    }

    public int count() {
        return count;
    }

    /** Metres to the rider's right, when facing downhill. */
    public double x(int frame) {
        return x[frame];
    }

    /** Metres down. */
    public double y(int frame) {
        return y[frame];
    }

    /** Metres downhill. */
    public double z(int frame) {
        return z[frame];
    }

    public Point position(int frame) {
        return new Point(x(frame), y(frame), z(frame));
    }

    /** Metres covered since the frame before. */
    public double step(int frame) {
        double dx = x(frame) - x(frame - 1);
        double dy = y(frame) - y(frame - 1);
        double dz = z(frame) - z(frame - 1);
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    public double kilometresPerHour(int frame) {
        return 360 * step(frame);
    }

    /** An entry of the 3 × 3 matrix. Column 2 is the direction of the board's nose. */
    public double rotation(int frame, int row, int column) {
        return f32(bytes, at(frame) + ROTATION + Float.BYTES * (3 * row + column));
    }

    /** How far the board is bent: half the difference of the frame's two flex values. */
    public double bend(int frame) {
        return ((double) f32(bytes, at(frame) + FLEX) - f32(bytes, at(frame) + FLEX + Float.BYTES)) / 2;
    }

    /** The board's vibration on snow: the mean of the frame's two flex values. */
    public double chatter(int frame) {
        return ((double) f32(bytes, at(frame) + FLEX) + f32(bytes, at(frame) + FLEX + Float.BYTES)) / 2;
    }

    /** Also true during the countdown. */
    public boolean airborne(int frame) {
        return bytes[at(frame) + AIRBORNE] != 0;
    }

    public boolean backwards(int frame) {
        return bytes[at(frame) + BACKWARDS] != 0;
    }

    /** From −0.5, full left, to 0.5. */
    public double steer(int frame) {
        return f32(bytes, at(frame) + STEER);
    }

    /** The id of a pose's first animation. */
    public int animation(int frame, Pose pose) {
        return i32(bytes, at(frame, pose));
    }

    /** How far a pose's first animation has played, from 0 to 1. */
    public double phase(int frame, Pose pose) {
        return f32(bytes, at(frame, pose) + PHASE);
    }

    /** Between a pose's two animations, from 0 to 1. */
    public double weight(int frame, Pose pose) {
        return f32(bytes, at(frame, pose) + WEIGHT);
    }

    /** From 0, all pose A, to 1, all pose B. */
    public double mix(int frame) {
        return f32(bytes, at(frame) + MIX);
    }

    /** The three bytes of leftover memory after the backwards flag. */
    public int padding(int frame) {
        return i32(bytes, at(frame) + BACKWARDS) >>> Byte.SIZE;
    }

    /** The countdown: how many frames at the start are the same as frame 0, itself included. */
    public int leadingIdentical() {
        int same = 1;
        while (same < count && Arrays.equals(bytes, at(0), at(1), bytes, at(same), at(same + 1))) {
            same++;
        }
        return same;
    }

    private int at(int frame, Pose pose) {
        return at(frame) + (pose == Pose.A ? 0 : POSE_BYTES);
    }

    private int at(int frame) {
        return offset + frame * BYTES;
    }
}

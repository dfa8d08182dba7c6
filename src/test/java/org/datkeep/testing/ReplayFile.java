package org.datkeep.testing;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.datkeep.format.replay.Point;

/** A replay taken apart, for tests to change. It shares no code with the parser. */
public final class ReplayFile {
    public static final int PHASE = 8;
    public static final int POSE_B = 20;
    public static final int X = 44;
    public static final int Y = 48;
    public static final int Z = 52;
    public static final int ROTATION = 56;
    public static final int FLEX = 92;
    public static final int BACKWARDS = 100;
    public static final int PADDING = 101;
    public static final int STEER = 104;
    public static final int AIRBORNE = 108;
    private static final int FRAME_BYTES = 109;

    public final List<byte[]> frames = new ArrayList<>();
    public byte[] name;
    public int start;
    public int checkpoint1;
    public int finish;

    public ReplayFile(byte[] name, int start, int checkpoint1, int finish) {
        this.name = name;
        this.start = start;
        this.checkpoint1 = checkpoint1;
        this.finish = finish;
    }

    public static ReplayFile of(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int times = 24 + in.getInt(8);
        ReplayFile file = new ReplayFile(
                Arrays.copyOfRange(bytes, 24, times - 1), in.getInt(times), in.getInt(times + 4), in.getInt(times + 8));
        for (int frame = 0, at = times + 12; frame < in.getInt(4); frame++, at += FRAME_BYTES) {
            file.frames.add(Arrays.copyOfRange(bytes, at, at + FRAME_BYTES));
        }
        return file;
    }

    /** Writes to it change the file. */
    public ByteBuffer frame(int number) {
        return ByteBuffer.wrap(frames.get(number)).order(ByteOrder.LITTLE_ENDIAN);
    }

    public Point position(int number) {
        ByteBuffer frame = frame(number);
        return new Point(frame.getFloat(X), frame.getFloat(Y), frame.getFloat(Z));
    }

    public void place(int number, Point at) {
        frame(number).putFloat(X, (float) at.x()).putFloat(Y, (float) at.y()).putFloat(Z, (float) at.z());
    }

    public boolean airborne(int number) {
        return frames.get(number)[AIRBORNE] != 0;
    }

    public ReplayFile copy() {
        ReplayFile copy = new ReplayFile(name, start, checkpoint1, finish);
        frames.forEach(frame -> copy.frames.add(frame.clone()));
        return copy;
    }

    public ReplayFile with(Consumer<ReplayFile> change) {
        change.accept(this);
        return this;
    }

    public byte[] bytes() {
        ByteBuffer out = ByteBuffer.allocate(37 + name.length + FRAME_BYTES * (frames.size() + 1))
                .order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(5)
                .putInt(frames.size())
                .putInt(name.length + 1)
                .putInt(1)
                .putInt(3)
                .putInt(4);
        out.put(name).put((byte) 0).putInt(start).putInt(checkpoint1).putInt(finish);
        frames.forEach(out::put);
        return out.array();
    }
}

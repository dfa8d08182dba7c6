package org.datkeep.format.replay.copy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** What is kept of a run to recognise its copies: about 4 KB. It is stored, so a change to it needs a new edition of the rules. */
public final class Fingerprint {
    /** No stretch matches without one of these. */
    static final List<Signal> INDEXED = List.of(Signal.LINE, Signal.STEERING, Signal.HEIGHT, Signal.SPEED);

    private final List<Stretch> stretches;

    Fingerprint(List<Stretch> stretches) {
        this.stretches = stretches;
    }

    public static Fingerprint read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        List<Stretch> stretches = new ArrayList<>();
        while (in.hasRemaining()) {
            List<Shape> shapes = new ArrayList<>(Signal.ALL.size());
            while (shapes.size() < Signal.ALL.size()) {
                shapes.add(Shape.read(in));
            }
            stretches.add(new Stretch(shapes));
        }
        return new Fingerprint(stretches);
    }

    public byte[] bytes() {
        ByteBuffer out = ByteBuffer.allocate(stretches.size() * Signal.ALL.size() * Shape.BYTES);
        stretches.forEach(stretch -> stretch.shapes().forEach(shape -> shape.write(out)));
        return out.array();
    }

    /** Returns the keys that the run is filed under. A key holds a signal and the hash of its shape, and no place. */
    public long[] keys() {
        LongStream.Builder keys = LongStream.builder();
        for (Stretch stretch : stretches) {
            for (Signal signal : INDEXED) {
                Shape shape = stretch.shape(signal);
                if (!shape.flat()) {
                    keys.add(key(signal, shape));
                }
            }
        }
        return keys.build().distinct().toArray();
    }

    static long key(Signal signal, Shape shape) {
        return (long) INDEXED.indexOf(signal) << Integer.SIZE | Integer.toUnsignedLong(shape.hash());
    }

    int length() {
        return stretches.size();
    }

    Stretch stretch(int number) {
        return stretches.get(number);
    }
}

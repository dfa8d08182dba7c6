package org.datkeep.format.replay.copy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** What is kept of a run to recognise its copies: about 3 KB. It is stored, so a change to it needs a migration. */
public final class Fingerprint {
    /** No stretch matches without one of these. */
    private static final List<Signal> INDEXED = List.of(Signal.LINE, Signal.STEERING, Signal.HEIGHT, Signal.SPEED);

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

    /** Returns the keys that the run is filed under. A key holds a stretch's number, a signal and the hash of its shape. */
    public long[] keys() {
        LongStream.Builder keys = LongStream.builder();
        for (int number = 0; number < stretches.size(); number++) {
            for (Signal signal : INDEXED) {
                Shape shape = stretches.get(number).shape(signal);
                if (!shape.flat()) {
                    long slot = (long) number * INDEXED.size() + INDEXED.indexOf(signal);
                    keys.add(slot << Integer.SIZE | Integer.toUnsignedLong(shape.hash()));
                }
            }
        }
        return keys.build().toArray();
    }

    int length() {
        return stretches.size();
    }

    Resemblance resemblanceTo(Fingerprint other) {
        int matching = 0;
        Set<Signal> signals = EnumSet.noneOf(Signal.class);
        for (int number = 0; number < Math.min(length(), other.length()); number++) {
            Set<Signal> shared = stretches.get(number).sharedWith(other.stretches.get(number));
            if (!shared.isEmpty()) {
                matching++;
                signals.addAll(shared);
            }
        }
        return new Resemblance(matching, length(), List.copyOf(signals));
    }
}

package org.datkeep.testing;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * The steps that the careful forgeries share. It reads from the run as it was ridden and writes to the forgery, and
 * frames keep their numbers until {@link #closeUp}. Places and rotations are arrays of 3 and 9 numbers.
 */
final class Editor {
    /** Rises from 0 to 1, with no speed and no acceleration at either end. */
    static final DoubleUnaryOperator EASED = share -> share - Math.sin(2 * Math.PI * share) / (2 * Math.PI);

    static final DoubleUnaryOperator EVEN = share -> share;

    final ReplayFile source;
    final ReplayFile run;
    private final Set<Integer> dropped = new TreeSet<>(Comparator.reverseOrder());

    /** Both ends belong to it. */
    record Span(int first, int last) {
        int length() {
            return last - first;
        }
    }

    Editor(ReplayFile run) {
        this.source = run.copy();
        this.run = run;
    }

    /** Each flight, or each stretch of ground, cut short around the timed gates so that the header stays exact. */
    List<Span> stretches(boolean airborne) {
        List<Span> found = new ArrayList<>();
        int first = -1;
        for (int frame = source.start + 4; frame < source.finish - 3; frame++) {
            boolean inside = source.airborne(frame) == airborne
                    && Math.abs(frame - source.checkpoint1) > 4
                    && frame < source.finish - 4;
            if (inside && first < 0) {
                first = frame;
            } else if (!inside && first >= 0) {
                found.add(new Span(first, frame - 1));
                first = -1;
            }
        }
        return found;
    }

    Span longest(boolean airborne) {
        return stretches(airborne).stream()
                .max(Comparator.comparingInt(Span::length))
                .orElseThrow();
    }

    /** The odd frames after which so many can go without a jump in pose or steering, the nearest to the middle first. */
    IntStream steady(int first, int last, int count) {
        return IntStream.iterate((first + 1) | 1, frame -> frame < last - count - 1, frame -> frame + 2)
                .boxed()
                .sorted(Comparator.comparingInt(frame -> Math.abs(2 * frame - first - last)))
                .mapToInt(frame -> frame)
                .filter(frame -> IntStream.rangeClosed(1, count + 1).allMatch(later -> alike(frame, frame + later)));
    }

    boolean alike(int frame, int other) {
        byte[] a = source.frames.get(frame), b = source.frames.get(other);
        return Arrays.equals(a, 0, ReplayFile.X, b, 0, ReplayFile.X)
                && Arrays.equals(a, ReplayFile.STEER, ReplayFile.AIRBORNE, b, ReplayFile.STEER, ReplayFile.AIRBORNE);
    }

    /** Drops the frames that follow a spare one, and returns those of the span that are left. */
    int[] drop(Span span, int spare, int count) {
        IntStream.rangeClosed(spare + 1, spare + count).forEach(dropped::add);
        return IntStream.rangeClosed(span.first, span.last)
                .filter(frame -> frame <= spare || frame > spare + count)
                .toArray();
    }

    /** Rides a span in fewer frames, and returns those that are left. */
    int[] hurry(Span span, int gain, DoubleUnaryOperator shape) {
        int[] kept = drop(
                span, steady(span.first, span.last, gain).findFirst().orElse((span.first + span.last) / 2 | 1), gain);
        for (int step = 0; step < kept.length; step++) {
            double tick = span.first + step + gain * shape.applyAsDouble(step / (kept.length - 1.0));
            int before = (int) tick;
            move(kept[step], placeAt(tick));
            turn(kept[step], plus(rotation(before), tick - before, minus(rotation(before + 1), rotation(before))));
        }
        return kept;
    }

    /** Takes the dropped frames out, and corrects the header. */
    void closeUp() {
        for (int frame : dropped) {
            run.frames.remove(frame);
            run.checkpoint1 -= frame < source.checkpoint1 ? 1 : 0;
            run.finish -= frame < source.finish ? 1 : 0;
        }
    }

    /** Goes on from one frame of this run with a frame of another, and the rest of that run, under one padding. */
    void join(int leave, ReplayFile other, int enter) {
        run.frames.subList(leave, run.frames.size()).clear();
        for (byte[] frame : other.frames.subList(enter, other.frames.size())) {
            System.arraycopy(run.frames.get(0), ReplayFile.PADDING, frame, ReplayFile.PADDING, 3);
            run.frames.add(frame);
        }
        run.finish = other.finish + leave - enter;
    }

    /** Works the board's chatter out from the forged path, as the game would have, and keeps its bend. */
    void redoChatter() {
        Random random = new Random(1);
        double phase = 0, size = 0.03;
        for (int frame = run.start; frame <= run.finish; frame++) {
            double[] step = step(run, frame - 2);
            if (frame % 2 == 1) {
                step[1] = (step(run, frame - 3)[1] + step(run, frame - 1)[1]) / 2;
            }
            double speed = 100 * length(step);
            phase += 0.007 * speed;
            if (phase >= 1 || run.airborne(frame)) {
                phase = 0;
                size = random.nextDouble(0.015, 0.04);
            }
            double wave = phase < 0.25 ? 4 * phase : phase < 0.75 ? 2 - 4 * phase : 4 * phase - 4;
            double chatter = size * wave * Math.max(0, Math.min(speed, 30) - 5) / 25;
            double[] flex = floats(run, frame, ReplayFile.FLEX, 2);
            double bend = (flex[0] - flex[1]) / 2;
            put(frame, ReplayFile.FLEX, new double[] {chatter + bend, chatter - bend});
        }
    }

    /** Whether the path or a flag was changed. New chatter alone is no forgery. */
    boolean edited() {
        return run.frames.size() != source.frames.size()
                || IntStream.range(0, run.frames.size())
                        .anyMatch(frame -> run.airborne(frame) != source.airborne(frame)
                                || !run.position(frame).equals(source.position(frame)));
    }

    double[] place(int frame) {
        return floats(source, frame, ReplayFile.X, 3);
    }

    double[] placeAt(double tick) {
        int before = Math.min((int) tick, source.frames.size() - 2);
        return plus(place(before), tick - before, step(before));
    }

    /** From a frame to the next. */
    double[] step(int frame) {
        return step(source, frame);
    }

    private static double[] step(ReplayFile file, int frame) {
        return minus(floats(file, frame + 1, ReplayFile.X, 3), floats(file, frame, ReplayFile.X, 3));
    }

    double[] rotation(int frame) {
        return floats(source, frame, ReplayFile.ROTATION, 9);
    }

    void move(int frame, double[] place) {
        put(frame, ReplayFile.X, place);
    }

    /** Stores the rotation nearest to a matrix, which must be close to one. */
    void turn(int frame, double[] matrix) {
        double[] m = matrix;
        for (int round = 0; round < 8; round++) {
            double[] better = new double[9];
            for (int row = 0; row < 9; row += 3) {
                for (int other = 0; other < 9; other += 3) {
                    double overlap = m[row] * m[other] + m[row + 1] * m[other + 1] + m[row + 2] * m[other + 2];
                    for (int column = 0; column < 3; column++) {
                        better[row + column] += ((row == other ? 1.5 : 0) - 0.5 * overlap) * m[other + column];
                    }
                }
            }
            m = better;
        }
        put(frame, ReplayFile.ROTATION, m);
    }

    private void put(int frame, int offset, double[] values) {
        ByteBuffer bytes = run.frame(frame);
        for (int i = 0; i < values.length; i++) {
            bytes.putFloat(offset + Float.BYTES * i, (float) values[i]);
        }
    }

    private static double[] floats(ReplayFile file, int frame, int offset, int count) {
        ByteBuffer bytes = file.frame(frame);
        double[] values = new double[count];
        Arrays.setAll(values, i -> bytes.getFloat(offset + Float.BYTES * i));
        return values;
    }

    /** {@code a + times × b}. */
    static double[] plus(double[] a, double times, double[] b) {
        double[] sum = new double[a.length];
        Arrays.setAll(sum, i -> a[i] + times * b[i]);
        return sum;
    }

    static double[] minus(double[] a, double[] b) {
        return plus(a, -1, b);
    }

    static double length(double[] vector) {
        return Math.sqrt(vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2]);
    }
}

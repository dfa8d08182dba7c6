package org.datkeep.format.replay.copy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Replay;

/**
 * A run read by distance downhill instead of by time, so that playing it faster changes nothing but the speed. Its stretches
 * follow its own hardest landings, so they move with the run wherever it is slid.
 */
final class Descent {
    static final int STRETCH_METRES = 128;
    /** A disguise may move the place that counts as a landing by this many samples either way. */
    static final int SLACK = 2;

    /** Honest runs can be identical at first, because the game's physics is deterministic. */
    private static final int OPENING_METRES = 100;
    /** The limit bounds the work, whatever positions a file claims. */
    private static final int MAX_METRES = 8192;
    /** The middles of two stretches are at least this far apart. */
    private static final int SPACING_METRES = 84;
    /** On a short hill they move closer, so that it has room for this many. */
    private static final int WANTED_STRETCHES = 12;
    /** Any closer, and one chance likeness of two honest runs would count in several stretches. */
    private static final int MIN_SPACING_METRES = 56;
    /** From this length, a run has five stretches or more wherever its landings lie. */
    private static final int MIN_METRES = 720;

    private static final int SAMPLES_PER_METRE = 2;
    private static final int CELL_METRES = STRETCH_METRES / Shape.CELLS;
    private static final int MARGIN_METRES = Shape.MARGIN * CELL_METRES + SLACK / SAMPLES_PER_METRE;

    private static final int CELL_SAMPLES = CELL_METRES * SAMPLES_PER_METRE;
    /** A stretch needs this many samples on each side of its middle. */
    private static final int REACH = (STRETCH_METRES / 2 + MARGIN_METRES) * SAMPLES_PER_METRE;

    /** A landing lies this many samples before the middle of its stretch, which is just outside all that the stretch sees. */
    private static final int LEAD = REACH + CELL_SAMPLES + SLACK;

    private final boolean longEnough;

    /** The sample in the middle of each stretch, from the top of the hill. */
    private final int[] middles;

    /** Each signal's values at even steps downhill, in the order of the signals. */
    private final double[][] samples;

    Descent(Replay replay) {
        Frames frames = replay.frames();
        double from = frames.z(0) + OPENING_METRES - MARGIN_METRES;
        double lowest = frames.z(0);
        for (int frame = Math.min(replay.lastRiddenFrame(), frames.count() - 1); frame > 0; frame--) {
            lowest = frames.z(frame) > lowest ? frames.z(frame) : lowest;
        }
        longEnough = lowest - frames.z(0) >= MIN_METRES;
        int metres = (int) Math.max(0, Math.min(MAX_METRES, lowest - from));
        int count = metres * SAMPLES_PER_METRE;
        Signal[] signals = Signal.values();
        samples = new double[signals.length][count];

        int frame = 1;
        for (int sample = 0; sample < count; sample++) {
            double z = from + (double) sample / SAMPLES_PER_METRE;
            while (frames.z(frame) < z) {
                frame++;
            }
            double share = (z - frames.z(frame - 1)) / (frames.z(frame) - frames.z(frame - 1));
            for (int i = 0; i < signals.length; i++) {
                double before = signals[i].at(frames, frame - 1);
                samples[i][sample] = before + share * (signals[i].at(frames, frame) - before);
            }
        }
        middles = landings(samples[Signal.ALL.indexOf(Signal.HEIGHT)]);
    }

    /**
     * Takes the sharpest upward bend of the path, then the sharpest that is far enough from it, and so on. It returns the
     * middle of the stretch that follows each. The landing itself is left out, since it would outweigh the rest, and all landings look alike.
     */
    private static int[] landings(double[] heights) {
        double[] sums = new double[heights.length + 1];
        for (int i = 0; i < heights.length; i++) {
            sums[i + 1] = sums[i] + heights[i] - heights[0];
        }
        double[] bends = new double[heights.length];
        Arrays.fill(bends, Double.NEGATIVE_INFINITY);
        int[] weights = {1, -4, 6, -4, 1};
        int first = LEAD + (Shape.MARGIN + 1) * CELL_SAMPLES;
        int end = heights.length - REACH;
        for (int at = first; at < end; at++) {
            bends[at] = 0;
            for (int i = 0; i < weights.length; i++) {
                int cell = at - LEAD + (i - 2) * 2 * CELL_SAMPLES - CELL_SAMPLES / 2;
                bends[at] += weights[i] * (sums[cell + CELL_SAMPLES] - sums[cell]);
            }
        }

        int spacing = Math.max(
                MIN_SPACING_METRES * SAMPLES_PER_METRE,
                Math.min(SPACING_METRES * SAMPLES_PER_METRE, (end - first) / WANTED_STRETCHES));
        IntStream.Builder found = IntStream.builder();
        for (int best = highest(bends); best >= 0; best = highest(bends)) {
            found.add(best);
            Arrays.fill(
                    bends,
                    Math.max(0, best - spacing + 1),
                    Math.min(bends.length, best + spacing),
                    Double.NEGATIVE_INFINITY);
        }
        return found.build().sorted().toArray();
    }

    /** Returns −1 if no value is over negative infinity. */
    private static int highest(double[] values) {
        int best = -1;
        double top = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < values.length; i++) {
            if (values[i] > top) {
                top = values[i];
                best = i;
            }
        }
        return best;
    }

    /** A shorter run has so few stretches that a slid copy often passes. */
    boolean longEnough() {
        return longEnough;
    }

    /** The stretches begin this many samples further downhill than usual. */
    Fingerprint fingerprint(int moved) {
        List<Stretch> all = new ArrayList<>();
        for (int middle : middles) {
            int first = middle - REACH + SLACK + moved;
            List<Shape> shapes = new ArrayList<>(samples.length);
            for (int i = 0; i < samples.length; i++) {
                shapes.add(Shape.of(cells(samples[i], first), Signal.ALL.get(i).floor()));
            }
            all.add(new Stretch(shapes));
        }
        return new Fingerprint(all);
    }

    /** Averaging evens out noise that was added frame by frame. */
    private static double[] cells(double[] values, int first) {
        double[] cells = new double[Shape.CELLS + 2 * Shape.MARGIN];
        for (int cell = 0; cell < cells.length; cell++) {
            double mean = 0;
            for (int sample = 0; sample < CELL_SAMPLES; sample++) {
                mean += values[first + cell * CELL_SAMPLES + sample] / CELL_SAMPLES;
            }
            cells[cell] = mean;
        }
        return cells;
    }
}

package org.datkeep.format.replay.copy;

import java.util.ArrayList;
import java.util.List;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Replay;

/** A run read by distance downhill instead of by time, so that playing it faster changes nothing but the speed. */
final class Descent {
    static final int STRETCH_METRES = 128;
    /** How far either way a fingerprint may be moved along the hill. */
    static final int SLACK_METRES = 2;

    /** Honest runs can be identical at first, because the game's physics is deterministic. */
    private static final int OPENING_METRES = 100;
    /** These cover over 8 km. The limit bounds the work, whatever positions a file claims. */
    private static final int MAX_STRETCHES = 64;

    private static final int SAMPLES_PER_METRE = 2;
    private static final int CELL_METRES = STRETCH_METRES / Shape.CELLS;
    private static final int MARGIN_METRES = Shape.MARGIN * CELL_METRES + SLACK_METRES;

    private final int stretches;

    /** Each signal's values at even steps downhill, in the order of the signals. */
    private final double[][] samples;

    Descent(Replay replay) {
        Frames frames = replay.frames();
        double from = frames.z(0) + OPENING_METRES - MARGIN_METRES;
        double lowest = frames.z(0);
        for (int frame = Math.min(replay.lastRiddenFrame(), frames.count() - 1); frame > 0; frame--) {
            lowest = frames.z(frame) > lowest ? frames.z(frame) : lowest;
        }
        stretches = (int) Math.max(0, Math.min(MAX_STRETCHES, (lowest - from - 2 * MARGIN_METRES) / STRETCH_METRES));
        int count = stretches == 0 ? 0 : (stretches * STRETCH_METRES + 2 * MARGIN_METRES) * SAMPLES_PER_METRE;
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
    }

    /** The stretches begin this many metres further downhill than usual. */
    Fingerprint fingerprint(int movedMetres) {
        List<Stretch> all = new ArrayList<>();
        for (int stretch = 0; stretch < stretches; stretch++) {
            int first = (stretch * STRETCH_METRES + SLACK_METRES + movedMetres) * SAMPLES_PER_METRE;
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
        int width = CELL_METRES * SAMPLES_PER_METRE;
        double[] cells = new double[Shape.CELLS + 2 * Shape.MARGIN];
        for (int cell = 0; cell < cells.length; cell++) {
            double mean = 0;
            for (int sample = 0; sample < width; sample++) {
                mean += values[first + cell * width + sample] / width;
            }
            cells[cell] = mean;
        }
        return cells;
    }
}

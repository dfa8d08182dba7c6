package org.datkeep.run.telemetry;

import java.util.List;
import java.util.stream.Stream;
import org.datkeep.format.replay.Crossing;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.GateKind;
import org.datkeep.format.replay.ReplayHeader;

/** Measures a ride against its timer and against the way downhill. */
public final class Descent {
    /** The first frame after the countdown. */
    private static final int COUNTDOWN = 301;

    private final int first;

    /** The greatest z so far, for each frame that the timer runs. */
    private final double[] furthest;

    private final List<Integer> checkpoints;

    public Descent(ShownReplay subject) {
        ReplayHeader header = subject.replay().header();
        int last = header.finished() ? header.finish() : header.frames() - 1;
        first = Math.min(last, header.start() == 0 ? COUNTDOWN : header.start());
        furthest = new double[last - first + 1];
        double greatest = Double.NEGATIVE_INFINITY;
        for (int frame = first; frame <= last; frame++) {
            double z = subject.replay().frames().z(Math.min(frame, header.frames() - 1));
            greatest = Math.max(greatest, Math.max(-1e6, Math.min(1e6, Math.round(1000 * z) / 1000.0)));
            furthest[frame - first] = greatest;
        }
        checkpoints = Stream.of(GateKind.CHECKPOINT_1, GateKind.CHECKPOINT_2)
                .flatMap(kind -> subject.card().crossing(kind).stream())
                .map(Crossing::frame)
                .toList();
    }

    /** The z at which its timer starts. */
    public double top() {
        return furthest[0];
    }

    public double bottom() {
        return furthest[furthest.length - 1];
    }

    double timeMs() {
        return Frames.MILLISECONDS * (furthest.length - 1.0);
    }

    /** What its timer showed when it first reached z. If it never did, its last. */
    public double timerAt(double z) {
        int low = 0;
        int high = furthest.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (furthest[middle] < z) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low == 0 || low == furthest.length) {
            return low == 0 ? 0 : timeMs();
        }
        return Frames.MILLISECONDS * (low - (furthest[low] - z) / (furthest[low] - furthest[low - 1]));
    }

    /** From 1 to 3. */
    public int sectorAt(double z) {
        return 1
                + (int) checkpoints.stream()
                        .filter(frame -> furthest[Math.max(0, Math.min(furthest.length - 1, frame - first))] <= z)
                        .count();
    }
}

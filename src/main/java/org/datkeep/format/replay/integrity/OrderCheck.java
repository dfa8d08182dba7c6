package org.datkeep.format.replay.integrity;

import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayHeader;

/** Counts the breaks in: end of the countdown, start, checkpoint 1, finish, end of the recording. */
final class OrderCheck {
    /** The game goes on recording after the finish, usually for 300 frames. The checks of the last frames need some. */
    private static final int SHORTEST_TAIL = 50;

    private OrderCheck() {}

    static Measurement of(Replay replay) {
        ReplayHeader header = replay.header();
        if (!header.finished()) {
            return Measurement.skipped(Check.ORDER, 0, 0);
        }
        int[] moments = {
            Frames.COUNTDOWN,
            header.start(),
            header.checkpoint1(),
            header.finish(),
            replay.frames().count() - SHORTEST_TAIL + 1
        };
        int breaks = 0;
        Integer first = null;
        for (int i = moments.length - 1; i > 0; i--) {
            if (moments[i] <= moments[i - 1]) {
                breaks++;
                first = moments[i];
            }
        }
        return Measurement.atMost(Check.ORDER, 0, breaks, first, moments.length - 1);
    }
}

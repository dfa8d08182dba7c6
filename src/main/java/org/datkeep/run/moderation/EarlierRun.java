package org.datkeep.run.moderation;

import java.util.List;
import java.util.stream.IntStream;
import org.datkeep.run.view.RunView;
import org.jspecify.annotations.Nullable;

/**
 * A run that the same player rode on the same track before the one under review.
 *
 * @param gapMs the reviewed run's time less this one's, so that an improvement is negative
 */
public record EarlierRun(RunView run, int gapMs, List<Sector> sectors) {
    /** @param gapMs null if either run lacks a split */
    public record Sector(@Nullable Integer gapMs) {}

    static EarlierRun of(RunView earlier, RunView reviewed) {
        return new EarlierRun(
                earlier,
                reviewed.time() - earlier.time(),
                IntStream.rangeClosed(1, 3)
                        .mapToObj(number -> {
                            Integer then = earlier.report().times().sectorMs(number);
                            Integer now = reviewed.report().times().sectorMs(number);
                            return new Sector(then == null || now == null ? null : now - then);
                        })
                        .toList());
    }

    public int differenceMs() {
        return Math.abs(gapMs);
    }
}

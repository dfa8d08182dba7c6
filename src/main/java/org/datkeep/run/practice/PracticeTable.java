package org.datkeep.run.practice;

import io.quarkus.qute.TemplateExtension;
import java.util.List;
import org.datkeep.format.replay.Track;
import org.datkeep.run.board.BoardRow;
import org.datkeep.run.model.Player;
import org.datkeep.text.Display;
import org.jspecify.annotations.Nullable;

/**
 * The attempts on one track, the fastest first.
 *
 * @param track null for those whose track cannot be told
 * @param bestSectors in milliseconds; none unless all three have been ridden
 */
public record PracticeTable(
        @Nullable Track track,
        @Nullable BoardRow record,
        List<Row> rows,
        List<Integer> bestSectors,
        List<WeakSpot> weakSpots) {
    /**
     * @param json the attempt, for the form to send back
     * @param runId of the run that it is already
     * @param bestRunId of its rider's best on the board
     * @param toBestMs to that run, or without one to its rider's best attempt
     * @param improves whether it is ticked for publishing
     * @param place that it would take, if it is ticked and needs no review
     * @param choices the tracks that it fits
     */
    public record Row(
            Attempt attempt,
            String json,
            @Nullable Long runId,
            @Nullable Long bestRunId,
            List<Split> sectors,
            @Nullable Integer toBestMs,
            @Nullable Integer toRecordMs,
            boolean improves,
            @Nullable Long place,
            List<Track> choices) {
        public boolean publishable() {
            return attempt.finished() && runId == null;
        }
    }

    public record Split(@Nullable Integer timeMs, boolean best) {}

    public int sumMs() {
        return bestSectors.stream().mapToInt(Integer::intValue).sum();
    }

    public @Nullable Integer sumToRecordMs() {
        return record == null ? null : sumMs() - record.timeMs();
    }

    public boolean severalRiders() {
        return rows.stream()
                        .map(row -> Player.keyOf(row.attempt().player()))
                        .distinct()
                        .count()
                > 1;
    }

    /** With its sign, in seconds. */
    @TemplateExtension
    static String gap(Integer milliseconds) {
        return (milliseconds > 0 ? "+" : milliseconds < 0 ? "−" : "") + Display.seconds(Math.abs(milliseconds));
    }
}

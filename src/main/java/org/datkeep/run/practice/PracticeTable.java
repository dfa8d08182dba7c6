package org.datkeep.run.practice;

import io.quarkus.qute.TemplateExtension;
import java.util.List;
import org.datkeep.format.replay.Track;
import org.datkeep.run.board.BoardRow;
import org.datkeep.run.board.Target;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Player;
import org.datkeep.text.Display;
import org.jspecify.annotations.Nullable;

/**
 * The attempts for one board, the fastest first.
 *
 * @param track null for those whose track cannot be told
 * @param bestSectors in milliseconds; none unless all three have been ridden
 * @param habits is null unless a cause recurs
 */
public record PracticeTable(
        @Nullable Track track,
        Category category,
        @Nullable BoardRow record,
        List<Row> rows,
        List<Integer> bestSectors,
        @Nullable HabitPicture habits) {
    /**
     * @param json the attempt, for the form to send back
     * @param run the run that it is already
     * @param group names the attempts among which the browser always shows the fastest. It is null if this one does not count
     * @param bestRunId of its rider's best on the board
     * @param toBestMs to that run, or without one to its rider's best attempt
     * @param next is the place on the board above both it and its rider's best
     * @param uncompared is the record's id, if its file must come again to be compared with that record
     * @param place that it would take, if it is ticked and would be listed at once
     * @param podium whether that place would also put it in the queue
     * @param unbeatenMs the time with which its player would keep their place instead
     * @param choices the tracks that it fits
     */
    public record Row(
            Attempt attempt,
            String json,
            Options options,
            Outlook outlook,
            boolean onCard,
            @Nullable Published run,
            @Nullable String group,
            @Nullable Long bestRunId,
            List<Split> sectors,
            @Nullable Integer toBestMs,
            @Nullable Integer toRecordMs,
            @Nullable Target next,
            @Nullable String uncompared,
            boolean ticked,
            @Nullable Long place,
            boolean podium,
            @Nullable Integer unbeatenMs,
            List<Track> choices) {
        public boolean publishable() {
            return attempt.finished() && run == null;
        }

        public @Nullable Integer toNextMs() {
            return next == null ? null : attempt.timeMs() - next.timeMs();
        }
    }

    /** @param standing is its status, or {@code withdrawn} */
    public record Published(long id, String standing) {}

    public record Split(@Nullable Integer timeMs, boolean best) {}

    /** Returns the run that a lone rider must beat next, unless that is the record, which the page names anyway. */
    public @Nullable Target target() {
        Target next = rows.get(0).next();
        return next == null || record == null || next.runId() == record.runId() || severalRiders() ? null : next;
    }

    public long uncompared() {
        return rows.stream().filter(row -> row.uncompared() != null).count();
    }

    public int sumMs() {
        return bestSectors.stream().mapToInt(Integer::intValue).sum();
    }

    public @Nullable Integer sumToRecordMs() {
        return record == null ? null : sumMs() - record.timeMs();
    }

    public boolean severalRiders() {
        return rows.stream()
                        .map(row -> Player.keyOf(row.outlook().player()))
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

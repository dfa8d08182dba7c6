package org.datkeep.run.board;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.datkeep.format.replay.Times;
import org.datkeep.run.model.DatePrecision;
import org.jspecify.annotations.Nullable;

/**
 * A player's best run on a board.
 *
 * @param rank equal times share one
 * @param gapMs to first place
 * @param day the day ridden once staff have confirmed it, or else the day submitted; null for an import without a date
 * @param orderedBy the day that orders equal times, which for an import without a date is the day of the import
 */
public record BoardRow(
        long rank,
        String player,
        long playerId,
        int timeMs,
        int gapMs,
        @Nullable Integer checkpoint1Ms,
        @Nullable Integer checkpoint2Ms,
        long runId,
        @Nullable String label,
        boolean trackInferred,
        @Nullable LocalDate riddenOn,
        DatePrecision datePrecision,
        Instant submittedAt,
        @Nullable LocalDate day,
        @JsonIgnore LocalDate orderedBy,
        @JsonIgnore boolean hasVideo) {

    static final List<@Nullable Object> CSV_HEADER = List.of(
            "rank",
            "player",
            "time",
            "timeMs",
            "gapMs",
            "checkpoint1Ms",
            "checkpoint2Ms",
            "riddenOn",
            "submittedAt",
            "runId",
            "playerId");

    List<@Nullable Object> cells() {
        return Arrays.asList(
                rank,
                player,
                Times.clock(timeMs),
                timeMs,
                gapMs,
                checkpoint1Ms,
                checkpoint2Ms,
                datePrecision.typed(riddenOn),
                submittedAt,
                runId,
                playerId);
    }
}

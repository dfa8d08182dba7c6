package org.datkeep.run.standing;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.LocalDate;
import org.datkeep.run.board.Target;
import org.datkeep.run.model.DatePrecision;
import org.jspecify.annotations.Nullable;

/**
 * How a player does on one track.
 *
 * @param players how many are on its board
 * @param best null if the player is not
 */
public record Placing(
        String track,
        String trackName,
        long players,
        @Nullable Best best) {
    /**
     * @param gapMs to first place
     * @param points towards the overall standing; null on a custom track
     * @param day the day ridden, or else the day submitted; null for an import without a date
     * @param next the run in the next better place; null in first place
     */
    public record Best(
            long rank,
            int timeMs,
            int gapMs,
            @Nullable Integer points,
            long runId,
            @Nullable LocalDate day,
            DatePrecision datePrecision,
            @JsonIgnore @Nullable Target next) {}
}

package org.datkeep.run.practice;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import org.datkeep.format.replay.causes.Cause.Kind;
import org.datkeep.run.board.BoardRow;

/**
 * Lists what cost one attempt time against one record. Places are numbered as {@link RecordRide} numbers them, so they are
 * the same for every attempt. This is a part of a summary, so it is bounded, and none of it is shown as text.
 *
 * @param record is the record's {@link #idOf id}
 * @param reached is the last place that the attempt got to
 */
public record Losses(String record, int reached, List<Loss> losses) {
    static final int MOST = 48;
    /** A cost is known only to about a tenth of a second, so a smaller one counts as none. */
    static final int LEAST_MS = 100;

    static final int MOST_MS = 3_600_000;

    /** A summary has some dozens of these, so each is written as an array. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"kind", "place", "costMs"})
    public record Loss(Kind kind, int place, int costMs) {
        public Loss {
            requireNonNull(kind);
            if (place < 0 || costMs < LEAST_MS || costMs > MOST_MS) {
                throw new IllegalArgumentException("This is no loss");
            }
        }

        Spot spot() {
            return new Spot(kind, place);
        }
    }

    /** Two attempts lost time for the same reason if these are equal. */
    record Spot(Kind kind, int place) {}

    public Losses {
        requireNonNull(record);
        losses = List.copyOf(losses);
        if (losses.size() > MOST || losses.stream().map(Loss::spot).distinct().count() < losses.size()) {
            throw new IllegalArgumentException("These are no attempt's losses");
        }
    }

    /** The id includes the time, because a site that is restored from a backup gives some runs' numbers out again. */
    static String idOf(BoardRow record) {
        return record.runId() + "." + record.timeMs();
    }

    /** An attempt that ended in a crash just short of a place has been there too. */
    boolean gotTo(Spot spot) {
        return spot.place() <= reached
                || losses.stream().anyMatch(loss -> loss.spot().equals(spot));
    }
}

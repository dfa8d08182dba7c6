package org.datkeep.run.track.admin;

import java.util.List;
import org.datkeep.run.model.RunStatus;
import org.jspecify.annotations.Nullable;

/**
 * What adding a track would do.
 *
 * @param overlaps the names of the tracks on which a run could score five points as well
 * @param unread how many stored runs have yet to be scored on it; until that is 0, the counts are too low
 * @param counts only of the effects that occur
 * @param fingerprint changes with any of this, and with which runs are affected
 */
public record Impact(List<String> overlaps, long unread, List<Count> counts, String fingerprint) {
    public enum Effect {
        AMBIGUOUS(
                "Becomes ambiguous",
                "It scores the same on both tracks, so it is on no board until a moderator decides."),
        MOVES("Moves here", "It scores more here than on its present track."),
        FITS("Newly fits", "It has no track now, and scores best here."),
        STAYS("Stays", "It scores at least as much here, but a moderator has settled its track.");

        private final String label;
        private final String explanation;

        Effect(String label, String explanation) {
            this.label = label;
            this.explanation = explanation;
        }

        public String label() {
            return label;
        }

        public String explanation() {
            return explanation;
        }
    }

    public record Count(Effect effect, long runs) {}

    public record AffectedRun(
            long id,
            String player,
            int timeMs,
            RunStatus status,
            @Nullable String trackName,
            int score,
            int newScore,
            Effect effect) {}

    /** Whether the admin must say that they accept it. */
    public boolean disturbs() {
        return !overlaps.isEmpty()
                || counts.stream()
                        .anyMatch(count -> count.effect() == Effect.AMBIGUOUS || count.effect() == Effect.MOVES);
    }
}

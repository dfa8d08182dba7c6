package org.datkeep.run.model;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.datkeep.format.replay.Forest;
import org.datkeep.run.report.ReplayReport;
import org.jspecify.annotations.Nullable;

/**
 * Which board a run belongs on.
 *
 * @param inferred whether it comes from the route's hint and not from the gates
 * @param doubt why a moderator must confirm it
 */
public record TrackChoice(
        @Nullable String track, boolean inferred, @Nullable String doubt) {
    static TrackChoice of(Run run) {
        ReplayReport report = run.report();
        if (run.settledTrack() != null) {
            return new TrackChoice(run.settledTrack(), false, null);
        }
        String chosen = Optional.ofNullable(run.chosenTrack())
                .filter(report.candidates()::contains)
                .orElse(null);
        if (report.onForestPair()) {
            return onForest(report.routeHint(), chosen);
        }
        return report.track() == null
                ? new TrackChoice(chosen, false, "It fits more than one track equally well.")
                : new TrackChoice(report.track(), false, null);
    }

    private static TrackChoice onForest(@Nullable String hint, @Nullable String chosen) {
        if (hint == null) {
            return new TrackChoice(
                    requireNonNullElse(chosen, Forest.MEDIUM),
                    false,
                    "Forest Medium and Hard have the same gates, and this route hints at neither.");
        }
        if (chosen != null && !chosen.equals(hint)) {
            return new TrackChoice(
                    chosen, false, "The uploader chose this track, but the route hints at the other Forest track.");
        }
        return new TrackChoice(hint, true, null);
    }
}

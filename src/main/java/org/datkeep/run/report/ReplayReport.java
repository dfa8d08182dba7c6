package org.datkeep.run.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;
import org.datkeep.format.SnowboardingReplay;
import org.datkeep.format.replay.Forest;
import org.datkeep.format.replay.Identification;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.format.replay.Times;
import org.datkeep.format.replay.Track;
import org.jspecify.annotations.Nullable;

/**
 * All that can be said of a replay from its bytes and the tracks. Runs store it as JSON, so a field may be added but
 * never renamed.
 *
 * @param track the single best-scoring track, {@code forest-medium-or-hard}, or null
 * @param candidates the tracks that share the best score
 * @param routeHint Forest Medium or Hard, where the route suggests one
 * @param scoredOn the track that the points and splits were measured on
 * @param label names the edition of the track, if the run depends on a gate that was added to it
 */
@RegisterForReflection(targets = {ReplayReport.class, Times.class})
public record ReplayReport(
        String kind,
        String player,
        @Nullable String track,
        @Nullable String trackName,
        int score,
        boolean finished,
        int frames,
        @JsonUnwrapped Times times,
        List<String> candidates,
        @Nullable String routeHint,
        String scoredOn,
        @Nullable String label,
        List<Finding> points,
        List<Finding> checks) {

    public static ReplayReport of(Replay replay, List<Track> tracks) {
        SnowboardingReplay read = SnowboardingReplay.of(replay, tracks);
        Identification found = read.found();
        Scorecard card = found.best();
        String track = read.track();
        return new ReplayReport(
                ReplayType.REPLAY.names().slug(),
                read.player(),
                track,
                track == null
                        ? null
                        : track.equals(Forest.EITHER)
                                ? "Forest Medium or Hard"
                                : card.track().name(),
                read.score(),
                replay.header().finished(),
                replay.header().frames(),
                read.times(),
                found.candidates(),
                found.routeHint(),
                card.track().slug(),
                card.dependsOnAddedGate() ? card.track().name() + " v2" : null,
                FivePoints.of(card),
                IntegrityChecks.of(read.checks()));
    }

    /** Adds a check at the end, in place of any with the same code. */
    public ReplayReport withCheck(Finding check) {
        List<Finding> all = Stream.concat(
                        checks.stream().filter(other -> !other.code().equals(check.code())), Stream.of(check))
                .toList();
        return withFindings(points, all);
    }

    /** Empties the points and the checks, which are most of a report's bytes. */
    public ReplayReport brief() {
        return withFindings(List.of(), List.of());
    }

    private ReplayReport withFindings(List<Finding> newPoints, List<Finding> newChecks) {
        return new ReplayReport(
                kind,
                player,
                track,
                trackName,
                score,
                finished,
                frames,
                times,
                candidates,
                routeHint,
                scoredOn,
                label,
                newPoints,
                newChecks);
    }

    /** The checks that failed or could not be made. */
    public List<Finding> doubts() {
        return checks.stream()
                .filter(check -> check.result() != Finding.Result.PASS)
                .toList();
    }

    public boolean onForestPair() {
        return Forest.EITHER.equals(track);
    }
}

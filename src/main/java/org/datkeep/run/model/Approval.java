package org.datkeep.run.model;

import java.util.List;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Says when a run may be approved. The dashboard asks it what to offer, and {@code RunLifeCycle} enforces it under the
 * boards' lock.
 *
 * @param needsReason why the run's review approves it only with a reason, or null
 * @param needsReview why a tick in the queue cannot approve it, or null. Both go on from "It" to make a sentence
 */
public record Approval(
        long runId,
        boolean onATrack,
        boolean lacksAPoint,
        @Nullable String needsReason,
        @Nullable String needsReview) {

    /** Each way refuses all that the one before it refuses. */
    public enum Way {
        API,
        /** The moderator has the run's own page open. */
        REVIEW,
        /** The moderator has seen only the run's row in the queue. */
        TICK
    }

    public static Approval of(Run run) {
        List<Concern.Kind> concerns = run.concerns().stream().map(Concern::kind).toList();
        boolean lacksAPoint = run.report().score() < Scorecard.FULL_SCORE;
        String suspicion = lacksAPoint ? "lacks one of the five points" : suspicion(run, concerns);
        return new Approval(
                run.id(),
                run.track() != null,
                lacksAPoint,
                suspicion,
                suspicion != null ? suspicion : wantsALook(run, concerns));
    }

    private static @Nullable String suspicion(Run run, List<Concern.Kind> concerns) {
        if (!run.report().doubts().isEmpty()) {
            return "did not pass a check";
        }
        return concerns.contains(Concern.Kind.RESEMBLED) ? "resembles another run" : null;
    }

    private static @Nullable String wantsALook(Run run, List<Concern.Kind> concerns) {
        if (concerns.contains(Concern.Kind.REPORT)) {
            return "is reported";
        }
        if (concerns.contains(Concern.Kind.CLAIMED_NAME)) {
            return "came under a claimed name without that player's link";
        }
        if (concerns.contains(Concern.Kind.DATE)) {
            return "has a date that would change the record history or a tie";
        }
        if (concerns.contains(Concern.Kind.RECORD) || concerns.contains(Concern.Kind.PODIUM)) {
            return "is queued for its place on a board";
        }
        return run.listedOn() == null ? "is not listed" : null;
    }

    /** Refuses unless the run may be approved in this way, with the reason that the moderator typed. */
    public void require(Way way, @Nullable String reason) {
        if (!onATrack) {
            throw Refusal.invalid("Run " + runId + " is on no track. Move it to one first.");
        }
        if (way == Way.TICK && needsReview != null) {
            throw Refusal.invalid("Run " + runId + " " + needsReview + ", so it needs its review.");
        }
        if (way == Way.API ? lacksAPoint : needsReason != null) {
            Params.requireReason(
                    reason, "Run " + runId + " " + needsReason + ". Give a reason for approving it all the same.");
        }
    }
}

package org.datkeep.run.practice;

import org.datkeep.run.model.Category;
import org.datkeep.run.model.RunStatus;
import org.jspecify.annotations.Nullable;

/**
 * Says what an attempt would be as a run, or what it is if it has been published.
 *
 * @param status is null if it cannot be published, because it is unfinished or its options would be refused
 * @param reason says why it would not be listed at once, or why its options would be refused
 * @param heldAsRecord tells whether it would be pending only because it takes the record
 */
public record Outlook(
        String player,
        @Nullable String track,
        boolean trackInferred,
        Category category,
        @Nullable RunStatus status,
        @Nullable String reason,
        boolean heldAsRecord) {
    public static Outlook unpublishable(Attempt attempt, Category category, @Nullable String why) {
        return new Outlook(attempt.facts().player(), attempt.likelyTrack(), false, category, null, why, false);
    }
}

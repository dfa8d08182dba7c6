package org.datkeep.run;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.report.ReplayReport;
import org.datkeep.run.view.RunView;
import org.jspecify.annotations.Nullable;

/**
 * What publishing a replay would do.
 *
 * @param player whom it would be filed under
 * @param status null if it cannot be published, because it is unfinished
 * @param heldAsRecord whether it would be pending only because it takes the record
 * @param place on the board; null if the run would not be on it
 * @param betterOwnTimeMs the player's best, where this run does not beat it
 * @param existing the run that these bytes are already
 */
@RegisterForReflection
public record Preview(
        ReplayReport replay,
        String sha256,
        String player,
        @Nullable RunStatus status,
        @Nullable String reason,
        @Nullable String track,
        @Nullable String trackName,
        boolean trackInferred,
        Category category,
        boolean heldAsRecord,
        @Nullable Long place,
        @Nullable Integer betterOwnTimeMs,
        @Nullable RunView existing) {

    public boolean publishable() {
        return status != null && existing == null;
    }

    Preview placed(@Nullable Long newPlace, @Nullable Integer ownTimeMs) {
        return new Preview(
                replay,
                sha256,
                player,
                status,
                reason,
                track,
                trackName,
                trackInferred,
                category,
                heldAsRecord,
                newPlace,
                ownTimeMs,
                existing);
    }
}

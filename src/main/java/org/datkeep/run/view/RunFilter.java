package org.datkeep.run.view;

import org.datkeep.database.Conditions;
import org.datkeep.run.model.RunStatus;
import org.jspecify.annotations.Nullable;

/** Which runs to list. Null allows any. */
public record RunFilter(
        @Nullable String track,
        @Nullable Long playerId,
        @Nullable RunStatus status) {
    public Conditions conditions() {
        return new Conditions()
                .and("withdrawn = ?", false)
                .and("track = ?", track)
                .and("playerId = ?", playerId)
                .and("status = ?", status);
    }
}

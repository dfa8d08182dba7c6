package org.datkeep.run.model;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A concern as its run stores it.
 *
 * @param revision the first of the run that showed it
 * @param sender who sent a report, for 30 days. This and {@code sentAt} are null for the other kinds
 */
@Embeddable
public record OpenConcern(
        @Enumerated(EnumType.STRING) Concern.Kind kind,
        String detail,
        int revision,
        @Nullable String sender,
        @Nullable Instant sentAt) {
    OpenConcern(Concern concern, int revision) {
        this(concern.kind(), concern.detail(), revision, null, null);
    }

    Concern concern() {
        return new Concern(kind, detail);
    }
}

package org.datkeep.run.model;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;

/**
 * A concern as its run stores it.
 *
 * @param revision the first of the run that showed it
 */
@Embeddable
public record OpenConcern(@Enumerated(EnumType.STRING) Concern.Kind kind, String detail, int revision) {
    Concern concern() {
        return new Concern(kind, detail);
    }
}

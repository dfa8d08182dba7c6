package org.datkeep.run.model;

import com.fasterxml.jackson.annotation.JsonValue;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;

@RegisterForReflection
public enum RunStatus {
    VERIFIED,
    /** Off the boards until a moderator decides. */
    PENDING,
    REJECTED;

    @JsonValue
    public String slug() {
        return name().toLowerCase(Locale.ROOT);
    }
}

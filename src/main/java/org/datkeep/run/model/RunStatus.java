package org.datkeep.run.model;

import com.fasterxml.jackson.annotation.JsonValue;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Locale;
import org.datkeep.web.Params;
import org.jspecify.annotations.Nullable;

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

    public static @Nullable RunStatus typed(@Nullable String value) {
        return Params.choice("status", value, List.of(values()), RunStatus::slug)
                .orElse(null);
    }
}

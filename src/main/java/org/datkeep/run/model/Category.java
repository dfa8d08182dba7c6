package org.datkeep.run.model;

import com.fasterxml.jackson.annotation.JsonValue;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.datkeep.text.Params;
import org.jspecify.annotations.Nullable;

/** How a run was made. A tool-assisted one comes from the real game and passes every check, so its uploader says which. */
@RegisterForReflection
public enum Category {
    STANDARD("Standard"),
    TOOL_ASSISTED("Tool-assisted");

    private final String label;

    Category(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    @JsonValue
    public String slug() {
        return label.toLowerCase(Locale.ROOT);
    }

    public boolean standard() {
        return this == STANDARD;
    }

    /** What an address needs to select it. */
    public String query() {
        return standard() ? "" : "?category=" + slug();
    }

    public static Optional<Category> given(@Nullable String typed) {
        return Params.choice("category", typed, List.of(values()), Category::slug);
    }

    /** Standard, unless another is named. */
    public static Category typed(@Nullable String typed) {
        return given(typed).orElse(STANDARD);
    }
}

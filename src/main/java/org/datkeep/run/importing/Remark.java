package org.datkeep.run.importing;

import com.fasterxml.jackson.annotation.JsonValue;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;

/** Something to know about one file of an import. */
@RegisterForReflection
public record Remark(Level level, String code, String detail) {
    @RegisterForReflection
    public enum Level {
        NOTE,
        /** Worth a look, but the import can go on. */
        CONFLICT,
        /** Keeps the file out. */
        FAULT;

        @JsonValue
        public String slug() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Remark note(String code, String detail) {
        return new Remark(Level.NOTE, code, detail);
    }

    static Remark conflict(String code, String detail) {
        return new Remark(Level.CONFLICT, code, detail);
    }

    static Remark fault(String code, String detail) {
        return new Remark(Level.FAULT, code, detail);
    }
}

package org.datkeep.run.analysis;

import com.fasterxml.jackson.annotation.JsonValue;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.Locale;

/**
 * One pass over the stored runs.
 *
 * @param total the runs that there were at its start
 * @param done includes those that changed and those that failed
 */
public record Analysis(
        long id,
        State state,
        String startedBy,
        String why,
        Instant startedAt,
        long total,
        long done,
        long changed,
        long failed) {
    @RegisterForReflection
    public enum State {
        RUNNING,
        FINISHED,
        /** A newer one began before it had finished. */
        REPLACED;

        @JsonValue
        public String slug() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Failure(long runId, String reason) {}

    public boolean running() {
        return state == State.RUNNING;
    }
}

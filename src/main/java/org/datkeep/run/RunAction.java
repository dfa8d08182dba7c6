package org.datkeep.run;

import jakarta.ws.rs.core.MultivaluedMap;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.datkeep.web.Params;
import org.datkeep.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What a moderator does to a run.
 *
 * @param action approve, reject, reopen, move, categorise, describe, assign or delete
 * @param revision of the run as the moderator saw it
 * @param reason for the audit log; a rejection's is also shown on the run's page
 * @param track for move
 * @param category for categorise
 * @param riddenOn for describe, like {@code video}; null leaves it, and a blank one clears it
 * @param player for assign
 */
public record RunAction(
        @Nullable String action,
        @Nullable Long revision,
        @Nullable String reason,
        @Nullable String track,
        @Nullable String category,
        @Nullable String riddenOn,
        @Nullable String video,
        @Nullable String player) {
    private static final int MAX_REASON = 500;

    public enum Kind {
        APPROVE,
        REJECT,
        REOPEN,
        MOVE,
        CATEGORISE,
        DESCRIBE,
        ASSIGN,
        DELETE;

        public String slug() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static RunAction from(MultivaluedMap<String, String> form, @Nullable String revision) {
        return new RunAction(
                form.getFirst("action"),
                Params.id("revision", revision),
                form.getFirst("reason"),
                form.getFirst("track"),
                form.getFirst("category"),
                form.getFirst("riddenOn"),
                form.getFirst("video"),
                form.getFirst("player"));
    }

    public Kind kind() {
        return Arrays.stream(Kind.values())
                .filter(kind -> kind.slug().equals(action))
                .findFirst()
                .orElseThrow(() -> Refusal.invalid(
                        "action must be approve, reject, reopen, move, categorise, describe, assign or delete."));
    }

    @Nullable
    String why() {
        return Params.text("The reason", reason, MAX_REASON);
    }

    public String requireWhy(String otherwise) {
        return Optional.ofNullable(why()).orElseThrow(() -> Refusal.invalid(otherwise));
    }
}

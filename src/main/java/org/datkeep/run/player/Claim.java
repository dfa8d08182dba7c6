package org.datkeep.run.player;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.Locale;
import org.datkeep.run.model.Player;

/** A runner's request to own a name. Its secret link works once it is approved. */
public record Claim(long id, Player player, String evidence, Status status, Instant madeAt) {
    public enum Status {
        WAITING,
        APPROVED,
        REFUSED;

        @JsonValue
        public String slug() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean waiting() {
        return status == Status.WAITING;
    }

    public boolean approved() {
        return status == Status.APPROVED;
    }
}

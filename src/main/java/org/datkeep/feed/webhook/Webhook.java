package org.datkeep.feed.webhook;

import java.util.List;
import java.util.stream.Collectors;
import org.datkeep.event.EventType;
import org.jspecify.annotations.Nullable;

/**
 * A receiver, and what it hears.
 *
 * @param secrets the current one, then the one before it while that still signs
 * @param site the base of links while no public address is set
 */
public record Webhook(
        long id,
        String name,
        Target target,
        Format format,
        boolean staff,
        List<EventType> types,
        List<String> secrets,
        String site,
        @Nullable String pausedBecause) {
    public enum Format {
        STANDARD("Standard Webhooks"),
        DISCORD("Discord");

        public final String label;

        Format(String label) {
            this.label = label;
        }
    }

    public boolean signed() {
        return format == Format.STANDARD;
    }

    public boolean hears(EventType type) {
        return types.contains(type);
    }

    /** The settings' form sends this back, to say which boxes were ticked when the page was drawn. */
    public String typeSlugs() {
        return types.stream().map(EventType::slug).collect(Collectors.joining(" "));
    }

    public String path() {
        return "/admin/webhooks/" + id;
    }

    /** For the audit log. It holds no secret. */
    @Override
    public String toString() {
        return "%s (%s%s) to %s: %s"
                .formatted(
                        name,
                        format.label,
                        staff ? ", staff" : "",
                        target,
                        types.stream().map(EventType::slug).collect(Collectors.joining(", ")));
    }
}

package org.datkeep.run.moderation;

import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.datkeep.run.model.Concern;
import org.datkeep.run.model.RunStatus;
import org.datkeep.text.Params;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * @param q part of a player's name, or a run's number
 * @param all whether to list runs that are not in the queue too, newest first
 */
public record QueueFilter(
        @RestQuery @Nullable String q,
        @RestQuery("concern") Concern.@Nullable Kind concern,
        @RestQuery @Nullable String track,
        @RestQuery("status") @Nullable RunStatus status,
        @RestQuery("all") boolean all) {
    /** As the end of an address, so that the pages that follow from the queue keep it. Empty if nothing is filtered. */
    public String query() {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        BiConsumer<String, @Nullable Object> add = (name, value) -> Optional.ofNullable(value)
                .map(Object::toString)
                .filter(text -> !text.isBlank())
                .ifPresent(text -> query.add(name + "=" + Params.encode(text)));
        add.accept("q", q);
        add.accept("concern", concern == null ? null : concern.slug());
        add.accept("track", track);
        add.accept("status", status == null ? null : status.slug());
        add.accept("all", all ? "true" : null);
        return query.toString();
    }
}

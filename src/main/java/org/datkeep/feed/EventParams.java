package org.datkeep.feed;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.datkeep.event.EventFilter;
import org.datkeep.event.EventType;
import org.datkeep.run.track.Tracks;
import org.datkeep.text.Params;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** @param type one or more types, with commas between them */
public record EventParams(
        @RestQuery @Nullable String type,
        @RestQuery @Nullable String track) {
    private static final List<EventType> PUBLIC = Arrays.stream(EventType.values())
            .filter(type -> !type.forStaffOnly())
            .toList();

    EventFilter filter(Tracks tracks) {
        Set<EventType> types = Arrays.stream(requireNonNullElse(type, "").split(",", -1))
                .flatMap(slug -> Params.choice("type", slug, PUBLIC, EventType::slug).stream())
                .collect(Collectors.toSet());
        return new EventFilter(types.isEmpty() ? Set.copyOf(PUBLIC) : types, tracks.chosen(track));
    }
}

package org.datkeep.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import org.datkeep.event.Event;
import org.datkeep.event.EventFilter;
import org.datkeep.event.EventLog;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.PublicUrl;
import org.datkeep.web.RequestPath;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(RequestPath.API)
@Tag(name = "Events")
public class EventApi {
    private static final int ENTRIES = 50;

    @CheckedTemplate(basePath = "feed")
    private static final class Templates {
        static native TemplateInstance atom(
                List<Event> events, Instant updated, String site, String self, @Nullable String trackName);
    }

    private final EventLog log;
    private final EventStreams streams;
    private final Tracks tracks;
    private final PublicUrl publicUrl;

    EventApi(EventLog log, EventStreams streams, Tracks tracks, PublicUrl publicUrl) {
        this.log = log;
        this.streams = streams;
        this.tracks = tracks;
        this.publicUrl = publicUrl;
    }

    @GET
    @Path("events")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "List events, oldest first")
    public Page<Event> listEvents(
            @BeanParam EventParams params,
            @RestQuery("after") @Nullable Long after,
            @RestQuery("order") @Nullable Order order,
            @BeanParam Paging paging) {
        EventFilter filter = params.filter(tracks);
        long since = requireNonNullElse(after, 0L);
        List<Event> events = order != Order.NEWEST
                ? log.after(paging.after(since)[0], filter, paging.rowsToFetch())
                : log.before(paging.after(Long.MAX_VALUE)[0], filter, paging.rowsToFetch()).stream()
                        .filter(event -> event.id() > since)
                        .toList();
        return paging.page(events, event -> List.of(event.id()));
    }

    /** The header wins, since a browser sends it on reconnecting to an address that still has the first {@code after}. */
    @GET
    @Path("events/stream")
    @Blocking
    @Operation(summary = "Follow events as they happen")
    public Uni<Void> streamEvents(
            @BeanParam EventParams params,
            @RestQuery("after") @Nullable Long after,
            @RestHeader("Last-Event-ID") @Nullable Long lastEventId,
            @BeanParam Caller caller) {
        Long seen = lastEventId != null ? lastEventId : after;
        // An id from the future, as after a restored backup, would silence the stream.
        long cursor = Math.min(requireNonNullElse(seen, Long.MAX_VALUE), log.latestId());
        return streams.open(caller, params.filter(tracks), cursor);
    }

    @GET
    @Path("events.atom")
    @Operation(summary = "Read the latest events as an Atom feed")
    public Response getEventFeed(@BeanParam EventParams params, @BeanParam Caller caller) {
        EventFilter filter = params.filter(tracks);
        List<Event> events = log.before(Long.MAX_VALUE, filter, ENTRIES);
        String xml = Templates.atom(
                        events,
                        events.isEmpty() ? Instant.EPOCH : events.get(0).at(),
                        publicUrl.base(caller),
                        caller.uri(),
                        tracks.nameOf(filter.track()))
                .render()
                // The only characters that a name may hold and XML may not.
                .replaceAll("[\\uFFFE\\uFFFF]", "\uFFFD");
        return Response.ok(xml.getBytes(UTF_8), "application/atom+xml;charset=UTF-8")
                .build();
    }
}

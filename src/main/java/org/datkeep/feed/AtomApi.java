package org.datkeep.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import org.datkeep.event.Event;
import org.datkeep.event.EventFilter;
import org.datkeep.event.EventLog;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Caller;
import org.datkeep.web.PublicUrl;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/events.atom")
@Tag(name = "Events")
public class AtomApi {
    private static final int ENTRIES = 50;

    @CheckedTemplate(basePath = "feed")
    private static final class Templates {
        static native TemplateInstance atom(
                List<Event> events, Instant updated, String site, String self, @Nullable String trackName);
    }

    private final EventLog log;
    private final Tracks tracks;
    private final PublicUrl publicUrl;

    AtomApi(EventLog log, Tracks tracks, PublicUrl publicUrl) {
        this.log = log;
        this.tracks = tracks;
        this.publicUrl = publicUrl;
    }

    @GET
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

package org.datkeep.map.moderation;

import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.datkeep.web.Caller;
import org.datkeep.web.Params;
import org.datkeep.web.RateLimiter;
import org.datkeep.web.Report;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/maps/{id}/reports")
@Tag(name = "Maps")
public class MapReportApi {
    private final MapModeration moderation;
    private final RateLimiter rateLimiter;

    MapReportApi(MapModeration moderation, RateLimiter rateLimiter) {
        this.moderation = moderation;
        this.rateLimiter = rateLimiter;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Ask the moderators to look at a map. Only they see the reason")
    public void reportMap(long id, @NotNull(message = Params.NO_BODY) Report report, @BeanParam Caller caller) {
        rateLimiter.countMessage(caller);
        moderation.report(id, report);
    }
}

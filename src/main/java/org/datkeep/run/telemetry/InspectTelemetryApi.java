package org.datkeep.run.telemetry;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.datkeep.web.RawBody;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/inspect")
@Tag(name = "Files")
public class InspectTelemetryApi {
    private final Telemetry telemetry;

    InspectTelemetryApi(Telemetry telemetry) {
        this.telemetry = telemetry;
    }

    @POST
    @Path("playback")
    @Operation(summary = "Read a replay's frames in the viewer's compact form, without storing it")
    public Uni<Void> inspectPlayback(@BeanParam RawBody body) {
        return telemetry.ofUpload(body, 0, Playback::of);
    }

    @POST
    @Path("detail")
    @Operation(summary = "Read a replay's figures, without storing it")
    public Uni<Void> inspectDetail(@BeanParam RawBody body) {
        return telemetry.ofUpload(body, 0, ReplayDetail::of);
    }

    @POST
    @Path("telemetry.csv")
    @Operation(summary = "Turn a replay's frames into CSV, without storing it")
    public Uni<Void> inspectTelemetryCsv(@BeanParam RawBody body) {
        return telemetry.ofUpload(body, Telemetry.TEXT_BYTES, telemetry::csv);
    }

    @POST
    @Path("telemetry.json")
    @Operation(summary = "Turn a replay's frames into JSON, without storing it")
    public Uni<Void> inspectTelemetryJson(@BeanParam RawBody body) {
        return telemetry.ofUpload(body, Telemetry.TEXT_BYTES, telemetry::json);
    }
}

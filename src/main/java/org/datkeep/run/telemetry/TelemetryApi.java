package org.datkeep.run.telemetry;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.datkeep.run.report.ShareCard;
import org.datkeep.text.Display;
import org.datkeep.web.Answer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/runs")
@Tag(name = "Runs")
public class TelemetryApi {
    private final Telemetry telemetry;

    TelemetryApi(Telemetry telemetry) {
        this.telemetry = telemetry;
    }

    @GET
    @Path("{id}/playback")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Read a run's frames in the viewer's compact form")
    public Playback getRunPlayback(long id) {
        return telemetry.ofRun(id, Playback::of);
    }

    @GET
    @Path("{id}/detail")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Read a run's top speed, air time, crossings, scores and high-score line")
    public ReplayDetail getRunDetail(long id) {
        return telemetry.ofRun(id, ReplayDetail::of);
    }

    @GET
    @Path("{id}/comparison/{other}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Compare a run with another of its track")
    public RunComparison compareRuns(long id, long other) {
        return telemetry.compare(id, other);
    }

    @GET
    @Path("{id}/telemetry.csv")
    @Operation(summary = "Download a run's frames as CSV")
    public Response getRunTelemetryCsv(long id) {
        return Answer.ok(telemetry.textOfRun(id, telemetry::csv)).toResponse();
    }

    @GET
    @Path("{id}/telemetry.json")
    @Operation(summary = "Download a run's frames as JSON")
    public Response getRunTelemetryJson(long id) {
        return Answer.ok(telemetry.textOfRun(id, telemetry::json)).toResponse();
    }

    @GET
    @Path("{id}/path.png")
    @Operation(summary = "Draw a run's path from above, with its time, rider and track")
    public Response getRunPath(long id) {
        byte[] png = telemetry.ofRun(
                id,
                subject -> new ShareCard(
                                subject.track() == null
                                        ? "Unknown track"
                                        : subject.card().track().name(),
                                subject.clock(),
                                Display.orNameless(subject.player()))
                        .withPath(subject.replay(), subject.card())
                        .png());
        return Response.ok(png, "image/png").build();
    }
}

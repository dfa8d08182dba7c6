package org.datkeep.run.telemetry;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.function.Function;
import org.datkeep.format.replay.Frames;
import org.datkeep.run.report.ReplayType;
import org.datkeep.run.track.Tracks;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Answer;
import org.datkeep.web.RawBody;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/inspect")
@Tag(name = "Files")
public class InspectTelemetryApi {
    private final Telemetry telemetry;
    private final Uploads uploads;
    private final Tracks tracks;

    InspectTelemetryApi(Telemetry telemetry, Uploads uploads, Tracks tracks) {
        this.tracks = tracks;
        this.uploads = uploads;
        this.telemetry = telemetry;
    }

    @POST
    @Path("playback")
    @Operation(summary = "Read a replay's frames in the viewer's compact form, without storing it")
    public Uni<Void> inspectPlayback(@BeanParam RawBody body) {
        return ofUpload(body, 0, Playback::of);
    }

    @POST
    @Path("detail")
    @Operation(summary = "Read a replay's figures, without storing it")
    public Uni<Void> inspectDetail(@BeanParam RawBody body) {
        return ofUpload(body, 0, ReplayDetail::of);
    }

    @POST
    @Path("telemetry.csv")
    @Operation(summary = "Turn a replay's frames into CSV, without storing it")
    public Uni<Void> inspectTelemetryCsv(@BeanParam RawBody body) {
        return ofUpload(body, Telemetry.TEXT_BYTES, telemetry::csv);
    }

    @POST
    @Path("telemetry.json")
    @Operation(summary = "Turn a replay's frames into JSON, without storing it")
    public Uni<Void> inspectTelemetryJson(@BeanParam RawBody body) {
        return ofUpload(body, Telemetry.TEXT_BYTES, telemetry::json);
    }

    /** The upload has paid for twice its bytes already. */
    private Uni<Void> ofUpload(RawBody body, long textBytesPerFrame, Function<ShownReplay, Object> answer) {
        return uploads.examineEach(body, file -> {
            file.memory()
                    .take((Frames.BYTES + textBytesPerFrame)
                            * file.as(ReplayType.REPLAY).frames().count());
            return Answer.ok(answer.apply(ShownReplay.dropped(file.as(ReplayType.REPLAY), file.name(), tracks.all())));
        });
    }
}

package org.datkeep.run.telemetry;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.Collections;
import java.util.function.Function;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.causes.Riders;
import org.datkeep.run.report.ReplayType;
import org.datkeep.run.track.Tracks;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Answer;
import org.datkeep.web.RawBody;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/inspect")
@Tag(name = "Files")
public class InspectTelemetryApi {
    private static final String OTHER = "other";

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

    @POST
    @Path("comparison")
    @Operation(summary = "Compare a replay with a run or another replay, without storing it")
    public Uni<Void> inspectComparison(@BeanParam RawBody body) {
        return uploads.examine(body, Upload.Shape.JOB, upload -> {
            Long run = Params.id("run", upload.form().field("run"));
            if ((run != null) == upload.has(OTHER)) {
                throw Refusal.invalid(
                        "Say what to compare it with: either a run's id in \"run\", or a replay in the field \"other\".");
            }
            RunComparison.Ride own = ride(upload);
            RunComparison.Ride other =
                    run == null ? ride(upload.in(OTHER)) : telemetry.ofRun(run, RunComparison.Ride::of);
            if (Collections.disjoint(own.tracks(), other.tracks())) {
                throw Refusal.invalid("The two rides are not on the same track, so they cannot be compared.");
            }
            boolean sameRider = run == null || own.player().equalsIgnoreCase(other.player());
            return Answer.ok(
                    RunComparison.of(own, other, sameRider ? Riders.named("", "") : Riders.you(other.player())));
        });
    }

    private RunComparison.Ride ride(Upload upload) {
        ReceivedFile file =
                upload.lone().orElseThrow(() -> Refusal.invalid("Send the replay by itself, and not in a zip."));
        Replay replay = file.as(ReplayType.REPLAY);
        file.memory().take((long) Frames.BYTES * replay.frames().count());
        return RunComparison.Ride.of(ShownReplay.dropped(replay, file.name(), tracks.all()));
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

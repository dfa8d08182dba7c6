package org.datkeep.run;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.datkeep.account.ApiKey;
import org.datkeep.audit.Report;
import org.datkeep.file.Downloads;
import org.datkeep.run.model.Origin;
import org.datkeep.run.model.Run;
import org.datkeep.run.model.RunDetails;
import org.datkeep.run.player.Players;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunOrder;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.RawBody;
import org.datkeep.web.form.Receipts;
import org.datkeep.web.limit.RateLimiter;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;

@Path("/api/v1/runs")
@Tag(name = "Runs")
public class RunApi {
    private final Uploads uploads;
    private final Downloads downloads;
    private final RunLifeCycle runs;
    private final Previews previews;
    private final RunViews views;
    private final Tracks tracks;
    private final Players players;
    private final RateLimiter rateLimiter;
    private final Receipts receipts;

    RunApi(
            Uploads uploads,
            Downloads downloads,
            RunLifeCycle runs,
            Previews previews,
            RunViews views,
            Tracks tracks,
            Players players,
            RateLimiter rateLimiter,
            Receipts receipts) {
        this.receipts = receipts;
        this.uploads = uploads;
        this.downloads = downloads;
        this.runs = runs;
        this.previews = previews;
        this.views = views;
        this.tracks = tracks;
        this.players = players;
        this.rateLimiter = rateLimiter;
    }

    @POST
    @Operation(summary = "Publish a replay, or a zip of replays")
    public Uni<Void> submitRun(@BeanParam RawBody body, @BeanParam SubmitParams params) {
        return uploads.storeEach(body, file -> {
            Submitted sent = runs.submit(file, origin(body, params));
            return Answer.stored(sent.duplicate(), "/api/v1/runs/" + sent.run().id(), sent);
        });
    }

    @POST
    @Path("preview")
    @Operation(summary = "See the verdict and the place that a replay would get, without storing it")
    public Uni<Void> previewRun(@BeanParam RawBody body, @BeanParam SubmitParams params) {
        return uploads.examineEach(body, file -> {
            Preview preview = previews.of(file, origin(body, params));
            return Answer.ok(previews.placed(preview));
        });
    }

    private static Origin origin(RawBody body, SubmitParams params) {
        return params.origin(body, ApiKey.of(body.caller()).map(ApiKey::name).orElse(null));
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "List runs")
    public Page<RunView> listRuns(
            @BeanParam RunQuery query, @RestQuery("brief") boolean brief, @BeanParam Paging paging) {
        return views.list(
                query.conditions(tracks, players),
                requireNonNullElse(query.order(), RunOrder.NEWEST),
                paging,
                brief ? RunViews.Detail.BRIEF : RunViews.Detail.PUBLIC);
    }

    @GET
    @Path("{id}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Read one run")
    public RunView getRun(long id) {
        return views.get(id);
    }

    @GET
    @Path("{id}/file")
    @Operation(summary = "Download a run's original replay")
    public Uni<Void> getRunFile(long id, @BeanParam Caller caller) {
        return downloads.send(caller, () -> {
            RunView run = views.get(id);
            return new Downloads.Download(run.offeredFile(), RunView.fileName(run.time(), run.player(), "dat"));
        });
    }

    @GET
    @Path("{id}/manage/{secret}")
    @Produces(MediaType.APPLICATION_JSON)
    @Transactional
    @Operation(summary = "Read a run with its uploader's secret")
    public ManagedRun getManagedRun(long id, String secret) {
        Run run = runs.open(id, secret);
        return ManagedRun.of(run, secret, views.whole(run), tracks);
    }

    @PATCH
    @Path("{id}/manage/{secret}")
    @Consumes({MediaType.APPLICATION_JSON, "application/merge-patch+json"})
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Edit, withdraw or restore a run with its uploader's secret")
    public RunView editRun(long id, String secret, RunDetails details, @BeanParam Caller caller) {
        rateLimiter.countEdit(caller);
        return runs.edit(id, secret, details);
    }

    @POST
    @Path("{id}/reports")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Ask the moderators to look at a run. Only they see the reason")
    public void reportRun(long id, Report report, @BeanParam Caller caller) {
        receipts.once(caller, report, () -> {
            rateLimiter.countMessage(caller);
            runs.report(id, report);
            return Answer.DONE;
        });
    }
}

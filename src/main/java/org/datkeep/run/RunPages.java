package org.datkeep.run;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.datkeep.audit.Report;
import org.datkeep.format.replay.Track;
import org.datkeep.run.model.Run;
import org.datkeep.run.model.RunDetails;
import org.datkeep.run.player.Claims;
import org.datkeep.run.player.Players;
import org.datkeep.run.report.PathPicture;
import org.datkeep.run.telemetry.ReplayDetail;
import org.datkeep.run.telemetry.Telemetry;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunOrder;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.text.Secrets;
import org.datkeep.upload.drop.BrowserLinks;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.PublicUrl;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.datkeep.web.limit.RateLimiter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/runs")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class RunPages {
    @CheckedTemplate(basePath = "run")
    private static final class Templates {
        static native TemplateInstance runs(Page<RunView> runs, RunQuery query, List<Track> tracks);

        static native TemplateInstance run(
                RunView run,
                @Nullable PathPicture picture,
                @Nullable ReplayDetail detail,
                boolean reported,
                String site);

        static native TemplateInstance manage(
                RunView run,
                @Nullable String chosenTrack,
                @Nullable Integer videoOffsetMs,
                List<Track> choices,
                boolean confirmable,
                boolean asksWhoRode,
                @Nullable String playerLink,
                String path,
                boolean saved);
    }

    private final RunViews views;
    private final Telemetry telemetry;
    private final PublicUrl publicUrl;
    private final RunLifeCycle runs;
    private final Tracks tracks;
    private final RateLimiter rateLimiter;
    private final Forms forms;
    private final Players players;
    private final BrowserLinks links;

    RunPages(
            RunViews views,
            Telemetry telemetry,
            PublicUrl publicUrl,
            RunLifeCycle runs,
            Tracks tracks,
            RateLimiter rateLimiter,
            Forms forms,
            Players players,
            BrowserLinks links) {
        this.links = links;
        this.players = players;
        this.forms = forms;
        this.views = views;
        this.telemetry = telemetry;
        this.publicUrl = publicUrl;
        this.runs = runs;
        this.tracks = tracks;
        this.rateLimiter = rateLimiter;
    }

    @GET
    public TemplateInstance runs(@BeanParam RunQuery query, @BeanParam Paging paging) {
        return Templates.runs(
                views.list(
                        query.conditions(tracks, players), requireNonNullElse(query.order(), RunOrder.NEWEST), paging),
                query,
                tracks.all());
    }

    @GET
    @Path("{id}")
    public TemplateInstance run(long id, @RestQuery("reported") boolean reported, @BeanParam Caller caller) {
        RunView run = views.get(id);
        String site = publicUrl.base(caller);
        if (run.withdrawn()) {
            return Templates.run(run, null, null, reported, site);
        }
        return telemetry.ofRun(
                run,
                subject -> Templates.run(
                        run,
                        PathPicture.of(subject.replay(), subject.card().track()),
                        ReplayDetail.of(subject),
                        reported,
                        site));
    }

    @POST
    @Path("{id}/reports")
    public Response report(long id, Form form) {
        return forms.send(form, () -> run(id, false, form.caller()), () -> {
            rateLimiter.countMessage(form.caller());
            runs.report(id, new Report(form.field("reason")));
            return "/runs/" + id + "?reported=true";
        });
    }

    @GET
    @Path("{id}/manage/{secret}")
    @Transactional
    public TemplateInstance manage(
            long id, String secret, @RestQuery("saved") boolean saved, @BeanParam Caller caller) {
        Run run = runs.open(id, secret);
        ManagedRun managed = ManagedRun.of(run, secret, views.whole(run), tracks);
        String path = Secrets.link("runs", id, secret);
        if (run.opensWith(secret)) { // A player link opens this page too, and is kept by its own page.
            links.keepOpened(caller, new SecretLink("run", managed.run().label(), path, run.sha256()));
        }
        return Templates.manage(
                managed.run(),
                run.chosenTrack(),
                run.videoOffsetMs(),
                managed.choices().stream().map(tracks::get).toList(),
                managed.confirmable(),
                run.asksWhoRode() && run.opensWith(secret),
                run.opensWith(secret) ? null : Claims.link(secret),
                path,
                saved);
    }

    @POST
    @Path("{id}/manage/{secret}")
    public Response change(long id, String secret, Form form) {
        return forms.send(form, () -> manage(id, secret, false, form.caller()), () -> {
            rateLimiter.countEdit(form.caller());
            runs.edit(id, secret, RunDetails.from(form::field));
            return Secrets.link("runs", id, secret) + "?saved=true";
        });
    }
}

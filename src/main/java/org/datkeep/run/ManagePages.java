package org.datkeep.run;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.datkeep.format.replay.Track;
import org.datkeep.run.model.Run;
import org.datkeep.run.model.RunDetails;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.RateLimiter;
import org.datkeep.web.Secrets;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The page behind an uploader's secret link. */
@Path("/runs/{id}/manage/{secret}")
@Produces(MediaType.TEXT_HTML)
public class ManagePages {
    @CheckedTemplate(basePath = "run")
    private static final class Templates {
        static native TemplateInstance manage(
                RunView run,
                @Nullable String chosenTrack,
                @Nullable Integer videoOffsetMs,
                List<Track> choices,
                boolean confirmable,
                boolean saved);
    }

    private final RunLifeCycle runs;
    private final RunViews views;
    private final Tracks tracks;
    private final RateLimiter rateLimiter;

    ManagePages(RunLifeCycle runs, RunViews views, Tracks tracks, RateLimiter rateLimiter) {
        this.rateLimiter = rateLimiter;
        this.tracks = tracks;
        this.runs = runs;
        this.views = views;
    }

    static String path(long id, String secret) {
        return "/runs/" + id + "/manage/" + secret;
    }

    @GET
    @Transactional
    public Response show(long id, String secret, @RestQuery boolean saved) {
        Run run = runs.open(id, secret);
        ManagedRun managed = ManagedRun.of(run, secret, views.of(run), tracks);
        return Secrets.privately(Templates.manage(
                        managed.run(),
                        run.chosenTrack(),
                        run.videoOffsetMs(),
                        managed.choices().stream().map(tracks::get).toList(),
                        managed.confirmable(),
                        saved))
                .toResponse();
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response change(long id, String secret, MultivaluedMap<String, String> form, @BeanParam Caller caller) {
        rateLimiter.countEdit(caller);
        runs.edit(id, secret, RunDetails.from(form::getFirst));
        return Answer.seeOther(path(id, secret) + "?saved=true");
    }
}

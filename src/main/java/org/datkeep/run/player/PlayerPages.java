package org.datkeep.run.player;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.datkeep.run.history.Progress;
import org.datkeep.run.standing.Placing;
import org.datkeep.run.standing.Standing;
import org.datkeep.run.standing.Standings;
import org.datkeep.run.view.RunFilter;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.text.Display;
import org.datkeep.text.Refusal;
import org.datkeep.upload.drop.BrowserLinks;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.datkeep.web.limit.RateLimiter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/players")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class PlayerPages {
    @CheckedTemplate(basePath = "run/player")
    private static final class Templates {
        static native TemplateInstance player(
                PlayerSummary player,
                @Nullable Standing standing,
                List<Placing> placings,
                List<Progress.OnTrack> progress,
                Page<RunView> runs);

        static native TemplateInstance players(Page<PlayerSummary> players, String q);

        static native TemplateInstance playerLink(Claim claim, String secret, Page<RunView> runs);
    }

    private final Players players;
    private final RunViews runs;
    private final Standings standings;
    private final Progress progress;
    private final Claims claims;
    private final RateLimiter rateLimiter;
    private final Forms forms;
    private final BrowserLinks links;

    PlayerPages(
            Players players,
            RunViews runs,
            Standings standings,
            Progress progress,
            Claims claims,
            RateLimiter rateLimiter,
            Forms forms,
            BrowserLinks links) {
        this.links = links;
        this.forms = forms;
        this.players = players;
        this.runs = runs;
        this.standings = standings;
        this.progress = progress;
        this.claims = claims;
        this.rateLimiter = rateLimiter;
    }

    /** A whole {@code name} leads to that player's page. */
    @GET
    public Response players(@RestQuery @DefaultValue("") String q, @BeanParam Paging paging, @BeanParam Caller caller) {
        String name = caller.request().getParam("name"); // an empty one is that of the nameless player
        if (name == null) {
            return Answer.ok(Templates.players(players.search(q, paging), q)).toResponse();
        }
        return Answer.seeOther("/players/"
                + players.named(name)
                        .orElseThrow(() -> Refusal.notFound("player"))
                        .id());
    }

    @GET
    @Path("{id}")
    public TemplateInstance player(long id, @BeanParam Paging paging) {
        PlayerSummary player = players.summary(id);
        return Templates.player(
                player,
                standings.of(player.id()).orElse(null),
                standings.placings(player.id()),
                progress.improved(player.id()),
                runs.list(new RunFilter(null, player.id(), null), paging));
    }

    @POST
    @Path("{id}/claims")
    public Response claim(long id, Form form) {
        return forms.send(form, () -> player(id, Paging.of(form.caller())), () -> {
            rateLimiter.countMessage(form.caller());
            return Claims.link(claims.make(id, form.field("evidence")));
        });
    }

    @GET
    @Path("link/{secret}")
    public TemplateInstance link(String secret, @BeanParam Paging paging, @BeanParam Caller caller) {
        Claim claim = claims.withSecret(secret);
        if (claim.waiting() || claim.approved()) {
            String name = Display.orNameless(claim.player().name());
            links.keepOpened(caller, new SecretLink("player", name, Claims.link(secret), null));
        }
        return Templates.playerLink(claim, secret, claims.runsOf(claim, paging));
    }
}

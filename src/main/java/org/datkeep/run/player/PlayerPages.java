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
import java.util.Optional;
import org.datkeep.run.history.Progress;
import org.datkeep.run.model.Player;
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
                int totalMs,
                List<Progress.OnTrack> progress,
                Page<RunView> runs);

        static native TemplateInstance players(Page<PlayerSummary> players, String q);

        static native TemplateInstance rivals(
                Player player, List<PlayerSummary> found, @Nullable String next, String q);

        static native TemplateInstance headToHead(HeadToHead both);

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
        List<Placing> placings = standings.placings(player.id());
        return Templates.player(
                player,
                standings.of(player.id()).orElse(null),
                placings,
                totalMs(placings),
                progress.improved(player.id()),
                runs.list(new RunFilter(null, player.id(), null), paging));
    }

    /** Adds up the bests on the game's own tracks, which are those that give points. */
    private static int totalMs(List<Placing> placings) {
        return placings.stream()
                .map(Placing::best)
                .mapToInt(best -> best == null || best.points() == null ? 0 : best.timeMs())
                .sum();
    }

    /** Another player's whole name leads to the comparison. Anything else lists the players to choose from. */
    @GET
    @Path("{id}/compare")
    public Response rivals(long id, @RestQuery @DefaultValue("") String q, @BeanParam Paging paging) {
        Player player = players.get(id);
        Optional<Player> named = q.isBlank() ? Optional.empty() : players.named(q);
        if (named.isPresent() && named.get().id() != player.id()) {
            return Answer.seeOther(
                    "/players/" + player.id() + "/compare/" + named.get().id());
        }
        Page<PlayerSummary> found = players.search(q, paging);
        List<PlayerSummary> others = found.items().stream()
                .filter(other -> other.id() != player.id())
                .toList();
        return Answer.ok(Templates.rivals(player, others, found.next(), q)).toResponse();
    }

    @GET
    @Path("{id}/compare/{otherId}")
    public Response headToHead(long id, long otherId) {
        Player one = players.get(id);
        Player other = players.get(otherId);
        if (one.id() == other.id()) { // The two may have been merged since the link was made.
            return Answer.seeOther("/players/" + one.id());
        }
        return Answer.ok(Templates.headToHead(
                        HeadToHead.of(one, standings.placings(one.id()), other, standings.placings(other.id()))))
                .toResponse();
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

package org.datkeep.run.player;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.datkeep.run.history.Milestone;
import org.datkeep.run.history.Progress;
import org.datkeep.run.model.Player;
import org.datkeep.run.standing.Placing;
import org.datkeep.run.standing.Standing;
import org.datkeep.run.standing.Standings;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunView;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.RequestPath;
import org.datkeep.web.form.Receipts;
import org.datkeep.web.limit.RateLimiter;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/players")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Players")
public class PlayerApi {
    /**
     * @param standing null until they have a time on one of the game's tracks
     * @param tracks every track, with or without a time
     */
    public record PlayerProfile(
            long id,
            String name,
            List<String> aliases,
            boolean claimed,
            long runs,
            @Nullable Standing standing,
            List<Placing> tracks) {}

    /** @param evidence how a moderator can tell that the name is yours */
    public record NewClaim(@Nullable String evidence) {}

    /**
     * @param secret given only once
     * @param url the player link, as a page
     */
    @RegisterForReflection(targets = {MadeClaim.class, Claim.class, Claim.Status.class, Player.class})
    public record MadeClaim(@JsonUnwrapped Claim claim, String secret, String url) {}

    private final Players players;
    private final Standings standings;
    private final Progress progress;
    private final Tracks tracks;
    private final Claims claims;
    private final RateLimiter rateLimiter;
    private final Receipts receipts;

    PlayerApi(
            Players players,
            Standings standings,
            Progress progress,
            Tracks tracks,
            Claims claims,
            RateLimiter rateLimiter,
            Receipts receipts) {
        this.receipts = receipts;
        this.players = players;
        this.standings = standings;
        this.progress = progress;
        this.tracks = tracks;
        this.claims = claims;
        this.rateLimiter = rateLimiter;
    }

    @GET
    @Operation(summary = "List players, or find one by a whole name or alias, or several by a part of one (q)")
    public Page<PlayerSummary> listPlayers(
            @RestQuery @Nullable String name, @RestQuery @DefaultValue("") String q, @BeanParam Paging paging) {
        if (name == null) {
            return players.search(q, paging);
        }
        return paging.slice(players.named(name).map(player -> players.summary(player.id())).stream()
                .toList());
    }

    @GET
    @Path("{id}")
    @Operation(summary = "Read a player's overall standing, and their best and place on every track")
    public PlayerProfile getPlayer(long id) {
        PlayerSummary player = players.summary(id);
        return new PlayerProfile(
                player.id(),
                player.name(),
                player.aliases(),
                player.claimed(),
                player.runs(),
                standings.of(player.id()).orElse(null),
                standings.placings(player.id()));
    }

    @GET
    @Path("{id}/progress")
    @Operation(summary = "List every personal best that a player has set, oldest first")
    public Page<Milestone> listProgress(long id, @RestQuery @Nullable String track, @BeanParam Paging paging) {
        return progress.page(players.get(id).id(), tracks.chosen(track), paging);
    }

    @POST
    @Path("{id}/claims")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Claim a player's name")
    public Response claimName(long id, NewClaim claim, @BeanParam Caller caller) {
        return receipts.once(caller, claim, () -> {
                    rateLimiter.countMessage(caller);
                    String secret = claims.make(id, claim.evidence());
                    String link = Claims.link(secret);
                    return Answer.stored(
                            false, RequestPath.API + link, new MadeClaim(claims.withSecret(secret), secret, link));
                })
                .toResponse();
    }

    @GET
    @Path("link/{secret}")
    @Operation(summary = "Read a claim by its secret")
    public Claim getClaim(String secret) {
        return claims.withSecret(secret);
    }

    @GET
    @Path("link/{secret}/runs")
    @Operation(summary = "List the runs that a player link manages")
    public Page<RunView> listClaimedRuns(String secret, @BeanParam Paging paging) {
        return claims.runsOf(claims.withSecret(secret), paging);
    }
}

package org.datkeep.run.player;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.Params;
import org.datkeep.web.RateLimiter;
import org.datkeep.web.RequestPath;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.Cache;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/players")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Players")
public class ClaimApi {
    /** @param evidence how a moderator can tell that the name is yours */
    public record NewClaim(@Nullable String evidence) {}

    /**
     * @param secret given only once
     * @param url the player link, as a page
     */
    public record MadeClaim(@JsonUnwrapped Claim claim, String secret, String url) {}

    private final Players players;
    private final Claims claims;
    private final RunViews runs;
    private final RateLimiter rateLimiter;

    ClaimApi(Players players, Claims claims, RunViews runs, RateLimiter rateLimiter) {
        this.players = players;
        this.claims = claims;
        this.runs = runs;
        this.rateLimiter = rateLimiter;
    }

    @POST
    @Path("{id}/claims")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @Cache(noStore = true)
    @Operation(summary = "Claim a player's name")
    public MadeClaim claimName(long id, @NotNull(message = Params.NO_BODY) NewClaim claim, @BeanParam Caller caller) {
        MadeClaim made = make(id, claim.evidence(), caller);
        caller.tell("Location", RequestPath.API + made.url());
        return made;
    }

    MadeClaim make(long id, @Nullable String evidence, Caller caller) {
        rateLimiter.countMessage(caller);
        String secret = claims.make(players.get(id), evidence);
        return new MadeClaim(claims.withSecret(secret), secret, "/players/link/" + secret);
    }

    @GET
    @Path("link/{secret}")
    @Cache(noStore = true)
    @Operation(summary = "Read a claim by its secret")
    public Claim getClaim(String secret) {
        return claims.withSecret(secret);
    }

    @GET
    @Path("link/{secret}/runs")
    @Cache(noStore = true)
    @Operation(summary = "List the runs that a player link manages")
    public Page<RunView> listClaimedRuns(String secret, @BeanParam Paging paging) {
        Claim claim = claims.withSecret(secret);
        return claim.approved() ? runs.allOf(claim.player().id(), paging) : new Page<>(List.of(), null);
    }
}

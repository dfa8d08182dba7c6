package org.datkeep.run.moderation;

import static java.util.Objects.requireNonNullElse;

import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.datkeep.account.ApiKey;
import org.datkeep.run.model.Player;
import org.datkeep.run.player.Claim;
import org.datkeep.run.player.Claims;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.Params;
import org.datkeep.web.RequestPath;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(RequestPath.MODERATION)
@RolesAllowed(ApiKey.MODERATOR)
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Moderation")
public class PlayerModerationApi {
    /** @param action approve, refuse or revoke */
    public record ClaimDecision(
            @Nullable String action, @Nullable String reason) {}

    /** @param into the name of the player who stays */
    public record Merge(@Nullable String into, @Nullable String reason) {}

    private final Claims claims;
    private final PlayerModeration moderation;

    PlayerModerationApi(Claims claims, PlayerModeration moderation) {
        this.claims = claims;
        this.moderation = moderation;
    }

    @GET
    @Path("claims")
    @Operation(summary = "List claims to names")
    public Page<Claim> listClaims(@RestQuery Claim.@Nullable Status status, @BeanParam Paging paging) {
        return claims.list(requireNonNullElse(status, Claim.Status.WAITING), paging);
    }

    @POST
    @Path("claims/{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Decide a claim")
    public Claim decideClaim(
            long id, @NotNull(message = Params.NO_BODY) ClaimDecision decision, @BeanParam Caller caller) {
        return moderation.decide(ApiKey.actor(caller), id, decision.action(), decision.reason());
    }

    @POST
    @Path("players/{id}/merge")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Merge a player into another")
    public Player mergePlayer(long id, @NotNull(message = Params.NO_BODY) Merge merge, @BeanParam Caller caller) {
        return moderation.merge(ApiKey.actor(caller), id, merge.into(), merge.reason());
    }
}

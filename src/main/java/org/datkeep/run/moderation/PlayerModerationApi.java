package org.datkeep.run.moderation;

import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Arrays;
import java.util.Objects;
import org.datkeep.account.ApiKey;
import org.datkeep.run.model.Player;
import org.datkeep.run.player.Claim;
import org.datkeep.run.player.Claims;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.Params;
import org.datkeep.web.Refusal;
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
    public Page<Claim> listClaims(@RestQuery @Nullable String status, @BeanParam Paging paging) {
        String slug = Objects.requireNonNullElse(Params.given(status), Claim.Status.WAITING.slug());
        return claims.list(
                Arrays.stream(Claim.Status.values())
                        .filter(known -> known.slug().equalsIgnoreCase(slug))
                        .findFirst()
                        .orElseThrow(() -> Refusal.invalid("status must be waiting, approved or refused.")),
                paging);
    }

    @POST
    @Path("claims/{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Decide a claim")
    public Claim decideClaim(long id, @Nullable ClaimDecision decision, @BeanParam Caller caller) {
        ClaimDecision given = Params.body(decision);
        return moderation.decide(ApiKey.actor(caller), id, given.action(), given.reason());
    }

    @POST
    @Path("players/{id}/merge")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Merge a player into another")
    public Player mergePlayer(long id, @Nullable Merge merge, @BeanParam Caller caller) {
        Merge given = Params.body(merge);
        return moderation.merge(ApiKey.actor(caller), id, given.into(), given.reason());
    }
}

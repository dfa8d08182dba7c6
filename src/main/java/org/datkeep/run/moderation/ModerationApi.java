package org.datkeep.run.moderation;

import static java.util.Objects.requireNonNullElse;

import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.datkeep.account.ApiKey;
import org.datkeep.audit.AuditEntry;
import org.datkeep.format.replay.Track;
import org.datkeep.run.RunAction;
import org.datkeep.run.RunLifeCycle;
import org.datkeep.run.model.Concern;
import org.datkeep.run.model.Player;
import org.datkeep.run.player.Claim;
import org.datkeep.run.player.Claims;
import org.datkeep.run.report.Finding;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.RequestPath;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(RequestPath.MODERATION)
@RolesAllowed(ApiKey.MODERATOR)
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Moderation")
public class ModerationApi {
    /**
     * @param doubts the checks that failed or could not be made
     * @param resembling the run that it may be a copy of, and those that may be copies of it
     * @param otherRuns the player's latest
     * @param choices the slugs of the tracks that it can be moved to
     */
    public record RunEvidence(
            RunView run,
            List<Concern> concerns,
            @Nullable Instant queuedAt,
            List<Finding> doubts,
            List<RunView> resembling,
            List<RunView> otherRuns,
            List<AuditEntry> history,
            List<String> choices) {}

    /** @param waiting how many runs are in the queue, whatever the filters */
    public record QueuePage(
            List<ReviewQueue.Entry> items, @Nullable String next, long waiting) {}

    /** @param action approve, refuse or revoke */
    public record ClaimDecision(
            @Nullable String action, @Nullable String reason) {}

    /** @param into the name of the player who stays */
    public record Merge(@Nullable String into, @Nullable String reason) {}

    private final ReviewQueue queue;
    private final RunLifeCycle runs;
    private final RunViews views;
    private final Claims claims;
    private final PlayerModeration players;

    ModerationApi(ReviewQueue queue, RunLifeCycle runs, RunViews views, Claims claims, PlayerModeration players) {
        this.queue = queue;
        this.runs = runs;
        this.views = views;
        this.claims = claims;
        this.players = players;
    }

    @GET
    @Path("queue")
    @Operation(summary = "List the runs that wait for a moderator")
    public QueuePage listQueue(@BeanParam QueueFilter filter, @BeanParam Paging paging) {
        Page<ReviewQueue.Entry> page = queue.page(filter, paging);
        return new QueuePage(page.items(), page.next(), queue.size());
    }

    @GET
    @Path("runs/{id}")
    @Operation(summary = "Read the evidence on a run")
    public RunEvidence getEvidence(long id) {
        Evidence found = queue.evidenceOn(id);
        return new RunEvidence(
                found.entry().run(),
                found.entry().concerns(),
                found.entry().queuedAt(),
                found.doubts().stream().map(Evidence.Doubt::check).toList(),
                found.resembling(),
                found.otherRuns(),
                found.history(),
                found.choices().stream().map(Track::slug).toList());
    }

    @POST
    @Path("runs/{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Act on a run")
    public @Nullable RunView moderateRun(long id, RunAction action, @BeanParam Caller caller) {
        runs.decide(ApiKey.actor(caller), id, action);
        return action.kind() == RunAction.Kind.DELETE ? null : views.get(id);
    }

    @GET
    @Path("claims")
    @Operation(summary = "List claims to names")
    public Page<Claim> listClaims(@RestQuery("status") Claim.@Nullable Status status, @BeanParam Paging paging) {
        return claims.list(requireNonNullElse(status, Claim.Status.WAITING), paging);
    }

    @POST
    @Path("claims/{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Decide a claim")
    public Claim decideClaim(long id, ClaimDecision decision, @BeanParam Caller caller) {
        return players.decide(ApiKey.actor(caller), id, decision.action(), decision.reason());
    }

    @POST
    @Path("players/{id}/merge")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Merge a player into another")
    public Player mergePlayer(long id, Merge merge, @BeanParam Caller caller) {
        return players.merge(ApiKey.actor(caller), id, merge.into(), merge.reason());
    }
}

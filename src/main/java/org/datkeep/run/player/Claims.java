package org.datkeep.run.player;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.datkeep.database.Sql;
import org.datkeep.run.model.Player;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.text.Secrets;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.limit.RateLimiter;
import org.jspecify.annotations.Nullable;

/** Anyone can type any name into the game, so a runner can claim theirs. */
@ApplicationScoped
@Transactional
public class Claims {
    private static final int MAX_EVIDENCE = 1000;
    private static final String CLAIMS = "select claim.*, player.name from claim join player on player.id = player_id ";

    private final Sql sql;
    private final Players players;
    private final RunViews runs;
    private final RateLimiter senders;

    Claims(Sql sql, Players players, RunViews runs, RateLimiter senders) {
        this.senders = senders;
        this.runs = runs;
        this.sql = sql;
        this.players = players;
    }

    /** Returns the secret of the player link. We keep no address to send it to later, so the runner gets it now. */
    String make(long playerId, @Nullable String typedEvidence) {
        Player player = players.get(playerId);
        String evidence = Params.text("evidence", typedEvidence, MAX_EVIDENCE);
        if (evidence == null) {
            throw Refusal.invalid("Say how a moderator can tell that this name is yours.")
                    .about("evidence");
        }
        if (Player.isDefault(player.name())) {
            throw Refusal.invalid("Supreme is the game's default name, so nobody can claim it.");
        }
        String secret = Secrets.generate();
        sql.update(
                "insert into claim (player_id, evidence, secret_hash, status, made_at, sender) values (?, ?, ?, 'WAITING', now(), ?)",
                player.id(),
                evidence,
                Secrets.hash(secret),
                senders.currentSender());
        return secret;
    }

    public static String link(String secret) {
        return "/players/link/" + secret;
    }

    /** Lists the runs that a claim's link manages. */
    Page<RunView> runsOf(Claim claim, Paging paging) {
        return claim.approved() ? runs.allOf(claim.player().id(), paging) : new Page<>(List.of(), null);
    }

    Claim withSecret(String secret) {
        return sql.first(CLAIMS + "where secret_hash = ?", Claims::read, Secrets.hash(secret))
                .orElseThrow(() -> Refusal.notFound("player link"));
    }

    public Claim get(long id) {
        return sql.first(CLAIMS + "where claim.id = ?", Claims::read, id).orElseThrow(() -> Refusal.notFound("claim"));
    }

    /** Oldest first. */
    public Page<Claim> list(Claim.Status status, Paging paging) {
        List<Claim> claims = sql.list(
                CLAIMS + "where status = ? and claim.id > ? order by claim.id limit ?",
                Claims::read,
                status.name(),
                paging.after(0)[0],
                paging.rowsToFetch());
        return paging.page(claims, claim -> List.of(claim.id()));
    }

    public List<Claim> approvedOf(long playerId) {
        return sql.list(
                CLAIMS + "where player_id = ? and status = 'APPROVED' order by claim.id", Claims::read, playerId);
    }

    public void set(Claim claim, Claim.Status status) {
        sql.update("update claim set status = ? where id = ?", status.name(), claim.id());
    }

    public Optional<Claim> deleteIfWaiting(long id) {
        return sql.first(
                "delete from claim using player where player.id = player_id and claim.id = ? and status = 'WAITING' returning claim.*, player.name",
                Claims::read,
                id);
    }

    public void forgetSenders(Instant before) {
        sql.update("update claim set sender = null where sender is not null and made_at < ?", before);
    }

    /** Whether one of the secrets is an approved link of the player with this name. */
    public boolean proves(String name, Set<String> secrets) {
        return secrets.stream().map(Secrets::hash).anyMatch(approvedHashes(name)::contains);
    }

    /** The names that these links own. */
    public List<String> namesOf(Set<String> secrets) {
        return sql.list(
                CLAIMS + "where secret_hash = any (?) and status = 'APPROVED' order by claim.id",
                row -> row.getString("name"),
                (Object) secrets.stream().map(Secrets::hash).toArray(String[]::new));
    }

    /** Tells whether the name is claimed, and none of the secrets is an approved link of its player. */
    public boolean lacksProof(String name, Set<String> secrets) {
        List<String> approved = approvedHashes(name);
        return !approved.isEmpty() && secrets.stream().map(Secrets::hash).noneMatch(approved::contains);
    }

    private List<String> approvedHashes(String name) {
        return sql.list("""
                select secret_hash from player join claim on claim.player_id = coalesce(player.merged_into, player.id)
                where name_key = ? and status = 'APPROVED'""", row -> row.getString(1), Players.keyOf(name));
    }

    private static Claim read(ResultSet row) throws SQLException {
        return new Claim(
                row.getLong("id"),
                new Player(row.getLong("player_id"), row.getString("name")),
                row.getString("evidence"),
                Claim.Status.valueOf(row.getString("status")),
                Sql.instant(row, "made_at"));
    }
}

package org.datkeep.run.moderation;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Set;
import org.datkeep.audit.AuditLog;
import org.datkeep.database.Sql;
import org.datkeep.run.RunLifeCycle;
import org.datkeep.run.board.Boards;
import org.datkeep.run.model.Player;
import org.datkeep.run.player.Claim;
import org.datkeep.run.player.Claims;
import org.datkeep.run.player.Players;
import org.datkeep.text.Display;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
@Transactional
public class PlayerModeration {
    private final Players players;
    private final Claims claims;
    private final RunLifeCycle lifeCycle;
    private final Boards boards;
    private final Sql sql;
    private final AuditLog log;

    PlayerModeration(Players players, Claims claims, RunLifeCycle lifeCycle, Boards boards, Sql sql, AuditLog log) {
        this.players = players;
        this.claims = claims;
        this.lifeCycle = lifeCycle;
        this.boards = boards;
        this.sql = sql;
        this.log = log;
    }

    /** Approving a claim ends the player's earlier links, which is also how a lost one is replaced. */
    public Claim decide(String who, long claimId, @Nullable String action, @Nullable String reason) {
        if (!Set.of("approve", "refuse", "revoke").contains(String.valueOf(action))) {
            throw Refusal.invalid("action must be approve, refuse or revoke.");
        }
        boards.lock();
        Claim claim = claims.get(claimId);
        if ("revoke".equals(action) ? !claim.approved() : !claim.waiting()) {
            throw Refusal.conflict(
                    "changed-meanwhile", "This claim is " + claim.status().slug() + " by now. Nothing was changed.");
        }
        String why = Params.reason(reason);
        if ("approve".equals(action)) {
            claims.approvedOf(claim.player().id())
                    .forEach(earlier ->
                            set(who, "revoke", earlier, Claim.Status.REFUSED, "Replaced by claim " + claimId + "."));
        }
        set(
                who,
                String.valueOf(action),
                claim,
                "approve".equals(action) ? Claim.Status.APPROVED : Claim.Status.REFUSED,
                why);
        return claims.get(claimId);
    }

    private void set(String who, String action, Claim claim, Claim.Status status, @Nullable String why) {
        claims.set(claim, status);
        log.record(
                who,
                action + " claim",
                "player " + claim.player().id(),
                "claim " + claim.id() + " " + claim.status().slug() + ": " + claim.evidence(),
                status.slug(),
                why);
    }

    /** Moves all of a player's runs to another, and keeps the old name as an alias. */
    public Player merge(String who, long aliasId, @Nullable String intoName, @Nullable String reason) {
        boards.lock();
        Player alias = players.get(aliasId);
        if (alias.id() != aliasId) {
            throw Refusal.conflict(
                    "changed-meanwhile",
                    "That player was merged into " + Display.orNameless(alias.name())
                            + " already. Nothing was changed.");
        }
        String name = requireNonNullElse(Params.given(intoName), "");
        Player main = players.named(name)
                .filter(found -> !name.isEmpty())
                .orElseThrow(() -> Refusal.invalid("There is no player called \"" + name + "\".")
                        .about("into"));
        if (main.id() == aliasId) {
            throw Refusal.invalid("Those are the same player.").about("into");
        }
        if (Player.isDefault(alias.name()) || Player.isDefault(main.name())) {
            throw Refusal.invalid(
                    "Supreme is the game's default name, which many people ride under. Assign its runs one by one.");
        }
        List<Long> runs =
                sql.list("select id from run where player_id = ? order by id", row -> row.getLong(1), aliasId);
        lifeCycle.merge(alias, main);
        log.record(
                who,
                "merge",
                "player " + aliasId,
                alias.name() + ", with runs " + runs,
                "an alias of " + main.name() + " (player " + main.id() + ")",
                Params.reason(reason));
        return main;
    }
}

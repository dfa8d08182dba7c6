package org.datkeep.run.moderation;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import org.datkeep.audit.AuditLog;
import org.datkeep.file.MessageKeeper;
import org.datkeep.run.board.Boards;
import org.datkeep.run.player.Claim;
import org.datkeep.run.player.Claims;
import org.datkeep.text.Display;

/** Lets an admin remove a sender's waiting claims. */
@ApplicationScoped
class KeptClaims implements MessageKeeper {
    private final Claims claims;
    private final Boards boards;
    private final AuditLog log;

    KeptClaims(Claims claims, Boards boards, AuditLog log) {
        this.claims = claims;
        this.boards = boards;
        this.log = log;
    }

    @Override
    public Kind kind() {
        return new Kind("claim", "claims", "claim", "Only claims that wait are listed. Those that were decided stay.");
    }

    @Override
    public String things() {
        return """
                select claim.id::text as key, claim.id as subject, sender, made_at as sent_at, 0 as bytes, name, evidence
                from claim join player on player.id = player_id where status = 'WAITING'""";
    }

    @Override
    public String title(ResultSet row) throws SQLException {
        return "To the name " + Display.orNameless(row.getString("name")) + ": " + row.getString("evidence");
    }

    @Override
    public String page(long subject) {
        return "/admin/claims";
    }

    @Override
    @Transactional
    public boolean erase(String who, String key, String why) {
        boards.lock(); // A decision on a claim holds this lock too.
        Optional<Claim> deleted = claims.deleteIfWaiting(Long.parseLong(key));
        deleted.ifPresent(claim -> log.record(
                who,
                "delete claim",
                "player " + claim.player().id(),
                "claim " + claim.id() + " waiting: " + claim.evidence(),
                null,
                why));
        return deleted.isPresent();
    }

    @Override
    public void forgetSenders(Instant before) {
        claims.forgetSenders(before);
    }
}

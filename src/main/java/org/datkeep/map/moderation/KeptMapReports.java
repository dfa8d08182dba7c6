package org.datkeep.map.moderation;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.datkeep.audit.AuditLog;
import org.datkeep.database.Sql;
import org.datkeep.file.MessageKeeper;

/** Lets an admin remove a sender's open reports of maps. */
@ApplicationScoped
class KeptMapReports implements MessageKeeper {
    private final Sql sql;
    private final AuditLog log;

    KeptMapReports(Sql sql, AuditLog log) {
        this.sql = sql;
        this.log = log;
    }

    @Override
    public Kind kind() {
        return new Kind(
                "report of a map", "reports of maps", "map", "The maps stay, and so do other senders' reports.");
    }

    @Override
    public String things() {
        return "select id::text as key, map_id as subject, sender, sent_at, 0 as bytes, reason from map_complaint";
    }

    @Override
    public String title(ResultSet row) throws SQLException {
        return "Map " + row.getLong("subject") + ": " + row.getString("reason");
    }

    @Override
    public String page(long subject) {
        return "/admin/maps/" + subject;
    }

    @Override
    @Transactional
    public boolean erase(String who, String key, String why) {
        Optional<Map.Entry<Long, String>> deleted = sql.first(
                "delete from map_complaint where id = ? returning map_id, reason",
                row -> Map.entry(row.getLong(1), row.getString(2)),
                Long.parseLong(key));
        deleted.ifPresent(report -> log.record(
                who, "delete report", "map " + report.getKey(), "Reported: " + report.getValue(), null, why));
        return deleted.isPresent();
    }

    @Override
    public void forgetSenders(Instant before) {
        sql.update("update map_complaint set sender = null where sender is not null and sent_at < ?", before);
    }
}

package org.datkeep.run.moderation;

import jakarta.enterprise.context.ApplicationScoped;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.datkeep.database.Sql;
import org.datkeep.file.MessageKeeper;
import org.datkeep.run.RunLifeCycle;

/** Lets an admin remove a sender's open reports of runs. */
@ApplicationScoped
class KeptRunReports implements MessageKeeper {
    private final RunLifeCycle runs;
    private final Sql sql;

    KeptRunReports(RunLifeCycle runs, Sql sql) {
        this.runs = runs;
        this.sql = sql;
    }

    @Override
    public Kind kind() {
        return new Kind(
                "report of a run", "reports of runs", "run", "The runs stay, and so do other senders' reports.");
    }

    /** A concern's id changes whenever its run gets another concern. So the key is the run, and the revision that the report made. */
    @Override
    public String things() {
        return """
                select run_id || '-' || revision as key, run_id as subject, sender, sent_at, 0 as bytes, detail
                from concern where kind = 'REPORT'""";
    }

    @Override
    public String title(ResultSet row) throws SQLException {
        return "Run " + row.getLong("subject") + ": " + row.getString("detail");
    }

    @Override
    public String page(long subject) {
        return "/admin/runs/" + subject;
    }

    @Override
    public boolean erase(String who, String key, String why) {
        String[] parts = key.split("-", 2);
        return runs.eraseReport(who, Long.parseLong(parts[0]), Integer.parseInt(parts[1]), why);
    }

    @Override
    public void forgetSenders(Instant before) {
        sql.update("update concern set sender = null where sender is not null and sent_at < ?", before);
    }
}

package org.datkeep.run.moderation;

import jakarta.enterprise.context.ApplicationScoped;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.datkeep.file.FileKeeper;
import org.datkeep.format.replay.Times;
import org.datkeep.run.RunLifeCycle;
import org.datkeep.text.Display;

/** The runs' share of the stored files. */
@ApplicationScoped
class KeptReplays implements FileKeeper {
    private final RunLifeCycle runs;

    KeptReplays(RunLifeCycle runs) {
        this.runs = runs;
    }

    @Override
    public String label() {
        return "Replays";
    }

    @Override
    public String keys() {
        return "select sha256 from run";
    }

    @Override
    public Kind kind() {
        return new Kind(
                "run", "runs", "run", "A copy takes with it the mark that it left on the run that it resembles.");
    }

    @Override
    public String things() {
        return """
                select id::text as key, id as subject, sender, stored_at as sent_at, size as bytes,
                       time_ms, player_name, lower(status) as status, copy_of
                from run join stored_file using (sha256)""";
    }

    @Override
    public String title(ResultSet row) throws SQLException {
        return Times.clock(row.getInt("time_ms")) + " by " + Display.orNameless(row.getString("player_name")) + ", "
                + row.getString("status")
                + (row.getObject("copy_of") == null ? "" : ", which resembles run " + row.getLong("copy_of"));
    }

    @Override
    public String page(long subject) {
        return "/admin/runs/" + subject;
    }

    @Override
    public boolean erase(String who, String key, String why) {
        return runs.erase(who, Long.parseLong(key), why);
    }
}

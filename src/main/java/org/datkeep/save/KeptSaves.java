package org.datkeep.save;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.datkeep.audit.AuditLog;
import org.datkeep.database.Sql;
import org.datkeep.file.FileKeeper;
import org.jspecify.annotations.Nullable;

/** The editor's share of the stored files. Staff can delete a save, but never see one. */
@ApplicationScoped
class KeptSaves implements FileKeeper {
    private final Saves saves;
    private final AuditLog log;
    private final Sql sql;

    KeptSaves(Saves saves, AuditLog log, Sql sql) {
        this.sql = sql;
        this.saves = saves;
        this.log = log;
    }

    @Override
    public String label() {
        return "Saves";
    }

    @Override
    public String keys() {
        return "select file_key from save_version";
    }

    @Override
    public Kind kind() {
        return new Kind("save", "saves", null, "A save goes with all its files and edits. Staff cannot open one.");
    }

    @Override
    public String things() {
        return """
                select upload_id::text as key, upload_id as subject, sender, min(stored_at) as sent_at,
                       sum(size - shared) as bytes, count(distinct file_number) as files
                from save_version join stored_file on sha256 = file_key group by upload_id, sender""";
    }

    @Override
    public String title(ResultSet row) throws SQLException {
        return row.getInt("files") == 1 ? "An upload of one file" : "An upload of " + row.getInt("files") + " files";
    }

    @Override
    public @Nullable String page(long subject) {
        return null;
    }

    @Override
    @Transactional
    public boolean erase(String who, String key, String why) {
        boolean erased = sql.first(
                        "select file_key from save_version where upload_id = ? limit 1",
                        row -> row.getString(1),
                        Long.parseLong(key))
                .map(saves::eraseWith)
                .orElse(false);
        if (erased) {
            log.record(who, "delete", "save", null, null, why);
        }
        return erased;
    }
}

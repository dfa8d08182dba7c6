package org.datkeep.web;

import jakarta.enterprise.context.ApplicationScoped;
import org.datkeep.database.Sql;
import org.datkeep.text.Secrets;

/** Hashes what must be recognised again but never read, such as a visitor's address. A table made beforehand is no help. */
@ApplicationScoped
public class SiteKey {
    private final Sql sql;

    SiteKey(Sql sql) {
        this.sql = sql;
    }

    public String hash(String text) {
        return Secrets.hash(
                sql.first("select key from site_key", row -> row.getString(1)).orElseThrow() + text);
    }
}

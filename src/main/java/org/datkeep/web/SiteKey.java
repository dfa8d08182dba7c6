package org.datkeep.web;

import jakarta.enterprise.context.ApplicationScoped;
import org.datkeep.database.Sql;
import org.datkeep.text.Secrets;

/** Hashes what must be recognised again but never read, such as a visitor's address. The site's own key defeats ready-made tables. */
@ApplicationScoped
public class SiteKey {
    private final String key;

    SiteKey(Sql sql) {
        this.key =
                sql.first("select key from site_key", row -> row.getString(1)).orElseThrow();
    }

    public String hash(String text) {
        return Secrets.hash(key + text);
    }
}

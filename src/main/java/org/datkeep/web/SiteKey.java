package org.datkeep.web;

import jakarta.enterprise.context.ApplicationScoped;
import org.datkeep.database.Sql;
import org.datkeep.text.Secrets;

/** Hashes values that we compare but never read, such as IP addresses. The site's key defeats precomputed tables. */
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

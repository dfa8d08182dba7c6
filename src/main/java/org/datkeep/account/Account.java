package org.datkeep.account;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import org.datkeep.database.Sql;
import org.datkeep.text.Params;
import org.jspecify.annotations.Nullable;

public record Account(
        long id, String name, Role role, @Nullable Instant lastLoginAt) {
    static Account read(ResultSet row) throws SQLException {
        return new Account(
                row.getLong("id"),
                row.getString("name"),
                Role.valueOf(row.getString("role")),
                row.getObject("last_login_at") == null ? null : Sql.instant(row, "last_login_at"));
    }

    /** Phones add a capital and a space to what is typed. */
    static String nameOf(@Nullable String typed) {
        String name = Objects.requireNonNullElse(Params.given(typed), "");
        return Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    public boolean isAdmin() {
        return role == Role.ADMIN;
    }

    public String encodedName() {
        return Params.encode(name);
    }

    /** As the audit log calls it. */
    String subject() {
        return "account " + name;
    }
}

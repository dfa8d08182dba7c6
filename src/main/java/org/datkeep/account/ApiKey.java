package org.datkeep.account;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.datkeep.database.Sql;
import org.datkeep.text.Params;
import org.datkeep.web.Caller;
import org.jspecify.annotations.Nullable;

/** Stands for another site or a bot. */
public record ApiKey(
        long id,
        String name,
        List<Scope> scopes,
        int perMinute,
        Instant madeAt,
        @Nullable Instant lastUsedAt) {
    /** For {@code @RolesAllowed}: a key with the scope moderate. */
    public static final String MODERATOR = "moderating-key";

    static ApiKey read(ResultSet row) throws SQLException {
        return new ApiKey(
                row.getLong("id"),
                row.getString("name"),
                Arrays.stream((String[]) row.getArray("scopes").getArray())
                        .map(Scope::valueOf)
                        .toList(),
                row.getInt("per_minute"),
                Sql.instant(row, "made_at"),
                row.getObject("last_used_at") == null ? null : Sql.instant(row, "last_used_at"));
    }

    /** The key that came with a request to the API. */
    public static Optional<ApiKey> of(Caller caller) {
        return caller.known(ApiKey.class);
    }

    /** Who acts in a request that {@link KeyGuard} let through to moderation. */
    public static String actor(Caller caller) {
        return of(caller).orElseThrow().subject();
    }

    /** As the audit log calls it. No account's name has a space, so it cannot pass for a person. */
    String subject() {
        return "key " + name;
    }

    public String encodedSubject() {
        return Params.encode(subject());
    }

    public String allowance() {
        return scopes.stream().map(Scope::toString).collect(Collectors.joining(" and ")) + ", " + perMinute
                + " a minute";
    }
}

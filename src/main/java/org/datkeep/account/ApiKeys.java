package org.datkeep.account;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.datkeep.audit.AuditLog;
import org.datkeep.database.Sql;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.text.Secrets;
import org.jspecify.annotations.Nullable;

/** Keys are read from the database for each request, so a revoked one stops at once on every instance. */
@ApplicationScoped
@Transactional
class ApiKeys {
    static final int MAX_NAME = 40;
    static final int MAX_PER_MINUTE = 100_000;

    /** Lets people and secret scanners tell what they have found. */
    private static final String PREFIX = "datkeep_";

    /** How stale the last use may be, which saves a write on most requests. */
    private static final Duration USE_PRECISION = Duration.ofMinutes(1);

    record Made(ApiKey key, String secret) {}

    private final Sql sql;
    private final AuditLog log;

    ApiKeys(Sql sql, AuditLog log) {
        this.sql = sql;
        this.log = log;
    }

    List<ApiKey> all() {
        return sql.list("select * from api_key order by lower(name)", ApiKey::read);
    }

    Made make(String by, @Nullable String typedName, List<Scope> scopes, long perMinute) {
        String name = Params.given(typedName);
        if (name == null || name.isBlank() || name.length() > MAX_NAME) {
            throw Refusal.invalid("A key's name must have from 1 to " + MAX_NAME + " characters.")
                    .about("name");
        }
        if (scopes.isEmpty()) {
            throw Refusal.invalid("Tick at least one scope. Reading needs no key.")
                    .about("scope");
        }
        String secret = PREFIX + Secrets.generate();
        ApiKey key = sql.first(
                        "insert into api_key (name, secret_hash, scopes, per_minute) values (?, ?, ?, ?) on conflict do nothing returning *",
                        ApiKey::read,
                        name,
                        Secrets.hash(secret),
                        scopes.stream().distinct().sorted().map(Scope::name).toArray(String[]::new),
                        perMinute)
                .orElseThrow(() -> Refusal.conflict("name-taken", "There is already a key named " + name + ".")
                        .about("name"));
        log.record(by, "make-key", key.subject(), null, key.allowance(), null);
        return new Made(key, secret);
    }

    ApiKey get(long id) {
        return one("select * from api_key where id = ?", id);
    }

    ApiKey changeLimit(String by, long id, long perMinute) {
        ApiKey before = one("select * from api_key where id = ? for update", id);
        ApiKey after = one("update api_key set per_minute = ? where id = ? returning *", perMinute, id);
        if (after.perMinute() != before.perMinute()) {
            log.record(by, "limit-key", after.subject(), before.allowance(), after.allowance(), null);
        }
        return after;
    }

    ApiKey revoke(String by, long id) {
        ApiKey key = one("delete from api_key where id = ? returning *", id);
        log.record(by, "revoke-key", key.subject(), key.allowance(), null, null);
        return key;
    }

    @ActivateRequestContext
    Optional<ApiKey> use(String secret) {
        Optional<ApiKey> found =
                sql.first("select * from api_key where secret_hash = ?", ApiKey::read, Secrets.hash(secret));
        Instant now = Instant.now();
        found.filter(key -> key.lastUsedAt() == null || key.lastUsedAt().isBefore(now.minus(USE_PRECISION)))
                .ifPresent(key -> sql.update("update api_key set last_used_at = ? where id = ?", now, key.id()));
        return found;
    }

    private ApiKey one(String query, Object... values) {
        return sql.first(query, ApiKey::read, values).orElseThrow(() -> Refusal.notFound("key"));
    }
}

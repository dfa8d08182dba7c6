package org.datkeep.account;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.Objects;
import java.util.Optional;
import org.datkeep.database.Sql;
import org.datkeep.web.Caller;
import org.datkeep.web.Refusal;
import org.jspecify.annotations.Nullable;

/** The one place where a typed password is tried, so that every try is throttled. It holds no connection while hashing. */
@ApplicationScoped
class PasswordCheck {
    record Match(Account account, String passwordHash) {}

    private final Sql sql;
    private final Throttle throttle;

    PasswordCheck(Sql sql, Throttle throttle) {
        this.sql = sql;
        this.throttle = throttle;
    }

    Optional<Match> attempt(Caller caller, String name, @Nullable String password) {
        String source = throttle.admit(caller, name);
        Optional<Match> found = sql.first(
                "select * from account where name = ?",
                row -> new Match(Account.read(row), row.getString("password_hash")),
                name);
        if (!Passwords.matches(
                Objects.requireNonNullElse(password, ""),
                found.map(Match::passwordHash).orElse(null))) {
            return Optional.empty();
        }
        throttle.forgive(source, name);
        return found;
    }

    static Refusal wrong() {
        return new Refusal(401, "wrong-password", "The name or the password is wrong.");
    }
}

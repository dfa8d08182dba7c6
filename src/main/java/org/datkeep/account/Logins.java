package org.datkeep.account;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.transaction.Transactional;
import java.util.Optional;
import org.datkeep.database.Sql;
import org.datkeep.text.Secrets;
import org.jspecify.annotations.Nullable;

/** Logins are rows, so they hold on every instance and through a restart, and end the moment that they are deleted. */
@ApplicationScoped
@Transactional
class Logins {
    /** No cookie can hold a line break, so none can pass for such a secret. */
    private static final String REPEAT = "repeat\n";

    private final Sql sql;

    Logins(Sql sql) {
        this.sql = sql;
    }

    /** Returns the login's secret, unless the password was changed or the account removed while it was being checked. */
    Optional<String> open(Account account, String passwordHash) {
        if (sql.update(
                        "update account set last_login_at = now() where id = ? and password_hash = ?",
                        account.id(),
                        passwordHash)
                == 0) {
            return Optional.empty();
        }
        sql.update("delete from login where expires_at < now()");
        String secret = Secrets.generate();
        sql.update(
                "insert into login values (?, ?, ?)", Secrets.hash(secret), account.id(), StaffCookie.LOGIN.expiry());
        return Optional.of(secret);
    }

    @ActivateRequestContext
    Optional<Account> find(String secret) {
        return sql.first(
                "select account.* from login join account on id = account_id where secret_hash = ? and expires_at > now()",
                Account::read,
                Secrets.hash(secret));
    }

    /** Lets the login that a change of password has ended send that form again, and nothing else. */
    void allowRepeat(Account account, @Nullable String secret) {
        sql.update(
                "insert into login values (?, ?, now() + interval '1 minute') on conflict do nothing",
                Secrets.hash(REPEAT + secret),
                account.id());
    }

    @ActivateRequestContext
    Optional<Account> findRepeating(String secret) {
        return find(REPEAT + secret);
    }

    void end(@Nullable String secret) {
        if (secret != null) {
            sql.update("delete from login where secret_hash = ?", Secrets.hash(secret));
        }
    }
}

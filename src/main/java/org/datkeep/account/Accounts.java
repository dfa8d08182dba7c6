package org.datkeep.account;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import org.datkeep.audit.AuditLog;
import org.datkeep.database.Sql;
import org.datkeep.text.Refusal;

/** Changes to accounts. Each is in the audit log, under the name in {@code by}. */
@ApplicationScoped
@Transactional
class Accounts {
    private final Sql sql;
    private final AuditLog log;
    private final PasswordCheck check;

    Accounts(Sql sql, AuditLog log, PasswordCheck check) {
        this.check = check;
        this.sql = sql;
        this.log = log;
    }

    List<Account> all() {
        return sql.list("select * from account order by name", Account::read);
    }

    Account add(String by, String name, Role role, String passwordHash) {
        if (!name.matches("[\\p{L}\\p{N}._-]{1,32}")) {
            throw Refusal.invalid("A name has 1 to 32 letters, digits, dots, dashes or underscores, and no spaces.")
                    .about("name");
        }
        Account account = sql.first(
                        "insert into account (name, role, password_hash) values (?, ?, ?) on conflict do nothing returning *",
                        Account::read,
                        name,
                        role.name(),
                        passwordHash)
                .orElseThrow(() -> Refusal.conflict("name-taken", "There is already an account named " + name + ".")
                        .about("name"));
        log.record(by, "add-account", account.subject(), null, role.toString(), null);
        return account;
    }

    /** Returns the account as it was. */
    Account changeRole(String by, long id, Role role) {
        Account account = lock(id);
        if (account.role() != role) {
            requireAnotherAdmin(account);
            sql.update("update account set role = ? where id = ?", role.name(), id);
            log.record(by, "change-role", account.subject(), account.role().toString(), role.toString(), null);
        }
        return account;
    }

    /** Its logins go with it. */
    Account remove(String by, long id) {
        Account account = lock(id);
        requireAnotherAdmin(account);
        sql.update("delete from account where id = ?", id);
        log.record(by, "remove-account", account.subject(), account.role().toString(), null, null);
        return account;
    }

    /** Ends all of the account's logins. */
    Account resetPassword(String by, long id, String passwordHash) {
        Account account = lock(id);
        if (account.name().equals(by)) {
            throw Refusal.invalid("Change your own password at /admin/password.");
        }
        setPassword(account, passwordHash);
        log.record(by, "reset-password", account.subject(), null, null, null);
        return account;
    }

    /** Ends all of the account's logins. A reset that came while the old password was being checked stands. */
    void changePassword(PasswordCheck.Match old, String passwordHash) {
        Account account = lock(old.account().id());
        if (sql.number(
                        "select count(*) from account where id = ? and password_hash = ?",
                        account.id(),
                        old.passwordHash())
                == 0) {
            throw Refusal.conflict("conflict", "The password has just been changed from somewhere else.");
        }
        setPassword(account, passwordHash);
        log.record(account.name(), "change-password", account.subject(), null, null, null);
    }

    private void setPassword(Account account, String passwordHash) {
        sql.update("update account set password_hash = ? where id = ?", passwordHash, account.id());
        sql.update("delete from login where account_id = ?", account.id());
        sql.update("delete from known_browser where account_id = ?", account.id());
        sql.update("delete from login_failure where name_hash = ?", check.hashOf(account.name()));
    }

    /** One change at a time, or two admins could remove each other. */
    private Account lock(long id) {
        sql.lock("accounts");
        return sql.first("select * from account where id = ? for update", Account::read, id)
                .orElseThrow(() -> Refusal.notFound("account"));
    }

    private void requireAnotherAdmin(Account leaving) {
        if (sql.number("select count(*) from account where role = 'ADMIN' and id <> ?", leaving.id()) == 0) {
            throw Refusal.conflict(
                    "last-admin", leaving.name() + " is the only admin. Make someone else an admin first.");
        }
    }
}

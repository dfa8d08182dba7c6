package org.datkeep.account;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.Optional;
import org.datkeep.database.Sql;
import org.datkeep.setting.Setting;
import org.datkeep.text.Secrets;
import org.jboss.logging.Logger;

/** Gives a new site its first account. */
@ApplicationScoped
class FirstAdmin {
    private static final Logger LOG = Logger.getLogger(FirstAdmin.class);

    void create(@Observes StartupEvent start, Sql sql) {
        if (sql.number("select count(*) from account") > 0) {
            return;
        }
        Optional<String> chosen = Setting.ADMIN_PASSWORD.find();
        String password = chosen.orElseGet(Secrets::generate);
        int made = sql.update(
                "insert into account (name, role, password_hash) values ('admin', 'ADMIN', ?) on conflict do nothing",
                Passwords.hash(password));
        if (made == 0) {
            return; // Another instance was first.
        }
        if (chosen.isEmpty()) {
            // Not through the log, whose level could hide it.
            System.out.println("Log in at /admin as admin. This is shown only once. Password: " + password);
        } else if (password.length() < Passwords.MIN_LENGTH) {
            LOG.warn("DATKEEP_ADMIN_PASSWORD is short. Choose a longer one at /admin/password.");
        }
    }
}

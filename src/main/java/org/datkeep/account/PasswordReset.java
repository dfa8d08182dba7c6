package org.datkeep.account;

import java.sql.Connection;
import java.sql.SQLException;
import org.datkeep.database.Jdbc;
import org.datkeep.database.Login;
import org.datkeep.database.StartupException;
import org.datkeep.text.Secrets;
import org.postgresql.util.PSQLState;

/** The operator's way back in. It is plain JDBC, since the command line starts no framework. */
public final class PasswordReset {
    private PasswordReset() {}

    /** Returns the new password. The account's logins end, and nobody is throttled any longer. */
    public static String apply(Login database, String typedName) {
        String name = Account.nameOf(typedName);
        String password = Secrets.generate();
        try (Connection connection = database.connect()) {
            connection.setAutoCommit(false);
            if (Jdbc.update(
                            connection,
                            "update account set password_hash = ? where name = ?",
                            Passwords.hash(password),
                            name)
                    == 0) {
                throw new StartupException(
                        "There is no account named " + name + ". The admins are: " + admins(connection) + ".");
            }
            Jdbc.update(connection, "delete from login using account where id = account_id and name = ?", name);
            Jdbc.update(connection, "delete from known_browser using account where id = account_id and name = ?", name);
            Jdbc.update(connection, "delete from login_failure");
            Jdbc.update(
                    connection,
                    "insert into audit_entry (who, action, subject) values ('command line', 'reset-password', ?)",
                    "account " + name);
            connection.commit();
            return password;
        } catch (SQLException e) {
            if (PSQLState.UNDEFINED_TABLE.getState().equals(e.getSQLState())) {
                throw new StartupException(
                        "The database at " + database + " has no accounts. Datkeep's first start makes one.");
            }
            throw new StartupException("Cannot use the PostgreSQL at " + database, e);
        }
    }

    private static String admins(Connection connection) throws SQLException {
        return Jdbc.list(
                        connection,
                        "select coalesce(string_agg(name, ', ' order by name), 'none') from account where role = 'ADMIN'",
                        row -> row.getString(1))
                .get(0);
    }
}

package org.datkeep.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one statement on a connection. {@link Sql} is this within the framework's transaction, and what most code wants. */
public final class Jdbc {
    private Jdbc() {}

    public static <T> List<T> list(
            Connection connection, String query, Sql.RowReader<T> reader, @Nullable Object... values)
            throws SQLException {
        try (PreparedStatement statement = prepare(connection, query, values);
                ResultSet rows = statement.executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        }
    }

    /** Returns how many rows changed. */
    public static int update(Connection connection, String command, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(connection, command, values)) {
            return statement.executeUpdate();
        }
    }

    private static PreparedStatement prepare(Connection connection, String sql, @Nullable Object[] values)
            throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, forJdbc(values[i]));
        }
        return statement;
    }

    /** An enum is stored under its name, as the entities store it. */
    private static @Nullable Object forJdbc(@Nullable Object value) {
        if (value instanceof Instant instant) {
            return instant.atOffset(ZoneOffset.UTC);
        }
        return value instanceof Enum<?> constant ? constant.name() : value;
    }
}

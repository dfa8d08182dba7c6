package org.datkeep.database;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plain SQL, for what is not about one entity. It runs in the same transaction as the entities, and sees their changes. */
@ApplicationScoped
@Transactional
public class Sql {
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final org.hibernate.Session session;

    Sql(org.hibernate.Session session) {
        this.session = session;
    }

    public <T> List<T> list(String query, RowReader<T> reader, @Nullable Object... values) {
        session.flush();
        return session.doReturningWork(connection -> {
            try (PreparedStatement statement = prepare(connection, query, values);
                    ResultSet rows = statement.executeQuery()) {
                List<T> found = new ArrayList<>();
                while (rows.next()) {
                    found.add(reader.read(rows));
                }
                return found;
            }
        });
    }

    public <T> Optional<T> first(String query, RowReader<T> reader, @Nullable Object... values) {
        return list(query, reader, values).stream().findFirst();
    }

    /** For a query that always gives one number. */
    public long number(String query, @Nullable Object... values) {
        return first(query, row -> row.getLong(1), values).orElseThrow();
    }

    /** Returns how many rows changed. */
    public int update(String command, @Nullable Object... values) {
        session.flush();
        return session.doReturningWork(connection -> {
            try (PreparedStatement statement = prepare(connection, command, values)) {
                return statement.executeUpdate();
            }
        });
    }

    /** Makes other transactions that lock this name wait until this one has ended, on every copy of the service. */
    @Transactional(Transactional.TxType.MANDATORY)
    public void lock(String name) {
        number("select 1 from pg_advisory_xact_lock(hashtextextended(?, 0))", name);
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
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

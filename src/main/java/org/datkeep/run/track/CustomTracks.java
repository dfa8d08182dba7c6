package org.datkeep.run.track;

import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.datkeep.database.Jdbc;
import org.datkeep.format.replay.Track;
import org.datkeep.format.replay.level.LevelParser;

/**
 * Reads the tracks that admins added. Each call asks the database which there are, so every copy of the service agrees,
 * but parses level files only after a change. It starts no transaction, since most callers only read.
 */
@ApplicationScoped
class CustomTracks {
    private record Entry(long id, String name) {}

    private record Known(List<Entry> entries, List<Track> tracks) {}

    private final DataSource database;
    private volatile Known known = new Known(List.of(), List.of());

    CustomTracks(DataSource database) {
        this.database = database;
    }

    /** Oldest first. */
    List<Track> read() {
        try (Connection connection = database.getConnection()) {
            Known latest = known;
            if (!latest.entries()
                    .equals(Jdbc.list(
                            connection, "select id, name from custom_track order by id", CustomTracks::entry))) {
                List<Map.Entry<Entry, Track>> rows = Jdbc.list(
                        connection, "select * from custom_track order by id", row -> Map.entry(entry(row), track(row)));
                latest = new Known(
                        rows.stream().map(Map.Entry::getKey).toList(),
                        rows.stream().map(Map.Entry::getValue).toList());
                known = latest;
            }
            return latest.tracks();
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot read the custom tracks", e);
        }
    }

    private static Entry entry(ResultSet row) throws SQLException {
        return new Entry(row.getLong("id"), row.getString("name"));
    }

    private static Track track(ResultSet row) throws SQLException {
        return LevelParser.parse(row.getBytes("level"))
                .toTrack(row.getString("slug"), row.getString("name"), row.getObject("slot_height", Double.class));
    }
}

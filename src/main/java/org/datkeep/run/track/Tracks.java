package org.datkeep.run.track;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Status;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.datkeep.database.Jdbc;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Overlap;
import org.datkeep.format.replay.Track;
import org.datkeep.format.replay.level.LevelParser;
import org.datkeep.run.report.ReplayReport;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
public class Tracks {
    private record Seen(List<Track> tracks) {}

    private record Entry(long id, String name) {}

    private record Known(List<Entry> entries, List<Track> tracks) {}

    private volatile Known known = new Known(List.of(), List.of());

    private final TransactionSynchronizationRegistry transaction;
    private final DataSource database;

    Tracks(TransactionSynchronizationRegistry transaction, DataSource database) {
        this.transaction = transaction;
        this.database = database;
    }

    /** Lists the game's nine tracks, then the custom ones. A transaction asks the database only once. */
    public List<Track> all() {
        return inTransaction() && transaction.getResource(Seen.class) instanceof Seen seen ? seen.tracks() : latest();
    }

    /** Lists the tracks that this instance last read. It makes no query, so the list may be out of date. */
    public List<Track> lastRead() {
        return withGameTracks(known.tracks());
    }

    /** Asks the database again. Tracks change only under the boards' lock, so the list stays true while that is held. */
    public List<Track> latest() {
        List<Track> tracks = withGameTracks(readCustom());
        if (inTransaction()) {
            transaction.putResource(Seen.class, new Seen(tracks));
        }
        return tracks;
    }

    private static List<Track> withGameTracks(List<Track> custom) {
        return Stream.concat(GameTracks.ALL.stream(), custom.stream()).toList();
    }

    private boolean inTransaction() {
        return transaction.getTransactionStatus() == Status.STATUS_ACTIVE;
    }

    public List<Track> custom() {
        return all().stream().skip(GameTracks.ALL.size()).toList();
    }

    public Track getCustom(String slug) {
        return custom().stream()
                .filter(track -> track.slug().equals(slug))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("custom track"));
    }

    public Optional<Track> find(@Nullable String slug) {
        return all().stream().filter(track -> track.slug().equals(slug)).findFirst();
    }

    /** Lists the tracks that a replay fits, without any that have been removed since. */
    public List<Track> fitting(ReplayReport report) {
        return report.candidates().stream().flatMap(slug -> find(slug).stream()).toList();
    }

    public List<Track> sharingStartWith(Track track) {
        return all().stream()
                .filter(other -> !other.slug().equals(track.slug()) && Overlap.atStart(track, other))
                .toList();
    }

    public Track get(String slug) {
        return find(slug).orElseThrow(() -> Refusal.notFound("track"));
    }

    public @Nullable String nameOf(@Nullable String slug) {
        return find(slug).map(Track::name).orElse(null);
    }

    /** Returns the slug of the track whose slug or name somebody typed, or null if they left it blank. */
    public @Nullable String chosen(@Nullable String typed) {
        String text = Params.given(typed);
        if (text == null) {
            return null;
        }
        return all().stream()
                .filter(track ->
                        track.slug().equalsIgnoreCase(text) || track.name().equalsIgnoreCase(text))
                .map(Track::slug)
                .findFirst()
                .orElseThrow(
                        () -> Refusal.invalid("There is no track called \"" + text + "\". /api/v1/tracks lists them."));
    }

    /**
     * Lists the tracks that admins added, oldest first. Each call asks the database which there are, so every instance agrees,
     * but parses level files only after a change. It starts no transaction, since most callers only read.
     */
    private List<Track> readCustom() {
        try (Connection connection = database.getConnection()) {
            Known latest = known;
            if (!latest.entries()
                    .equals(Jdbc.list(connection, "select id, name from custom_track order by id", Tracks::entry))) {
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

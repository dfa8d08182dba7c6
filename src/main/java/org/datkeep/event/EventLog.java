package org.datkeep.event;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.datkeep.database.Sql;
import org.datkeep.format.replay.Track;
import org.jspecify.annotations.Nullable;

/**
 * Events are written in the transaction of their change. Writers take turns from their first event to their commit, so
 * an event never appears behind one that a reader has seen.
 */
@ApplicationScoped
@Transactional
public class EventLog {
    private static final String MATCHING =
            "select * from event where type = any (?) and track is not distinct from coalesce(?, track) ";

    /** An insert that selects from this waits for the other writers before it draws its ids. */
    private static final String TURN = "pg_advisory_xact_lock(hashtextextended('events', 0))";

    private static final int RUN_COLUMNS = 16;

    private static final String ADD_RUNS = """
            insert into event (type, reason, category, track, track_name, run_id, run_player, run_player_id, run_time_ms,
                               previous_id, previous_player, previous_player_id, previous_time_ms,
                               rank, best_id, best_time_ms)
            select added.*
            from %s,
                 unnest(?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::bigint[], ?::text[], ?::bigint[], ?::integer[],
                        ?::bigint[], ?::text[], ?::bigint[], ?::integer[], ?::bigint[], ?::bigint[], ?::integer[]) added
            """.formatted(TURN);

    /** Where a run stands on its board, and among its player's runs there. {@link Event} explains the two parts. */
    public record Placing(@Nullable Long rank, Event.@Nullable BestRef previousBest) {
        public static final Placing NONE = new Placing(null, null);
    }

    /** An event about a run, before it has an id. */
    public record RunEvent(
            EventType type,
            @Nullable Track track,
            String category,
            Event.@Nullable RunRef run,
            Event.@Nullable RunRef previous,
            Placing placing,
            @Nullable String reason) {}

    private final Sql sql;

    EventLog(Sql sql) {
        this.sql = sql;
    }

    /** Writes the events in their order, with one statement. */
    @Transactional(Transactional.TxType.MANDATORY)
    public void addRuns(List<RunEvent> events) {
        if (events.isEmpty()) {
            return;
        }
        String[][] columns = new String[RUN_COLUMNS][events.size()];
        for (int row = 0; row < events.size(); row++) {
            List<?> values = valuesOf(events.get(row));
            for (int column = 0; column < RUN_COLUMNS; column++) {
                columns[column][row] = Objects.toString(values.get(column), null);
            }
        }
        sql.update(ADD_RUNS, (Object[]) columns);
    }

    private static List<?> valuesOf(RunEvent event) {
        Track track = event.track();
        Event.BestRef best = event.placing().previousBest();
        return Stream.of(
                        new Object[] {event.type().slug(), event.reason(), event.category()},
                        track == null ? new Object[2] : new Object[] {track.slug(), track.name()},
                        valuesOf(event.run()),
                        valuesOf(event.previous()),
                        new Object[] {event.placing().rank()},
                        best == null ? new Object[2] : new Object[] {best.id(), best.timeMs()})
                .flatMap(Arrays::stream)
                .toList();
    }

    private static Object[] valuesOf(Event.@Nullable RunRef run) {
        return run == null ? new Object[4] : new Object[] {run.id(), run.player(), run.playerId(), run.timeMs()};
    }

    @Transactional(Transactional.TxType.MANDATORY)
    public void addMap(long id, String title) {
        sql.update(
                "insert into event (type, map_id, map_title) select ?, ?, ? from " + TURN,
                EventType.MAP_PUBLISHED.slug(),
                id,
                title);
    }

    /** Changes the name in a run's earlier events too, because it may have been renamed or deleted for an offensive one. */
    public void renameRun(long id, @Nullable String player, long playerId) {
        rename("= ?", id, player, playerId);
    }

    /** Does the same for all the runs that are filed under a player. */
    public void renameRunsOf(long formerPlayerId, String player, long playerId) {
        rename("in (select id from run where player_id = ?)", formerPlayerId, player, playerId);
    }

    /** @param runs a condition on a run's id, which takes the key as its one value */
    private void rename(String runs, long key, @Nullable String player, long playerId) {
        sql.update(
                "update event set run_player = ?, run_player_id = ? where run_player is not null and run_id " + runs,
                player,
                playerId,
                key);
        sql.update(
                "update event set previous_player = ?, previous_player_id = ? where previous_id " + runs,
                player,
                playerId,
                key);
    }

    /** Takes a deleted run's name out of its events. The reason for a rejection goes too, since it may repeat the name. */
    public void forgetRun(long id, long playerId) {
        renameRun(id, null, playerId);
        sql.update("update event set reason = null where run_id = ? and type = ?", id, EventType.RUN_REJECTED.slug());
    }

    /** @param title null while the map is not public */
    public void retitleMap(long id, @Nullable String title) {
        sql.update("update event set map_title = ? where map_id = ?", title, id);
    }

    public long countOfRun(long id, Instant since) {
        return sql.number("select count(*) from event where run_id = ? and at > ?", id, since);
    }

    /** Returns 0 while there is no event. */
    public long latestId() {
        return sql.number("select coalesce(max(id), 0) from event");
    }

    /** Oldest first. */
    public List<Event> after(long id, EventFilter filter, int limit) {
        return sql.list(
                MATCHING + "and id > ? order by id limit ?", EventLog::read, filter.slugs(), filter.track(), id, limit);
    }

    /** Newest first. */
    public List<Event> before(long id, EventFilter filter, int limit) {
        return sql.list(
                MATCHING + "and id < ? order by id desc limit ?",
                EventLog::read,
                filter.slugs(),
                filter.track(),
                id,
                limit);
    }

    public Optional<Event> find(long id) {
        return sql.first("select * from event where id = ?", EventLog::read, id);
    }

    private static Event read(ResultSet row) throws SQLException {
        Event.RunRef run = run(row, "run");
        Event.RunRef previous = run(row, "previous");
        Long best = row.getObject("best_id", Long.class);
        Long map = row.getObject("map_id", Long.class);
        return new Event(
                row.getLong("id"),
                EventType.of(row.getString("type")),
                Sql.instant(row, "at"),
                row.getString("track"),
                row.getString("track_name"),
                row.getString("category"),
                run,
                previous,
                run == null || previous == null ? null : Math.abs(previous.timeMs() - run.timeMs()),
                row.getObject("rank", Long.class),
                best == null ? null : Event.BestRef.of(best, row.getInt("best_time_ms")),
                map == null ? null : Event.MapRef.of(map, row.getString("map_title")),
                row.getString("reason"));
    }

    private static Event.@Nullable RunRef run(ResultSet row, String prefix) throws SQLException {
        Long id = row.getObject(prefix + "_id", Long.class);
        return id == null
                ? null
                : Event.RunRef.of(
                        id,
                        row.getString(prefix + "_player"),
                        row.getLong(prefix + "_player_id"),
                        row.getInt(prefix + "_time_ms"));
    }
}

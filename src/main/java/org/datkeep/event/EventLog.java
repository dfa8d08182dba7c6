package org.datkeep.event;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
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

    private final Sql sql;

    EventLog(Sql sql) {
        this.sql = sql;
    }

    @Transactional(Transactional.TxType.MANDATORY)
    public void addRun(
            EventType type,
            @Nullable Track track,
            String category,
            Event.@Nullable RunRef run,
            Event.@Nullable RunRef previous,
            @Nullable String reason) {
        sql.lock("events");
        sql.update(
                """
                insert into event (type, reason, category, track, track_name, run_id, run_player, run_player_id, run_time_ms,
                                   previous_id, previous_player, previous_player_id, previous_time_ms)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                Stream.of(
                                new Object[] {type.slug(), reason, category},
                                track == null ? new Object[2] : new Object[] {track.slug(), track.name()},
                                columns(run),
                                columns(previous))
                        .flatMap(Arrays::stream)
                        .toArray());
    }

    private static Object[] columns(Event.@Nullable RunRef run) {
        return run == null ? new Object[4] : new Object[] {run.id(), run.player(), run.playerId(), run.timeMs()};
    }

    @Transactional(Transactional.TxType.MANDATORY)
    public void addMap(long id, String title) {
        sql.lock("events");
        sql.update(
                "insert into event (type, map_id, map_title) values (?, ?, ?)",
                EventType.MAP_PUBLISHED.slug(),
                id,
                title);
    }

    /** A run may be renamed or deleted for its name, which must then leave the feeds too. */
    public void renameRun(long id, @Nullable String player, long playerId) {
        sql.update(
                "update event set run_player = ?, run_player_id = ? where run_id = ? and run_player is not null",
                player,
                playerId,
                id);
        sql.update(
                "update event set previous_player = ?, previous_player_id = ? where previous_id = ?",
                player,
                playerId,
                id);
    }

    /** A reason may repeat the name. */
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

    /** 0 while there are none. */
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

package org.datkeep.run.board;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.datkeep.database.Sql;
import org.datkeep.format.replay.Track;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.DatePrecision;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;

/**
 * The boards. Each player's best verified run on each is kept in a table of its own. Ranks are counted, and never stored.
 */
@ApplicationScoped
@Transactional
public class Boards {
    private static final String ROWS = """
            with asked (track, category, time_ms, day, run_id) as (values (?, ?, ?, ?, ?)),
            board as not materialized (select * from personal_best
                                       where track = (select track from asked) and category = (select category from asked))
            select best.rank + (select count(*) from board where time_ms < (select time_ms from asked)) as rank,
                   best.time_ms - (select min(time_ms) from board) as gap_ms,
                   (run.report ->> 'checkpoint1Ms')::integer as checkpoint1_ms,
                   (run.report ->> 'checkpoint2Ms')::integer as checkpoint2_ms,
                   run.report ->> 'label' as label, best.day, run.date_precision <> 'UNKNOWN' as dated,
                   case when run.ridden_on = run.confirmed_on then run.date_precision
                        when run.ridden_on is null and run.imported then 'UNKNOWN' else run.ridden_precision end as date_precision,
                   run.id, run.player_name, run.player_id, run.time_ms, run.track_inferred, run.ridden_on, run.submitted_at
            from (select * from (select *, rank() over (order by time_ms) from board
                                 where time_ms >= (select time_ms from asked)
                                 order by time_ms, day, run_id) ranked
                  where (time_ms, day, run_id) > (select time_ms, day, run_id from asked)
                  order by time_ms, day, run_id
                  limit ?) best
            join run on run.id = best.run_id
            order by best.time_ms, best.day, best.run_id
            """;

    private static final String RANK = """
            select 1 + (select count(*) from personal_best
                        where track = own.track and category = own.category and time_ms < own.time_ms)
            from personal_best own where run_id = ?
            """;

    /** Both steps read only a few entries of the board's index, however many players share the time. */
    private static final String NEXT_FASTER = """
            with others as not materialized (select * from personal_best
                                             where track = ? and category = ? and player_id <> all (?))
            select player_id, (select name from player where id = player_id), run_id, time_ms from others
            where time_ms = (select time_ms from others where time_ms < ? order by time_ms desc limit 1)
            order by day, run_id
            limit 1
            """;

    /** A player's best on a board. */
    public record Best(long playerId, long runId, int timeMs) {}

    /** A run that counts on a board, whether or not it is its player's best. */
    public record Listed(long runId, Board board, int timeMs) {}

    /** The replay behind a row of a board. */
    record BoardFile(long runId, String player, int timeMs, String sha256, long size) {}

    private final Sql sql;
    private final Tracks tracks;
    private final BoardMemory memory;

    Boards(Sql sql, Tracks tracks, BoardMemory memory) {
        this.memory = memory;
        this.sql = sql;
        this.tracks = tracks;
    }

    /** Changes to runs take turns, so that each sees the boards as the one before left them. Take this before reading a run. */
    @Transactional(Transactional.TxType.MANDATORY)
    public void lock() {
        sql.lock("boards");
    }

    /** Makes a new run its player's best, if it is faster than their best so far. */
    @Transactional(Transactional.TxType.MANDATORY)
    public void add(long runId) {
        sql.update("""
                insert into personal_best (run_id, track, category, player_id, time_ms, day)
                select id, track, category, player_id, time_ms, day - date '1970-01-01' from counted_run where id = ?
                on conflict (player_id, track, category) do update
                set run_id = excluded.run_id, time_ms = excluded.time_ms, day = excluded.day
                where excluded.time_ms < personal_best.time_ms
                """, runId);
    }

    /** Works out all of a player's bests again. Among a player's equal times, the first submitted is the best. */
    @Transactional(Transactional.TxType.MANDATORY)
    public void refresh(long playerId) {
        sql.update("delete from personal_best where player_id = ?", playerId);
        sql.update("""
                insert into personal_best (run_id, track, category, player_id, time_ms, day)
                select distinct on (track, category) id, track, category, player_id, time_ms, day - date '1970-01-01'
                from counted_run where player_id = ?
                order by track, category, time_ms, id
                """, playerId);
    }

    public Page<BoardRow> page(Board board, Paging paging) {
        long[] after = paging.after(0, 0, 0);
        List<BoardRow> rows = sql.list(
                ROWS,
                Boards::read,
                board.track(),
                board.category(),
                after[0],
                after[1],
                after[2],
                paging.rowsToFetch());
        return paging.page(
                rows, row -> List.of((long) row.timeMs(), row.orderedBy().toEpochDay(), row.runId()));
    }

    public Optional<BoardRow> recordOn(Board board) {
        return top(board, 1).stream().findFirst();
    }

    /** Returns the ids of the runs with which these players lead a board. */
    public List<Long> recordsHeldBy(long... playerIds) {
        return sql.list("""
                select run_id from personal_best own
                where player_id = any (?)
                  and run_id = (select run_id from personal_best where track = own.track and category = own.category
                                order by time_ms, day, run_id limit 1)
                order by run_id
                """, row -> row.getLong(1), (Object) playerIds);
    }

    public List<Listed> listedRunsOf(long playerId) {
        return sql.list(
                "select id, track, category, time_ms from counted_run where player_id = ? order by id",
                Boards::readListed,
                playerId);
    }

    /** The runs that are held only because they would take this board's record, fastest first. */
    public List<Long> heldAsRecords(Board board, int fromMs) {
        return sql.list("""
                select id from run
                where track = ? and category = ? and held_as_record and status = 'PENDING' and not withdrawn and time_ms >= ?
                order by time_ms, id
                """, row -> row.getLong(1), board.track(), board.category(), fromMs);
    }

    List<BoardRow> top(Board board, int count) {
        return sql.list(ROWS, Boards::read, board.track(), board.category(), 0, 0, 0, count);
    }

    /** Lists the files of a board's first rows. */
    List<BoardFile> files(Board board, int count) {
        String query = """
                select run.id, run.player_name, run.time_ms, sha256, size
                from (select * from personal_best where track = ? and category = ? order by time_ms, day, run_id limit ?) best
                join run on run.id = best.run_id join stored_file using (sha256)
                order by best.time_ms, best.day, best.run_id
                """;
        return sql.list(
                query,
                row -> new BoardFile(row.getLong(1), row.getString(2), row.getInt(3), row.getString(4), row.getLong(5)),
                board.track(),
                board.category(),
                count);
    }

    /** Summarises each track's standard board. */
    public List<TrackSummary> summaries() {
        return tracks.all().stream()
                .map(track -> summary(track, Category.STANDARD))
                .toList();
    }

    TrackSummary summary(Track track, Category category) {
        Board board = new Board(track.slug(), category);
        long players = sql.number(
                "select count(*) from personal_best where track = ? and category = ?", track.slug(), category);
        return new TrackSummary(
                track.slug(), track.name(), players, recordOn(board).orElse(null));
    }

    public Tally tally(Board board) {
        return memory.get(
                List.of(board),
                () -> new Tally(
                        sql,
                        "select time_ms from personal_best where track = ? and category = ?",
                        board.track(),
                        board.category()));
    }

    /** Returns the ranks by run id. A run that is not its player's best on a board has none. */
    public Map<Long, Long> ranksOf(long... runIds) {
        Map<Long, Long> ranks = new HashMap<>();
        if (runIds.length == 1) {
            // A single run has often just changed its board, so counting is cheaper than a new tally.
            sql.first(RANK, row -> row.getLong(1), runIds[0]).ifPresent(rank -> ranks.put(runIds[0], rank));
            return ranks;
        }
        Map<Board, Tally> tallies = new HashMap<>();
        for (Listed best : sql.list(
                "select run_id, track, category, time_ms from personal_best where run_id = any (?)",
                Boards::readListed,
                (Object) runIds)) {
            ranks.put(
                    best.runId(),
                    tallies.computeIfAbsent(best.board(), this::tally).rankOf(best.timeMs()));
        }
        return ranks;
    }

    public Optional<Best> bestOf(Board board, long playerId) {
        return sql.first(
                "select run_id, time_ms from personal_best where player_id = ? and track = ? and category = ?",
                row -> new Best(playerId, row.getLong(1), row.getInt(2)),
                playerId,
                board.track(),
                board.category());
    }

    /**
     * Finds the slowest best that is faster than a time, apart from those of the given players. An equal time is not faster.
     * Of several players who share that place, it returns the one whom the board lists first.
     */
    public Optional<Target> nextFaster(Board board, int timeMs, long... exceptPlayers) {
        return sql.first(
                NEXT_FASTER,
                row -> new Target(
                        row.getLong(1), row.getString(2), row.getLong(3), row.getInt(4), timeMs - row.getInt(4)),
                board.track(),
                board.category(),
                exceptPlayers,
                timeMs);
    }

    /** Counts the players on a board who are faster than a time, apart from the given ones. */
    public long countFaster(Board board, int timeMs, long... exceptPlayers) {
        return sql.number(
                "select count(*) from personal_best where track = ? and category = ? and time_ms < ? and player_id <> all (?)",
                board.track(),
                board.category(),
                timeMs,
                exceptPlayers);
    }

    private static Listed readListed(ResultSet row) throws SQLException {
        return new Listed(
                row.getLong(1), new Board(row.getString(2), Category.valueOf(row.getString(3))), row.getInt(4));
    }

    private static BoardRow read(ResultSet row) throws SQLException {
        LocalDate day = LocalDate.ofEpochDay(row.getInt("day"));
        return new BoardRow(
                row.getLong("rank"),
                row.getString("player_name"),
                row.getLong("player_id"),
                row.getInt("time_ms"),
                row.getInt("gap_ms"),
                row.getObject("checkpoint1_ms", Integer.class),
                row.getObject("checkpoint2_ms", Integer.class),
                row.getLong("id"),
                row.getString("label"),
                row.getBoolean("track_inferred"),
                row.getObject("ridden_on", LocalDate.class),
                DatePrecision.valueOf(row.getString("date_precision")),
                Sql.instant(row, "submitted_at"),
                row.getBoolean("dated") ? day : null,
                day);
    }
}

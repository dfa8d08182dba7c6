package org.datkeep.run.standing;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.datkeep.database.Sql;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Track;
import org.datkeep.run.board.BoardMemory;
import org.datkeep.run.board.Boards;
import org.datkeep.run.board.Tally;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.DatePrecision;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;

/** Works the overall standing out from the standard boards. It is kept only in memory, since a new record changes everybody's points. */
@ApplicationScoped
@Transactional
public class Standings {
    /** tags/standingRule.html puts this rule in words. The division rounds down, so only a record earns all 1,000 points. */
    private static final String POINTS = "(1000::bigint * greatest(record_ms, 1) / greatest(best.time_ms, 1))::integer";

    private static final String SCORED = """
            with record as materialized (
                select slug as track, (select min(time_ms) from personal_best
                                       where track = slug and category = 'STANDARD') as record_ms
                from unnest(?::text[]) slug),
            scored as not materialized (
                select player_id, track, %s as points from personal_best best join record using (track)
                where category = 'STANDARD'),
            total as not materialized (select player_id, sum(points)::integer as points from scored group by player_id)
            """.formatted(POINTS);

    private static final String ROWS = SCORED + """
            select shown.*, player.name, own.*
            from (select * from (select *, rank() over (order by points desc) from total where %s) ranked
                  where (-points, player_id) > (?, ?) order by points desc, player_id limit ?) shown
            join player on player.id = shown.player_id,
            lateral (select array_agg(track order by track) as tracks, array_agg(points order by track) as track_points
                     from scored where player_id = shown.player_id) own
            order by shown.points desc, shown.player_id
            """;

    private static final String BESTS = """
            select best.*, (select date_precision from run where id = best.run_id), best.time_ms - record_ms as gap_ms,
                   case when track = any (?) then %s end as points
            from personal_best best,
            lateral (select min(time_ms) as record_ms from personal_best
                     where track = best.track and category = best.category) record
            where player_id = ? and category = 'STANDARD'
            """.formatted(POINTS);

    private final Sql sql;
    private final Boards boards;
    private final BoardMemory memory;
    private final Tracks tracks;

    Standings(Sql sql, Boards boards, BoardMemory memory, Tracks tracks) {
        this.tracks = tracks;
        this.memory = memory;
        this.sql = sql;
        this.boards = boards;
    }

    public Page<Standing> page(Paging paging) {
        long[] after = paging.after(Long.MAX_VALUE, 0);
        List<Standing> rows = memory.get(
                List.of(ROWS, after[0], after[1], paging.rowsToFetch()),
                () -> sql.list(
                        ROWS.formatted("true"),
                        row -> read(row, row.getLong("rank")),
                        gameTracks(),
                        -after[0],
                        after[1],
                        paging.rowsToFetch()));
        return paging.page(rows, row -> List.of((long) row.points(), row.playerId()));
    }

    /** A player has no standing until they have a time on one of the game's nine tracks. */
    public Optional<Standing> of(long playerId) {
        Tally totals = totals();
        return sql.first(
                ROWS.formatted("player_id = ?"),
                row -> read(row, totals.rankOf(-row.getInt("points"))),
                gameTracks(),
                playerId,
                Integer.MIN_VALUE,
                0,
                1);
    }

    /** Negates the points, because Tally ranks lower numbers first. */
    private Tally totals() {
        return memory.get(
                List.of(SCORED), () -> new Tally(sql, SCORED + "select -points from total", (Object) gameTracks()));
    }

    /** Returns the player's placing on every track, in the order of the tracks. */
    public List<Placing> placings(long playerId) {
        Map<String, Placing.Best> bests =
                sql
                        .list(BESTS, row -> Map.entry(row.getString("track"), readBest(row)), gameTracks(), playerId)
                        .stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        return tracks.all().stream()
                .map(track -> new Placing(
                        track.slug(), track.name(), tally(track.slug()).players(), bests.get(track.slug())))
                .toList();
    }

    private Tally tally(String track) {
        return boards.tally(new Board(track, Category.STANDARD));
    }

    private static String[] gameTracks() {
        return GameTracks.ALL.stream().map(Track::slug).toArray(String[]::new);
    }

    private static Standing read(ResultSet row, long rank) throws SQLException {
        String[] tracks = (String[]) row.getArray("tracks").getArray();
        Integer[] points = (Integer[]) row.getArray("track_points").getArray();
        Map<String, Integer> byTrack = new LinkedHashMap<>();
        for (int i = 0; i < tracks.length; i++) {
            byTrack.put(tracks[i], points[i]);
        }
        return new Standing(rank, row.getString("name"), row.getLong("player_id"), row.getInt("points"), byTrack);
    }

    private Placing.Best readBest(ResultSet row) throws SQLException {
        DatePrecision precision = DatePrecision.valueOf(row.getString("date_precision"));
        String track = row.getString("track");
        int timeMs = row.getInt("time_ms");
        return new Placing.Best(
                tally(track).rankOf(timeMs),
                timeMs,
                row.getInt("gap_ms"),
                row.getObject("points", Integer.class),
                row.getLong("run_id"),
                precision.known() ? LocalDate.ofEpochDay(row.getInt("day")) : null,
                precision,
                boards.nextFaster(new Board(track, Category.STANDARD), timeMs).orElse(null));
    }
}

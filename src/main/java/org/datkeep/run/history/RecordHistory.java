package org.datkeep.run.history;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.datkeep.database.Sql;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Run;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;

/** Keeps every record that a board has had in a table of its own, so that reading them never goes through its runs. */
@ApplicationScoped
public class RecordHistory {
    /** A record of unknown date stays in the table, because later runs had to beat it, but it is not shown. */
    private static final String NEWEST_FIRST = """
            select run.*, record.improvement_ms
            from (select run_id, time_ms, lead(time_ms) over (order by time_ms) - time_ms as improvement_ms
                  from track_record where track = ? and category = ? and time_ms >= ?) record
            join counted_run run on run.id = record.run_id
            where date_precision <> 'UNKNOWN'
            order by record.time_ms limit ?
            """;

    private static final String DROP_IF_CHANGED = """
            delete from track_record record
            where run_id = ? and not exists (
                select from counted_run run
                where run.id = record.run_id
                  and (run.track, run.category, run.day, run.time_ms) = (record.track, record.category, record.day, record.time_ms))
            returning track, category, time_ms
            """;

    /** Only the runs that a dropped record had beaten can take its place: those between its two neighbours. */
    private static final String FILL_GAP = """
            with dropped (track, category, time_ms) as (values (?, ?, ?)),
            earlier as (select record.* from track_record record join dropped using (track, category)
                        where record.time_ms > dropped.time_ms order by record.time_ms limit 1),
            later as (select record.* from track_record record join dropped using (track, category)
                      where record.time_ms < dropped.time_ms order by record.time_ms desc limit 1)
            insert into track_record (run_id, track, category, day, time_ms)
            select id, track, category, day, time_ms
            from (select id, track, category, day, time_ms,
                         min(time_ms) over (order by day, id rows between unbounded preceding and 1 preceding) as to_beat
                  from counted_run run
                  where track = (select track from dropped) and category = (select category from dropped)
                    and time_ms >= (select time_ms from dropped)
                    and time_ms < coalesce((select time_ms from earlier), 2147483647)
                    and not exists (select from later where (later.day, later.run_id) < (run.day, run.id))) candidate
            where to_beat is null or time_ms < to_beat
            """;

    /** A run ridden long ago may show that later ones never were records. */
    private static final String OFFER = """
            with run as (select id, track, category, day, time_ms from counted_run where id = ?),
            beaten as (delete from track_record record using run
                       where record.track = run.track and record.category = run.category and record.time_ms >= run.time_ms
                         and (record.day, record.run_id) > (run.day, run.id))
            insert into track_record (run_id, track, category, day, time_ms)
            select id, track, category, day, time_ms from run
            where not exists (select from track_record record
                              where record.track = run.track and record.category = run.category and record.time_ms <= run.time_ms
                                and (record.day, record.run_id) <= (run.day, run.id))
            """;

    /**
     * A record stood from its own arrival until the arrival of the next. A withdrawn or reopened record may come back, so
     * a faster run must still wait for a moderator.
     */
    private static final String ESTABLISHED = """
            select from (select decision, imported,
                                coalesce(lag(submitted_at) over (order by record.time_ms), now()) - submitted_at as stood
                         from track_record record join run on run.id = record.run_id
                         where record.track = ? and record.category = ?) record
            where decision = 'VERIFIED' or imported or stood >= interval '24 hours'
            union all
            select from run
            where track = ? and category = ? and time_ms > ?
              and (decision = 'PENDING' or withdrawn and status = 'VERIFIED'
                   and (decision = 'VERIFIED' or imported or submitted_at <= now() - interval '24 hours'))
            limit 1
            """;

    /**
     * The choice between two days matters if the run would be a record on the earlier day, or if a run with the same time
     * lies between the two days.
     */
    private static final String DATE_MATTERS = """
            with asked (track, category, time_ms, id, earlier, later) as (values (?, ?, ?, ?, ?, ?))
            select from asked
            where not exists (select from track_record record
                              where record.track = asked.track and record.category = asked.category
                                and record.time_ms <= asked.time_ms and (record.day, record.run_id) < (earlier, asked.id))
               or exists (select from counted_run run
                          where run.track = asked.track and run.category = asked.category and run.time_ms = asked.time_ms
                            and (run.day, run.id) > (earlier, asked.id) and (run.day, run.id) < (later, asked.id))
            """;

    private record Dropped(String track, String category, int timeMs) {}

    private final Sql sql;

    RecordHistory(Sql sql) {
        this.sql = sql;
    }

    /** Lists the newest records first. */
    public List<Milestone> latest(Board board, int count) {
        return sql.list(NEWEST_FIRST, Milestone::read, board.track(), board.category(), 0, count);
    }

    /** Lists the newest records first. No two records have the same time, so the time is the cursor. */
    public Page<Milestone> page(Board board, Paging paging) {
        List<Milestone> records = sql.list(
                NEWEST_FIRST,
                Milestone::read,
                board.track(),
                board.category(),
                paging.after(-1)[0] + 1,
                paging.rowsToFetch());
        return paging.page(records, record -> List.of((long) record.timeMs()));
    }

    /** Tells whether a new best time would beat a record that was approved, was imported, or stood for a day. */
    public boolean hasEstablished(Board board, int timeMs) {
        return sql.first(
                        ESTABLISHED,
                        row -> true,
                        board.track(),
                        board.category(),
                        board.track(),
                        board.category(),
                        timeMs)
                .isPresent();
    }

    /** Tells whether ordering a run by its uploader's date would change the board's history, or the order of equal times. */
    public boolean wouldChangeWithDate(Board board, Run run) {
        List<LocalDate> days = Stream.of(run.day(), run.claimedDay()).sorted().toList();
        return sql.first(
                        DATE_MATTERS,
                        row -> true,
                        board.track(),
                        board.category(),
                        run.timeMs(),
                        run.order(),
                        days.get(0),
                        days.get(1))
                .isPresent();
    }

    /** Call this after a run was changed or deleted, while holding the boards' lock. */
    @Transactional(Transactional.TxType.MANDATORY)
    public void refresh(long runId) {
        sql.first(DROP_IF_CHANGED, row -> new Dropped(row.getString(1), row.getString(2), row.getInt(3)), runId)
                .ifPresent(dropped -> sql.update(FILL_GAP, dropped.track(), dropped.category(), dropped.timeMs()));
        add(runId);
    }

    /** Enters a run into the history, if it was a record on its day. Call this while holding the boards' lock. */
    @Transactional(Transactional.TxType.MANDATORY)
    public void add(long runId) {
        sql.update(OFFER, runId);
    }
}

package org.datkeep.run.board;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.datkeep.database.Sql;
import org.datkeep.run.history.RecordHistory;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Concern;
import org.datkeep.run.model.Run;

/**
 * Decides which listed runs are queued for reaching the top of a board. It compares the top before and after a change, so
 * it does not matter what the change was. Otherwise a forger could publish a run behind faster ones of their own, withdraw
 * those, and keep the place without a review.
 */
@ApplicationScoped
@Transactional
public class Podium {
    private static final int PLACES = 3;

    /** Equal times share a place, so there may be more runs than places. */
    private static final String TOP = """
            select run_id
            from (select * from personal_best where track = ? and category = ?
                  order by time_ms fetch first %d rows with ties) top
            order by time_ms, day, run_id
            """.formatted(PLACES);

    /**
     * @param left the runs that dropped out of a top three. They need no look, since they are queued again if they return
     * @param entered the runs to queue, each with its reason
     */
    public record Moves(List<Run> left, Map<Run, Concern> entered) {}

    private final Sql sql;
    private final RecordHistory history;

    Podium(Sql sql, RecordHistory history) {
        this.sql = sql;
        this.history = history;
    }

    /** Tells whether a new run that takes this place would be queued. */
    public boolean queues(Board board, long place) {
        return place <= PLACES && hasEstablishedRecord(board);
    }

    /** Tells whether a run is in the queue because it entered the top three. */
    public boolean hasQueued(long runId) {
        return sql.number("select count(*) from concern where run_id = ? and kind = ?", runId, Concern.Kind.PODIUM) > 0;
    }

    /** Makes a change to the rows of some boards, and says what it means for the queue. Call this while holding the boards' lock. */
    @Transactional(Transactional.TxType.MANDATORY)
    public Moves watch(Collection<Board> boards, Runnable change) {
        Map<Board, List<Long>> before = new LinkedHashMap<>();
        boards.forEach(board -> before.computeIfAbsent(board, this::top));
        change.run();
        List<Run> left = new ArrayList<>();
        Map<Run, Concern> entered = new LinkedHashMap<>();
        before.forEach((board, was) -> {
            List<Long> top = top(board);
            was.stream()
                    .filter(id -> !top.contains(id))
                    .forEach(id -> Run.<Run>findByIdOptional(id).ifPresent(left::add));
            List<Long> newcomers = top.stream().filter(id -> !was.contains(id)).toList();
            if (!newcomers.isEmpty() && hasEstablishedRecord(board)) {
                newcomers.forEach(id -> entered.put(Run.get(id), Concern.PODIUM));
            }
            if (!top.isEmpty() && !was.isEmpty() && !top.get(0).equals(was.get(0))) {
                entered.put(Run.get(top.get(0)), Concern.RECORD);
            }
        });
        // A run that is queued as a record needs no second reason.
        entered.keySet().removeIf(run -> run.seenByStaff() || run.concerns().contains(Concern.RECORD));
        return new Moves(left, entered);
    }

    private boolean hasEstablishedRecord(Board board) {
        return history.hasEstablished(board, 0);
    }

    private List<Long> top(Board board) {
        return sql.list(TOP, row -> row.getLong(1), board.track(), board.category());
    }
}

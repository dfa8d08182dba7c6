package org.datkeep.run.board;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.datkeep.database.Sql;
import org.datkeep.run.model.Board;

/** Finds a track's best sectors, each at the head of an index of its own. */
@ApplicationScoped
@Transactional
public class Sectors {
    private static final List<String> NAMES = List.of("Start to CP 1", "CP 1 to CP 2", "CP 2 to finish");

    private static final String BEST = """
            select id, player_id, player_name, %1$s as best_ms,
                   (select %1$s from counted_run where id = ?) as record_run_ms
            from counted_run where track = ? and category = ? and %1$s > 0
            order by %1$s, day, id
            limit 1
            """;

    private final Sql sql;
    private final Boards boards;

    Sectors(Sql sql, Boards boards) {
        this.sql = sql;
        this.boards = boards;
    }

    public BestSectors bestOn(Board board) {
        BoardRow record = boards.recordOn(board).orElse(null);
        if (record == null) {
            return new BestSectors(List.of(), null, null);
        }
        List<BestSectors.Sector> sectors = IntStream.rangeClosed(1, NAMES.size())
                .mapToObj(number -> best(board, number, record))
                .flatMap(Optional::stream)
                .toList();
        if (sectors.size() < NAMES.size()) {
            return new BestSectors(sectors, null, null);
        }
        int sum = sectors.stream().mapToInt(BestSectors.Sector::timeMs).sum();
        return new BestSectors(sectors, sum, record.timeMs() - sum);
    }

    private Optional<BestSectors.Sector> best(Board board, int number, BoardRow record) {
        return sql.first(
                BEST.formatted("sector" + number + "_ms"),
                row -> new BestSectors.Sector(
                        number,
                        NAMES.get(number - 1),
                        row.getInt("best_ms"),
                        row.getString("player_name"),
                        row.getLong("player_id"),
                        row.getLong("id"),
                        row.getObject("record_run_ms", Integer.class)),
                record.runId(),
                board.track(),
                board.category());
    }
}

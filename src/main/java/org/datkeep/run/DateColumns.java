package org.datkeep.run;

import io.quarkus.qute.TemplateExtension;
import java.util.List;
import org.datkeep.run.board.BoardRow;
import org.datkeep.run.standing.Placing;
import org.datkeep.run.view.RunView;

/** Tells a table whether it needs its column of dates. An imported history may have no date at all. */
@TemplateExtension
final class DateColumns {
    private DateColumns() {}

    static boolean hasDatedRow(List<BoardRow> rows) {
        return rows.stream().anyMatch(row -> row.datePrecision().known());
    }

    static boolean hasDatedRun(List<RunView> runs) {
        return runs.stream().anyMatch(run -> run.datePrecision().known());
    }

    static boolean hasDatedBest(List<Placing> placings) {
        return placings.stream()
                .map(Placing::best)
                .anyMatch(best -> best != null && best.datePrecision().known());
    }
}

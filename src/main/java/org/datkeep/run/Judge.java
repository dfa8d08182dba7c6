package org.datkeep.run;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.Arrays;
import java.util.List;
import org.datkeep.format.replay.integrity.Check;
import org.datkeep.run.board.BoardRow;
import org.datkeep.run.history.RecordHistory;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Prospect;
import org.datkeep.run.model.Rules;
import org.datkeep.run.model.Run;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.model.Verdict;
import org.datkeep.setting.Setting;
import org.jspecify.annotations.Nullable;

/** Gives {@link Verdict} the site's rules, and how a run would stand on its board. It changes nothing. */
@ApplicationScoped
public class Judge {
    public static final Setting<String> ADVICE_CHECKS = new Setting<>(
            "datkeep.review.advice-checks",
            "none, or codes of checks with commas between, such as kicks,thrust",
            typed -> Rules.codesIn(typed).stream().allMatch(Judge::isCheck) ? typed : null,
            "none");

    /** No time is slower than this, so every established record is faster. */
    private static final int NO_RECORD = Integer.MAX_VALUE;

    private final Rules rules;
    private final RecordHistory history;

    Judge(RecordHistory history) {
        this.rules = Rules.of(ADVICE_CHECKS.get(), Setting.HOLD_RECORDS.find());
        this.history = history;
    }

    private static boolean isCheck(String code) {
        // All of these but "copy" are codes of deleted checks, which a host's setting may still name.
        return List.of("copy", "acceleration", "recoil", "respawn", "restart", "spike", "spin")
                        .contains(code)
                || Arrays.stream(Check.values()).map(Check::code).anyMatch(code::equals);
    }

    public Rules rules() {
        return rules;
    }

    /**
     * @param listedOn the board that the run counted on before its latest change
     * @param record the first row of the board that the run belongs on now
     */
    Verdict verdict(Run run, @Nullable Board listedOn, @Nullable BoardRow record) {
        // Withdrawing does not release a held run. Any other withdrawn run joins its board only when it is restored.
        boolean stays = !run.withdrawn() || run.heldAsRecord();
        return Verdict.of(
                run,
                rules,
                run.board()
                        .map(board -> prospect(run, board, stays && !board.equals(listedOn), record))
                        .orElse(Prospect.NONE));
    }

    /** Tells whether restoring a withdrawn run that is verified would make it wait as a record. */
    boolean holdsIfRestored(Run run, @Nullable BoardRow record) {
        return run.withdrawn()
                && run.status() == RunStatus.VERIFIED
                && rules.holds(run, prospect(run, run.board().orElseThrow(), true, record));
    }

    private Prospect prospect(Run run, Board board, boolean joins, @Nullable BoardRow record) {
        boolean takesRecord = joins && (record == null || beats(run, record));
        return new Prospect(
                takesRecord,
                takesRecord && establishedTime(run, board, record) < requireNonNullElse(run.recordLeft(), NO_RECORD),
                !run.claimedDay().equals(run.day()) && history.wouldChangeWithDate(board, run));
    }

    /** Returns the time of the established record that a run would take. That record may be withdrawn, and its board empty. */
    int establishedTime(Run run, Board board, @Nullable BoardRow record) {
        if ((record != null && !beats(run, record)) || !history.hasEstablished(board, run.timeMs())) {
            return NO_RECORD;
        }
        return record == null ? NO_RECORD - 1 : record.timeMs();
    }

    private static boolean beats(Run run, BoardRow record) {
        if (run.timeMs() != record.timeMs()) {
            return run.timeMs() < record.timeMs();
        }
        return run.day().equals(record.orderedBy())
                ? run.order() < record.runId()
                : run.day().isBefore(record.orderedBy());
    }
}

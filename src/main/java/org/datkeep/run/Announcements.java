package org.datkeep.run;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.datkeep.event.Event;
import org.datkeep.event.EventType;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Run;
import org.datkeep.run.model.RunStatus;
import org.jspecify.annotations.Nullable;

/**
 * Works out the events for one change to a run, by comparing the run before and after. It writes nothing.
 *
 * @param recordOn finds a board's first run after the change
 * @param trackName finds a track's name by its slug
 */
record Announcements(
        Run run,
        Announcer.Before before,
        Function<Board, Optional<Event.RunRef>> recordOn,
        UnaryOperator<@Nullable String> trackName) {
    /** An event that has no id yet. */
    record Draft(
            EventType type,
            @Nullable String track,
            Category category,
            Event.@Nullable RunRef run,
            Event.@Nullable RunRef previous,
            @Nullable String reason) {}

    /**
     * The arrival of an imported run is not announced, because it is no news.
     *
     * @param toBeat the record of the run's board before the change
     */
    List<Draft> ofChange(Event.@Nullable RunRef toBeat) {
        if (run.imported() && before.status() == null) {
            return List.of();
        }
        return Stream.of(left(), listed(), lostRecord(), setRecord(toBeat), queued())
                .flatMap(Optional::stream)
                .toList();
    }

    List<Draft> ofDeletion() {
        return Stream.concat(
                        Stream.of(about(EventType.RUN_REMOVED, ref(), "A moderator deleted it.")),
                        lostRecord().stream())
                .toList();
    }

    boolean renamed() {
        return before.status() != null && !before.player().equals(run.playerName());
    }

    private Optional<Draft> left() {
        Board former = before.board();
        if (run.status() == RunStatus.REJECTED && before.status() != null && before.status() != RunStatus.REJECTED) {
            // A run that was on no board may be rejected for its name, so the event leaves the name out.
            Event.RunRef shown =
                    Event.RunRef.of(run.id(), former == null ? null : run.playerName(), run.playerId(), run.timeMs());
            return Optional.of(about(EventType.RUN_REJECTED, shown, run.reason()));
        }
        return Optional.ofNullable(former)
                .filter(board -> !board.equals(run.listedOn()))
                .map(board -> on(board, EventType.RUN_REMOVED, ref(), null, whyRemoved(board)));
    }

    private String whyRemoved(Board left) {
        if (run.withdrawn()) {
            return "Its uploader withdrew it.";
        }
        if (run.status() == RunStatus.PENDING) {
            return "It waits for a moderator.";
        }
        return run.category() == left.category()
                ? "It moved to " + trackName.apply(run.track()) + "."
                : "It moved to the " + run.category().slug() + " board.";
    }

    private Optional<Draft> listed() {
        boolean moved = !Objects.equals(run.listedOn(), before.board());
        boolean changed = renamed() || !Announcer.Before.datesOf(run).equals(before.dates());
        return run.listedOn() != null && (moved || changed)
                ? Optional.of(about(moved ? EventType.RUN_VERIFIED : EventType.RUN_CHANGED, ref(), null))
                : Optional.empty();
    }

    private Optional<Draft> lostRecord() {
        return Optional.ofNullable(before.leads() ? before.board() : null)
                .filter(board -> !leads(board))
                .map(board -> on(
                        board, EventType.RECORD_REVERTED, recordOn.apply(board).orElse(null), ref(), null));
    }

    private Optional<Draft> setRecord(Event.@Nullable RunRef toBeat) {
        return Optional.ofNullable(run.listedOn())
                .filter(board -> toBeat == null || (toBeat.id() != run.id() && run.timeMs() <= toBeat.timeMs()))
                .filter(this::leads)
                .map(board -> on(board, EventType.RECORD_SET, ref(), toBeat, null));
    }

    private Optional<Draft> queued() {
        return before.queued() || run.queuedAt() == null ? Optional.empty() : Optional.of(needsReview());
    }

    /** The event names only the kinds of concern, so that the text of a report stays in the dashboard. */
    Draft needsReview() {
        String kinds = run.concerns().stream()
                .map(concern -> concern.kind().label() + ".")
                .distinct()
                .collect(Collectors.joining(" "));
        return about(EventType.RUN_NEEDS_REVIEW, ref(), kinds);
    }

    private boolean leads(Board board) {
        return recordOn.apply(board).filter(record -> record.id() == run.id()).isPresent();
    }

    private Event.RunRef ref() {
        return Event.RunRef.of(run.id(), run.playerName(), run.playerId(), run.timeMs());
    }

    private Draft about(EventType type, Event.RunRef shown, @Nullable String reason) {
        return new Draft(type, run.track(), run.category(), shown, null, reason);
    }

    private static Draft on(
            Board board,
            EventType type,
            Event.@Nullable RunRef run,
            Event.@Nullable RunRef previous,
            @Nullable String reason) {
        return new Draft(type, board.track(), board.category(), run, previous, reason);
    }
}

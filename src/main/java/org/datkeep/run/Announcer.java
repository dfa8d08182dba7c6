package org.datkeep.run;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.datkeep.event.Event;
import org.datkeep.event.EventLog;
import org.datkeep.event.EventType;
import org.datkeep.run.board.Boards;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Run;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.track.Tracks;
import org.jspecify.annotations.Nullable;

/** Works out the events of a change to a run, from how it stood before and how it stands after. */
@ApplicationScoped
class Announcer {
    /**
     * @param status null for a run that is only arriving
     * @param board the one that it counts on, if it is verified and not withdrawn
     * @param leads whether it is that board's first row
     * @param dates the one that is shown, and the one that orders it
     */
    record Before(
            @Nullable RunStatus status,
            @Nullable Board board,
            boolean leads,
            boolean queued,
            String player,
            long playerId,
            List<?> dates) {
        static final Before ARRIVAL = new Before(null, null, false, false, "", 0, List.of());
    }

    private final EventLog log;
    private final Boards boards;
    private final Tracks tracks;

    Announcer(EventLog log, Boards boards, Tracks tracks) {
        this.log = log;
        this.boards = boards;
        this.tracks = tracks;
    }

    Before before(Run run) {
        return new Before(
                run.status(),
                run.listedOn(),
                is(run, recordOn(run.listedOn())),
                run.queuedAt() != null,
                run.playerName(),
                run.playerId(),
                dates(run));
    }

    /**
     * An import is history, and no news.
     *
     * @param toBeat the record of the run's board before that took the change in
     */
    void changed(Run run, Before before, Event.@Nullable RunRef toBeat) {
        if (run.imported() && before.status() == null) {
            return;
        }
        announceRun(run, before);
        announceRecord(run, before, toBeat);
        if (!before.queued()) {
            queued(run);
        }
    }

    private void announceRun(Run run, Before before) {
        Board board = run.listedOn();
        boolean moved = !Objects.equals(board, before.board());
        boolean renamed = before.status() != null && !before.player().equals(run.playerName());
        if (renamed) {
            log.renameRun(run.id(), run.playerName(), run.playerId());
        }
        if (run.status() == RunStatus.REJECTED && before.status() != null && before.status() != RunStatus.REJECTED) {
            // A run that was on no board may be rejected for its name, which this must not spread.
            Event.RunRef shown = Event.RunRef.of(
                    run.id(), before.board() == null ? null : run.playerName(), run.playerId(), run.timeMs());
            addAbout(run, EventType.RUN_REJECTED, shown, run.reason());
        } else if (moved && before.board() != null) {
            addOn(before.board(), EventType.RUN_REMOVED, refTo(run), null, whyRemoved(run, before.board()));
        }
        if (board != null && (moved || renamed || !dates(run).equals(before.dates()))) {
            addAbout(run, moved ? EventType.RUN_VERIFIED : EventType.RUN_CHANGED, refTo(run), null);
        }
    }

    private void announceRecord(Run run, Before before, Event.@Nullable RunRef toBeat) {
        announceLostRecord(run, before);
        Board board = run.listedOn();
        boolean fastEnough = toBeat == null || run.timeMs() <= toBeat.timeMs();
        if (board != null && fastEnough && !is(run, toBeat) && is(run, recordOn(board))) {
            addOn(board, EventType.RECORD_SET, refTo(run), toBeat, null);
        }
    }

    private void announceLostRecord(Run run, Before before) {
        if (before.leads()) {
            Event.RunRef successor = recordOn(before.board());
            if (!is(run, successor)) {
                addOn(requireNonNull(before.board()), EventType.RECORD_REVERTED, successor, refTo(run), null);
            }
        }
    }

    void deleted(Run run, Before before) {
        addAbout(run, EventType.RUN_REMOVED, refTo(run), "A moderator deleted it.");
        announceLostRecord(run, before);
        log.forgetRun(run.id(), run.playerId());
    }

    /** For a run that was not in the queue. A report's own words stay in the dashboard. */
    void queued(Run run) {
        if (run.queuedAt() != null) {
            String kinds = run.concerns().stream()
                    .map(concern -> concern.kind().label() + ".")
                    .distinct()
                    .collect(Collectors.joining(" "));
            addAbout(run, EventType.RUN_NEEDS_REVIEW, refTo(run), kinds);
        }
    }

    long eventsInLastDay(Run run) {
        return log.countOfRun(run.id(), Instant.now().minus(Duration.ofDays(1)));
    }

    Event.@Nullable RunRef recordOn(@Nullable Board board) {
        return Optional.ofNullable(board)
                .flatMap(boards::recordOn)
                .map(row -> Event.RunRef.of(row.runId(), row.player(), row.playerId(), row.timeMs()))
                .orElse(null);
    }

    private String whyRemoved(Run run, Board left) {
        if (run.withdrawn()) {
            return "Its uploader withdrew it.";
        }
        if (run.status() == RunStatus.PENDING) {
            return "It waits for a moderator.";
        }
        return run.category() == left.category()
                ? "It moved to " + tracks.nameOf(run.track()) + "."
                : "It moved to the " + run.category().slug() + " board.";
    }

    private void addAbout(Run run, EventType type, Event.RunRef shown, @Nullable String reason) {
        log.addRun(type, tracks.find(run.track()).orElse(null), run.category().slug(), shown, null, reason);
    }

    private void addOn(
            Board board,
            EventType type,
            Event.@Nullable RunRef run,
            Event.@Nullable RunRef previous,
            @Nullable String reason) {
        log.addRun(
                type, tracks.find(board.track()).orElse(null), board.category().slug(), run, previous, reason);
    }

    private static List<?> dates(Run run) {
        return Arrays.asList(run.riddenOn(), run.day());
    }

    private static boolean is(Run run, Event.@Nullable RunRef other) {
        return other != null && other.id() == run.id();
    }

    private static Event.RunRef refTo(Run run) {
        return Event.RunRef.of(run.id(), run.playerName(), run.playerId(), run.timeMs());
    }
}

package org.datkeep.run;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.datkeep.database.Sql;
import org.datkeep.event.Event;
import org.datkeep.event.EventLog;
import org.datkeep.event.EventType;
import org.datkeep.run.board.BoardRow;
import org.datkeep.run.board.Boards;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Player;
import org.datkeep.run.model.Run;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.track.Tracks;
import org.jspecify.annotations.Nullable;

/** Writes the {@link Announcements} of a change to a run into the event log. */
@ApplicationScoped
class Announcer {
    /**
     * How a run stood before a change.
     *
     * @param status null for a run that is only arriving
     * @param board the board that the run counts on, if it is verified and not withdrawn
     * @param leads whether the run is that board's first row
     * @param dates the date that is shown, and the date that orders the run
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

        static Before of(Run run, boolean leads) {
            return new Before(
                    run.status(),
                    run.listedOn(),
                    leads,
                    run.queuedAt() != null,
                    run.playerName(),
                    run.playerId(),
                    datesOf(run));
        }

        static List<?> datesOf(Run run) {
            return Arrays.asList(run.riddenOn(), run.day());
        }
    }

    /** These events say where their run stands. */
    private static final Set<EventType> PLACED = Set.of(EventType.RUN_VERIFIED, EventType.RECORD_SET);

    private static final String BEST_OF_THE_OTHERS = """
            select id, time_ms from counted_run where player_id = ? and track = ? and category = ? and id <> ?
            order by time_ms, id limit 1
            """;

    private final Sql sql;
    private final EventLog log;
    private final Boards boards;
    private final Tracks tracks;

    Announcer(Sql sql, EventLog log, Boards boards, Tracks tracks) {
        this.sql = sql;
        this.log = log;
        this.boards = boards;
        this.tracks = tracks;
    }

    Before before(Run run) {
        boolean leads = Optional.ofNullable(run.listedOn())
                .flatMap(boards::recordOn)
                .filter(record -> record.runId() == run.id())
                .isPresent();
        return Before.of(run, leads);
    }

    /** @param toBeat the record of the run's board before the change */
    void changed(Run run, Before before, @Nullable BoardRow toBeat) {
        Announcements news = announcements(run, before);
        if (news.renamed()) {
            log.renameRun(run.id(), run.playerName(), run.playerId());
        }
        List<Announcements.Draft> events = news.ofChange(toBeat == null ? null : ref(toBeat));
        boolean placed = events.stream().anyMatch(event -> PLACED.contains(event.type()));
        write(events, placed ? placingOf(run) : EventLog.Placing.NONE);
    }

    /** Reads the boards as the change left them, so a run that is approved late meets the runs that count by then. */
    private EventLog.Placing placingOf(Run run) {
        Optional<Event.BestRef> best = sql.first(
                BEST_OF_THE_OTHERS,
                row -> Event.BestRef.of(row.getLong(1), row.getInt(2)),
                run.playerId(),
                run.track(),
                run.category(),
                run.id());
        // Many people ride under the game's default name, so a time under it is nobody's personal best.
        return new EventLog.Placing(
                boards.ranksOf(run.id()).get(run.id()), Player.isDefault(run.playerName()) ? null : best.orElse(null));
    }

    /** Announces that a run has joined the queue, although its status is as it was. */
    void queued(Run run) {
        write(List.of(announcements(run, Before.of(run, false)).needsReview()));
    }

    void deleted(Run run, Before before) {
        write(announcements(run, before).ofDeletion());
        log.forgetRun(run.id(), run.playerId());
    }

    /** Announces the new name of each listed run. Call this while the runs are still filed under the alias. */
    void merged(List<Boards.Listed> listed, Player alias, Player main) {
        log.renameRunsOf(alias.id(), main.name(), main.id());
        write(listed.stream()
                .map(run -> new Announcements.Draft(
                        EventType.RUN_CHANGED,
                        run.board().track(),
                        run.board().category(),
                        Event.RunRef.of(run.runId(), main.name(), main.id(), run.timeMs()),
                        null,
                        null))
                .toList());
    }

    long eventsInLastDay(Run run) {
        return log.countOfRun(run.id(), Instant.now().minus(Duration.ofDays(1)));
    }

    private static Event.RunRef ref(BoardRow row) {
        return Event.RunRef.of(row.runId(), row.player(), row.playerId(), row.timeMs());
    }

    private Announcements announcements(Run run, Before before) {
        return new Announcements(run, before, board -> boards.recordOn(board).map(Announcer::ref), tracks::nameOf);
    }

    private void write(List<Announcements.Draft> events) {
        write(events, EventLog.Placing.NONE);
    }

    private void write(List<Announcements.Draft> events, EventLog.Placing placing) {
        log.addRuns(events.stream()
                .map(event -> new EventLog.RunEvent(
                        event.type(),
                        tracks.find(event.track()).orElse(null),
                        event.category().slug(),
                        event.run(),
                        event.previous(),
                        PLACED.contains(event.type()) ? placing : EventLog.Placing.NONE,
                        event.reason()))
                .toList());
    }
}

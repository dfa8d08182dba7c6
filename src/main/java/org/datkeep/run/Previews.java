package org.datkeep.run;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import org.datkeep.run.board.Boards;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Origin;
import org.datkeep.run.model.Prospect;
import org.datkeep.run.model.Run;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.model.Verdict;
import org.datkeep.run.player.Players;
import org.datkeep.run.practice.Attempt;
import org.datkeep.run.practice.Outlook;
import org.datkeep.run.report.ReplayReport;
import org.datkeep.run.report.ReplayType;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.upload.ReceivedFile;

/** Says what publishing would do, and stores nothing. */
@ApplicationScoped
@Transactional
public class Previews {
    private final Tracks tracks;
    private final Boards boards;
    private final Players players;
    private final RunViews views;
    private final RunLifeCycle runs;
    private final Judge judge;

    Previews(Tracks tracks, Boards boards, Players players, RunViews views, RunLifeCycle runs, Judge judge) {
        this.judge = judge;
        this.runs = runs;
        this.tracks = tracks;
        this.boards = boards;
        this.players = players;
        this.views = views;
    }

    /** Without its place, which takes more work: see {@link #placed}. */
    public Preview of(ReceivedFile file, Origin origin) {
        ReplayReport report = ReplayReport.of(file.as(ReplayType.REPLAY), tracks.all());
        if (!report.finished()) {
            return new Preview(
                    report,
                    file.sha256(),
                    report.player(),
                    null,
                    null,
                    report.track(),
                    report.trackName(),
                    false,
                    origin.category(),
                    false,
                    null,
                    null,
                    null);
        }
        Run draft = runs.preview(file.sha256(), file.name(), report, origin);
        RunView existing = Run.withFile(file.sha256())
                .map(run -> origin instanceof Origin.Import ? views.whole(run) : views.of(run))
                .orElse(null);
        return new Preview(
                report,
                file.sha256(),
                draft.playerName(),
                draft.status(),
                draft.reason(),
                draft.track(),
                tracks.nameOf(draft.track()),
                draft.trackInferred(),
                draft.category(),
                draft.heldAsRecord(),
                null,
                null,
                existing);
    }

    /** Judges a finished attempt as publishing would. */
    Outlook onItsBoard(Attempt attempt, Origin origin) {
        Run run = draft(attempt, origin);
        return new Outlook(
                run.playerName(),
                run.track(),
                run.trackInferred(),
                run.category(),
                run.status(),
                run.reason(),
                run.heldAsRecord());
    }

    /** Judges a finished attempt whatever its time, so the answer holds for every attempt with the same facts and origin. */
    Outlook byItself(Attempt attempt, Origin origin) {
        Run run = draft(attempt, origin);
        Verdict verdict = Verdict.of(run, judge.rules(), Prospect.NONE);
        return new Outlook(
                run.playerName(),
                run.track(),
                run.trackInferred(),
                run.category(),
                verdict.status(),
                verdict.reason(),
                false);
    }

    private Run draft(Attempt attempt, Origin origin) {
        return runs.preview(attempt.sha256(), attempt.name(), attempt.report(), origin);
    }

    /** Adds the place that a run would take. */
    public Preview placed(Preview preview) {
        String track = preview.track();
        if (track == null || !preview.publishable() || preview.status() != RunStatus.VERIFIED) {
            return preview;
        }
        Board board = new Board(track, preview.category());
        int timeMs = requireNonNull(preview.replay().times().timeMs());
        return players.named(preview.player())
                .flatMap(player -> boards.bestOf(board, player.id()))
                .map(Boards.Best::timeMs)
                .filter(best -> best <= timeMs)
                .map(best -> preview.placed(null, best))
                .orElseGet(() -> preview.placed(1 + boards.countFaster(board, timeMs), null));
    }
}

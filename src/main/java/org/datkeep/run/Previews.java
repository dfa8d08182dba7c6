package org.datkeep.run;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.datkeep.run.board.Boards;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Origin;
import org.datkeep.run.model.Player;
import org.datkeep.run.model.Run;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.player.Players;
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

    Previews(Tracks tracks, Boards boards, Players players, RunViews views, RunLifeCycle runs) {
        this.runs = runs;
        this.tracks = tracks;
        this.boards = boards;
        this.players = players;
        this.views = views;
    }

    /** Without its place, which depends on what else is published with it: see {@link #placed}. */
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
        Run draft = runs.preview(file.sha256(), report, origin);
        RunView existing = Run.withFile(file.sha256()).map(views::of).orElse(null);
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

    /** Adds the place that a run would take if the whole batch, itself included, were published in order. */
    public Preview placed(Preview preview, List<Preview> batch) {
        String track = preview.track();
        if (track == null || !wouldRank(preview)) {
            return preview;
        }
        Board board = new Board(track, preview.category());
        List<Preview> rivals = batch.stream()
                .filter(other ->
                        wouldRank(other) && track.equals(other.track()) && other.category() == board.category())
                .toList();
        Preview ownBest = rivals.stream()
                .filter(other -> nameKey(other).equals(nameKey(preview)))
                .min(Comparator.comparing(Previews::time))
                .orElse(preview);
        int stored = players.named(nameKey(preview))
                .flatMap(player -> boards.bestTime(board, player.id()))
                .orElse(Integer.MAX_VALUE);
        if (stored <= time(preview) || !ownBest.sha256().equals(preview.sha256())) {
            return preview.placed(null, Math.min(stored, time(ownBest)));
        }
        Set<String> faster = rivals.stream()
                .filter(other -> time(other) < time(preview))
                .map(Previews::nameKey)
                .collect(Collectors.toSet());
        long[] counted = faster.stream()
                .flatMap(name -> players.named(name).stream())
                .mapToLong(Player::id)
                .toArray();
        return preview.placed(1 + faster.size() + boards.countFaster(board, time(preview), counted), null);
    }

    private static boolean wouldRank(Preview preview) {
        return preview.publishable() && preview.status() == RunStatus.VERIFIED;
    }

    private static int time(Preview preview) {
        return requireNonNull(preview.replay().times().timeMs());
    }

    private static String nameKey(Preview preview) {
        return Player.keyOf(preview.player());
    }
}

package org.datkeep.run.moderation;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import org.datkeep.audit.AuditLog;
import org.datkeep.file.StoredFiles;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.run.model.Run;
import org.datkeep.run.report.PathPicture;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;

@ApplicationScoped
class EvidenceFinder {
    private static final int MAX_RUNS = 20;

    private final ReviewQueue queue;
    private final RunViews views;
    private final StoredFiles files;
    private final Tracks tracks;
    private final AuditLog log;

    EvidenceFinder(ReviewQueue queue, RunViews views, StoredFiles files, Tracks tracks, AuditLog log) {
        this.queue = queue;
        this.views = views;
        this.files = files;
        this.tracks = tracks;
        this.log = log;
    }

    @Transactional
    Evidence on(long id) {
        ReviewQueue.Entry entry = queue.entry(id);
        RunView run = entry.run();
        List<RunView> resembling = runs("id = ?1 or copyOf = ?2 order by id", requireNonNullElse(run.copyOf(), 0L), id);
        Replay replay = ReplayParser.parse(files.bytes(run.sha256()));
        Replay other = resembling.isEmpty()
                ? null
                : ReplayParser.parse(files.bytes(resembling.get(0).sha256()));
        return new Evidence(
                entry,
                PathPicture.of(replay, tracks.getOrStandIn(run.report().scoredOn()), other),
                run.report().doubts().stream()
                        .map(check -> new Evidence.Doubt(check, CheckChart.of(check, replay, other)))
                        .toList(),
                resembling,
                runs("playerId = ?1 and id <> ?2 order by id desc", run.playerId(), id),
                log.about("run " + id),
                tracks.fitting(run.report()).stream()
                        .filter(track -> !track.slug().equals(run.track()))
                        .toList());
    }

    private List<RunView> runs(String query, long first, long second) {
        return views.of(Run.<Run>find(query, first, second).page(0, MAX_RUNS).list());
    }
}

package org.datkeep.run.view;

import io.quarkus.panache.common.Sort;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import org.datkeep.database.Conditions;
import org.datkeep.run.board.Boards;
import org.datkeep.run.model.DatePrecision;
import org.datkeep.run.model.Run;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.model.Video;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.jspecify.annotations.Nullable;

/** Reads runs for showing. A withdrawn run keeps its page but is in no list. */
@ApplicationScoped
@Transactional
public class RunViews {
    /** How much of a run is shown. */
    public enum Detail {
        /** What the public sees, without the points and the checks. */
        BRIEF,
        PUBLIC,
        /** See {@link RunViews#whole(Run)}. */
        WHOLE
    }

    private final Tracks tracks;
    private final Boards boards;

    RunViews(Tracks tracks, Boards boards) {
        this.tracks = tracks;
        this.boards = boards;
    }

    public RunView get(long id) {
        return of(Run.get(id));
    }

    /** Newest first. */
    public Page<RunView> list(RunFilter filter, Paging paging) {
        return list(filter.conditions(), RunOrder.NEWEST, paging);
    }

    public Page<RunView> list(Conditions where, RunOrder order, Paging paging) {
        return list(where, order, paging, Detail.PUBLIC);
    }

    /** Runs get their ids in the order of their commits, so paging from the oldest skips none. */
    public Page<RunView> list(Conditions where, RunOrder order, Paging paging, Detail detail) {
        int count = paging.rowsToFetch();
        if (order == RunOrder.TIME) {
            long[] after = paging.after(0, 0);
            where.and("(timeMs, id) > (?, ?)", (int) Math.min(after[0], Integer.MAX_VALUE), after[1]);
            return paging.page(
                    views(find(where, Sort.ascending("timeMs", "id"), count), detail),
                    run -> List.of((long) run.time(), run.id()));
        }
        List<Run> runs = order == RunOrder.NEWEST
                ? find(where.and("id < ?", paging.after(Long.MAX_VALUE)[0]), Sort.descending("id"), count)
                : find(where.and("id > ?", paging.after(0)[0]), Sort.ascending("id"), count);
        return paging.page(views(runs, detail), run -> List.of(run.id()));
    }

    /** Withdrawn ones too: for the player, and for staff. */
    public Page<RunView> allOf(long playerId, Paging paging) {
        return list(new Conditions().and("playerId = ?", playerId), RunOrder.NEWEST, paging);
    }

    /** Without the imports whose date is unknown, which may be twenty years old. */
    public List<RunView> latestVerified(int count) {
        return of(find(
                new RunFilter(null, null, RunStatus.VERIFIED)
                        .conditions()
                        .and("datePrecision <> ?", DatePrecision.UNKNOWN),
                Sort.descending("id"),
                count));
    }

    private static List<Run> find(Conditions where, Sort sort, int count) {
        return Run.<Run>find(where.query(), sort, where.values()).page(0, count).list();
    }

    public RunView of(Run run) {
        return of(List.of(run)).get(0);
    }

    /** With what a rejected or withdrawn run hides from the public: for its uploader, and for staff. */
    public RunView whole(Run run) {
        return whole(List.of(run)).get(0);
    }

    public List<RunView> whole(List<Run> runs) {
        return views(runs, Detail.WHOLE);
    }

    private List<RunView> of(List<Run> runs) {
        return views(runs, Detail.PUBLIC);
    }

    private List<RunView> views(List<Run> runs, Detail detail) {
        Map<Long, Long> ranks =
                boards.ranksOf(runs.stream().mapToLong(run -> run.id()).toArray());
        return runs.stream().map(run -> view(run, ranks.get(run.id()), detail)).toList();
    }

    private RunView view(Run run, @Nullable Long rank, Detail detail) {
        boolean shown = detail == Detail.WHOLE || (!run.withdrawn() && run.status() != RunStatus.REJECTED);
        String video = shown ? run.video() : null;
        return new RunView(
                run.id(),
                run.status(),
                run.reason(),
                rank,
                run.playerName(),
                run.playerId(),
                run.report().player(),
                run.track(),
                tracks.nameOf(run.track()),
                run.trackInferred(),
                run.category(),
                detail == Detail.BRIEF ? run.report().brief() : run.report(),
                run.riddenOn(),
                run.dateConfirmed(),
                run.shownPrecision(),
                run.submittedAt(),
                run.sentBy(),
                shown ? run.note() : null,
                video,
                Video.youTubeId(video),
                Video.offsetMs(video, run.videoOffsetMs()),
                run.withdrawn(),
                run.heldAsRecord(),
                run.decision() == RunStatus.VERIFIED || run.decision() == RunStatus.REJECTED,
                run.copyOf(),
                run.revision(),
                run.sha256(),
                "/runs/" + run.id(),
                run.withdrawn() ? null : "/api/v1/runs/" + run.id() + "/file");
    }
}

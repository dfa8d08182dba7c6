package org.datkeep.run.board;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.datkeep.event.EventLog;
import org.datkeep.format.replay.GateKind;
import org.datkeep.format.replay.Track;
import org.datkeep.run.history.Milestone;
import org.datkeep.run.history.RecordHistory;
import org.datkeep.run.history.StepChart;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.report.TrackPicture;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.PublicUrl;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/tracks")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class BoardPages {
    private static final int MAX_RECORDS = 100;

    /**
     * What the first page of a board shows under it.
     *
     * @param records newest first
     */
    public record Overview(
            Track track, TrackPicture picture, List<Track> neighbours, BestSectors sectors, List<Milestone> records) {
        public StepChart chart() {
            return StepChart.of(records);
        }

        public boolean hasOlderRecords() {
            return records.size() == MAX_RECORDS && records.get(MAX_RECORDS - 1).improvementMs() != null;
        }

        public boolean hasChoiceOfCheckpoints() {
            return track.gates(GateKind.CHECKPOINT_1).size() > 1
                    || track.gates(GateKind.CHECKPOINT_2).size() > 1;
        }
    }

    @CheckedTemplate(basePath = "run/board")
    private static final class Templates {
        static native TemplateInstance board(
                long latestEvent,
                Track track,
                Category category,
                List<Track> tracks,
                Page<BoardRow> rows,
                @Nullable Long waiting,
                @Nullable Overview overview,
                String site);
    }

    private final Tracks tracks;
    private final Boards boards;
    private final TopLines lines;
    private final Sectors sectors;
    private final RecordHistory history;
    private final EventLog events;
    private final PublicUrl publicUrl;

    BoardPages(
            Tracks tracks,
            Boards boards,
            TopLines lines,
            Sectors sectors,
            RecordHistory history,
            EventLog events,
            PublicUrl publicUrl) {
        this.events = events;
        this.publicUrl = publicUrl;
        this.tracks = tracks;
        this.boards = boards;
        this.lines = lines;
        this.sectors = sectors;
        this.history = history;
    }

    @GET
    @Path("{slug}")
    public TemplateInstance board(
            String slug,
            @RestQuery("category") @Nullable Category category,
            @RestQuery @Nullable String gates,
            @BeanParam Paging paging,
            @BeanParam Caller caller) {
        Track track = tracks.get(slug);
        Board board = Board.of(track, category);
        return Templates.board(
                events.latestId(), // before the board, so that the live page misses no change
                track,
                board.category(),
                tracks.all(),
                boards.page(board, paging),
                boards.heldAsRecords(board, 0).stream().findFirst().orElse(null),
                paging.cursor() == null ? overview(track, board, "all".equals(gates)) : null,
                publicUrl.base(caller));
    }

    private Overview overview(Track track, Board board, boolean withNeighbours) {
        List<Track> neighbours = tracks.sharingStartWith(track);
        return new Overview(
                track,
                TrackPicture.of(track, lines.on(board, TopLines.LINES), withNeighbours ? neighbours : List.of()),
                neighbours,
                sectors.bestOn(board),
                history.latest(board, MAX_RECORDS));
    }
}

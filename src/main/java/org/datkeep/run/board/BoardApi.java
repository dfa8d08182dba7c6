package org.datkeep.run.board;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import org.datkeep.format.csv.SheetCsv;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Answer;
import org.datkeep.web.MadeFile;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/tracks")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Boards")
public class BoardApi {
    private static final int MAX_CSV_ROWS = 10_000;

    private final Tracks tracks;
    private final Boards boards;
    private final BoardAnswers answers;

    BoardApi(Tracks tracks, Boards boards, BoardAnswers answers) {
        this.answers = answers;
        this.tracks = tracks;
        this.boards = boards;
    }

    @GET
    @Operation(summary = "List the tracks, each with its record")
    public Page<TrackSummary> listTracks(@BeanParam Paging paging) {
        return paging.slice(boards.summaries());
    }

    @GET
    @Path("{slug}")
    @Operation(summary = "Read one track")
    public TrackSummary getTrack(String slug, @RestQuery @Nullable Category category) {
        return boards.summary(tracks.get(slug), Board.of(slug, category).category());
    }

    @GET
    @Path("{slug}/leaderboard")
    @Operation(summary = "List each player's best verified run on a track, fastest first")
    public Uni<Void> getLeaderboard(String slug, @RestQuery @Nullable Category category, @BeanParam Paging paging) {
        return answers.send(paging.request(), () -> boards.page(Board.of(tracks.get(slug), category), paging));
    }

    @GET
    @Path("{slug}/leaderboard.csv")
    @Produces(MediaType.WILDCARD)
    @Operation(summary = "Download a board's first 10,000 rows for a spreadsheet")
    public Response getLeaderboardCsv(String slug, @RestQuery @Nullable Category category) {
        Board board = Board.of(tracks.get(slug), category);
        List<BoardRow> rows = boards.top(board, MAX_CSV_ROWS);
        byte[] csv = SheetCsv.write(
                Stream.concat(Stream.of(BoardRow.CSV_HEADER), rows.stream().map(BoardRow::cells)));
        return Answer.ok(new MadeFile(board.slug() + ".csv", csv)).toResponse();
    }
}

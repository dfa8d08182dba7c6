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
import org.datkeep.file.Downloads;
import org.datkeep.format.csv.SheetCsv;
import org.datkeep.format.replay.Point;
import org.datkeep.format.replay.Track;
import org.datkeep.format.replay.integrity.Terrain;
import org.datkeep.format.zip.ZipLimits;
import org.datkeep.run.history.Milestone;
import org.datkeep.run.history.RecordHistory;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.MadeFile;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.limit.RateLimiter;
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
    private final RecordHistory history;
    private final Sectors sectors;
    private final Downloads downloads;
    private final RateLimiter rateLimiter;

    BoardApi(
            Tracks tracks,
            Boards boards,
            BoardAnswers answers,
            RecordHistory history,
            Sectors sectors,
            Downloads downloads,
            RateLimiter rateLimiter) {
        this.tracks = tracks;
        this.boards = boards;
        this.answers = answers;
        this.history = history;
        this.sectors = sectors;
        this.downloads = downloads;
        this.rateLimiter = rateLimiter;
    }

    @GET
    @Operation(summary = "List the tracks, each with its record")
    public Page<TrackSummary> listTracks(@BeanParam Paging paging) {
        return paging.slice(boards.summaries());
    }

    @GET
    @Path("{slug}")
    @Operation(summary = "Read one track")
    public TrackSummary getTrack(String slug, @RestQuery("category") @Nullable Category category) {
        return boards.summary(tracks.get(slug), Board.of(slug, category).category());
    }

    @GET
    @Path("{slug}/leaderboard")
    @Operation(summary = "List each player's best verified run on a track, fastest first")
    public Uni<Void> getLeaderboard(
            String slug, @RestQuery("category") @Nullable Category category, @BeanParam Paging paging) {
        return answers.send(paging.request(), () -> boards.page(Board.of(tracks.get(slug), category), paging));
    }

    @GET
    @Path("{slug}/leaderboard.csv")
    @Produces(MediaType.WILDCARD)
    @Operation(summary = "Download a board's first 10,000 rows for a spreadsheet")
    public Response getLeaderboardCsv(String slug, @RestQuery("category") @Nullable Category category) {
        Board board = Board.of(tracks.get(slug), category);
        List<BoardRow> rows = boards.top(board, MAX_CSV_ROWS);
        byte[] csv = SheetCsv.write(
                Stream.concat(Stream.of(BoardRow.CSV_HEADER), rows.stream().map(BoardRow::cells)));
        return Answer.ok(new MadeFile(board.slug() + ".csv", csv)).toResponse();
    }

    @GET
    @Path("{slug}/records")
    @Operation(summary = "List every record that a track has had, newest first")
    public Page<Milestone> listRecords(
            String slug, @RestQuery("category") @Nullable Category category, @BeanParam Paging paging) {
        return history.page(Board.of(tracks.get(slug), category), paging);
    }

    @GET
    @Path("{slug}/sectors")
    @Operation(summary = "Read a track's best time in each sector, and their sum")
    public BestSectors getSectors(String slug, @RestQuery("category") @Nullable Category category) {
        return sectors.bestOn(Board.of(tracks.get(slug), category));
    }

    @GET
    @Path("{slug}/course")
    @Operation(summary = "Read a track's gates and start slots")
    public Course getCourse(String slug) {
        Track track = tracks.get(slug);
        return Course.of(track, tracks.sharingStartWith(track));
    }

    @GET
    @Path("{slug}/replays.zip")
    @Produces(MediaType.WILDCARD)
    @Operation(summary = "Download a board's replays, from the top and as many as one upload may hold")
    public Uni<Void> getReplays(
            String slug, @RestQuery("category") @Nullable Category category, @BeanParam Caller caller) {
        Board board = Board.of(slug, category);
        return downloads.sendZip(caller, board.slug() + "-replays.zip", () -> {
            tracks.get(slug); // refuses an unknown track

            rateLimiter.countZipDownload(caller);
            return BoardZip.entries(boards.files(board, ZipLimits.DEFAULT.entries()), ZipLimits.DEFAULT);
        });
    }

    /** @param points some 6 m apart, wherever real runs have touched the snow */
    public record Ground(List<Point> points) {}

    @GET
    @Path("{slug}/ground")
    @Operation(summary = "Read the known ground of a track")
    public Ground getGround(String slug) {
        return new Ground(Terrain.ground(tracks.get(slug), 3));
    }
}

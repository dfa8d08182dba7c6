package org.datkeep.run.board;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.datkeep.file.Downloads;
import org.datkeep.format.replay.Track;
import org.datkeep.format.zip.ZipLimits;
import org.datkeep.run.history.Milestone;
import org.datkeep.run.history.RecordHistory;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.RateLimiter;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What a track's page shows besides its board. */
@Path("/api/v1/tracks")
@Tag(name = "Boards")
public class TrackApi {
    private final Tracks tracks;
    private final Boards boards;
    private final RecordHistory history;
    private final Sectors sectors;
    private final Downloads downloads;
    private final RateLimiter rateLimiter;

    TrackApi(
            Tracks tracks,
            Boards boards,
            RecordHistory history,
            Sectors sectors,
            Downloads downloads,
            RateLimiter rateLimiter) {
        this.tracks = tracks;
        this.boards = boards;
        this.history = history;
        this.sectors = sectors;
        this.downloads = downloads;
        this.rateLimiter = rateLimiter;
    }

    @GET
    @Path("{slug}/records")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "List every record that a track has had, newest first")
    public Page<Milestone> listRecords(String slug, @RestQuery @Nullable Category category, @BeanParam Paging paging) {
        return history.page(Board.of(tracks.get(slug), category), paging);
    }

    @GET
    @Path("{slug}/sectors")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Read a track's best time in each sector, and their sum")
    public BestSectors getSectors(String slug, @RestQuery @Nullable Category category) {
        return sectors.bestOn(Board.of(tracks.get(slug), category));
    }

    @GET
    @Path("{slug}/course")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Read a track's gates and start slots")
    public Course getCourse(String slug) {
        Track track = tracks.get(slug);
        return Course.of(track, tracks.sharingStartWith(track));
    }

    @GET
    @Path("{slug}/replays.zip")
    @Operation(summary = "Download a board's replays, from the top and as many as one upload may hold")
    public Uni<Void> getReplays(String slug, @RestQuery @Nullable Category category, @BeanParam Caller caller) {
        Board board = Board.of(slug, category);
        return downloads.sendZip(caller, board.slug() + "-replays.zip", () -> {
            tracks.get(slug); // refuses an unknown track

            rateLimiter.countZipDownload(caller);
            return BoardZip.entries(boards.files(board, ZipLimits.DEFAULT.entries()), ZipLimits.DEFAULT);
        });
    }
}

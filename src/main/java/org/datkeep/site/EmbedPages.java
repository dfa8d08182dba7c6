package org.datkeep.site;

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
import org.datkeep.format.replay.Track;
import org.datkeep.map.MapLibrary;
import org.datkeep.map.MapView;
import org.datkeep.run.board.BoardRow;
import org.datkeep.run.board.Boards;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Paging;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The only pages that another site may frame. */
@Path("/embed")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class EmbedPages {
    @CheckedTemplate(basePath = "site/embed")
    private static final class Templates {
        static native TemplateInstance board(long latestEvent, Track track, Category category, List<BoardRow> rows);

        static native TemplateInstance map(MapView map);
    }

    private final Tracks tracks;
    private final Boards boards;
    private final MapLibrary maps;
    private final EventLog events;

    EmbedPages(Tracks tracks, Boards boards, MapLibrary maps, EventLog events) {
        this.tracks = tracks;
        this.boards = boards;
        this.maps = maps;
        this.events = events;
    }

    @GET
    @Path("tracks/{slug}")
    public TemplateInstance embeddedBoard(
            String slug, @RestQuery("category") @Nullable Category category, @BeanParam Paging paging) {
        Track track = tracks.get(slug);
        Board board = Board.of(track, category);
        return Templates.board(
                events.latestId(),
                track,
                board.category(),
                boards.page(board, paging).items());
    }

    @GET
    @Path("maps/{id}")
    public TemplateInstance embeddedMap(long id) {
        return Templates.map(maps.get(id));
    }
}

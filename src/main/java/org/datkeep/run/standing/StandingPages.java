package org.datkeep.run.standing;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Track;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;

@Path("/standings")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class StandingPages {
    @CheckedTemplate(basePath = "run/standing")
    private static final class Templates {
        static native TemplateInstance standings(List<Track> tracks, List<Track> counted, Page<Standing> rows);
    }

    private final Tracks tracks;
    private final Standings standings;

    StandingPages(Tracks tracks, Standings standings) {
        this.tracks = tracks;
        this.standings = standings;
    }

    @GET
    public TemplateInstance standings(@BeanParam Paging paging) {
        return Templates.standings(tracks.all(), GameTracks.ALL, standings.page(paging));
    }
}

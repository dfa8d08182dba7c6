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
import java.util.Map;
import org.datkeep.map.MapLibrary;
import org.datkeep.map.MapSearch;
import org.datkeep.map.MapView;
import org.datkeep.run.board.TopLines;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.upload.drop.BrowserLinks;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.Caller;
import org.datkeep.web.Paging;

@Path("/")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class HomePages {
    static final int LATEST_RUNS = 10;
    private static final long NEWEST_MAPS = 4;

    @CheckedTemplate(basePath = "site")
    private static final class Templates {
        static native TemplateInstance home(
                List<TopLines.Tile> tiles,
                List<RunView> latest,
                Map<String, List<SecretLink>> links,
                List<MapView> maps);

        static native TemplateInstance rules();
    }

    private final RunViews runs;
    private final BrowserLinks links;
    private final TopLines lines;
    private final MapLibrary maps;

    HomePages(RunViews runs, BrowserLinks links, TopLines lines, MapLibrary maps) {
        this.maps = maps;
        this.lines = lines;
        this.links = links;
        this.runs = runs;
    }

    @GET
    public TemplateInstance home(@BeanParam Caller caller) {
        return Templates.home(
                lines.tiles(),
                runs.latestVerified(LATEST_RUNS),
                links.of(caller),
                maps.search(MapSearch.ALL, new Paging(NEWEST_MAPS, null, caller.request()))
                        .items());
    }

    @GET
    @Path("rules")
    public TemplateInstance rules() {
        return Templates.rules();
    }
}

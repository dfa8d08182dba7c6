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
import org.datkeep.run.board.TopLines;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.upload.drop.BrowserLinks;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.Caller;

/** The game's front page, which has the home page's tables under a drop zone of its own. */
@Path("/tracks")
public class SnowboardingPages {
    @CheckedTemplate(basePath = "site")
    private static final class Templates {
        static native TemplateInstance snowboarding(
                List<TopLines.Tile> tiles, List<RunView> latest, Map<String, List<SecretLink>> links);
    }

    private final TopLines lines;
    private final RunViews runs;
    private final BrowserLinks links;

    SnowboardingPages(TopLines lines, RunViews runs, BrowserLinks links) {
        this.lines = lines;
        this.runs = runs;
        this.links = links;
    }

    @GET
    @Blocking
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance snowboarding(@BeanParam Caller caller) {
        return Templates.snowboarding(lines.tiles(), runs.latestVerified(HomePages.LATEST_RUNS), links.of(caller));
    }
}

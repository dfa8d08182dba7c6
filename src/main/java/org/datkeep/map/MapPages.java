package org.datkeep.map;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Set;
import org.datkeep.format.cultures.VertexInfo;
import org.datkeep.format.cultures.update.SectionHealth;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.PublicUrl;
import org.datkeep.web.Refusal;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/maps")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class MapPages {
    @CheckedTemplate(basePath = "map")
    private static final class Templates {
        static native TemplateInstance gallery(Page<MapView> maps, MapSearch search);

        static native TemplateInstance map(
                MapView map,
                List<ViewerLayer> layers,
                ViewerLayer shown,
                List<SectionHealth> health,
                long differing,
                String site,
                boolean reported);

        static native TemplateInstance vertex(MapView map, VertexInfo vertex, boolean fragment);
    }

    private final MapLibrary library;
    private final MapApi api;
    private final PublicUrl publicUrl;

    MapPages(MapLibrary library, MapApi api, PublicUrl publicUrl) {
        this.library = library;
        this.api = api;
        this.publicUrl = publicUrl;
    }

    @GET
    public TemplateInstance gallery(@BeanParam MapSearch search, @BeanParam Paging paging) {
        return Templates.gallery(library.search(search, paging), search);
    }

    @GET
    @Path("{id}")
    public TemplateInstance map(
            long id, @RestQuery @Nullable String layer, @RestQuery boolean reported, @BeanParam Caller caller) {
        List<SectionHealth> health = healthIfFree(id);
        return Templates.map(
                library.get(id),
                ViewerLayer.all(),
                MapPictures.layer(layer),
                health,
                health.stream().filter(section -> section.differing() > 0).count(),
                publicUrl.base(caller),
                reported);
    }

    /** Empty while the site is too busy or too small to work it out, which must not take the page down. */
    private List<SectionHealth> healthIfFree(long id) {
        try {
            return api.getMapHealth(id).items();
        } catch (Refusal refusal) {
            if (!Set.of("busy", "too-large").contains(refusal.problem().code())) {
                throw refusal;
            }
            return List.of();
        }
    }

    /** @param fragment for the viewer, which puts it into the open page */
    @GET
    @Path("{id}/vertex")
    public TemplateInstance vertex(
            long id, @RestQuery @Nullable Long x, @RestQuery @Nullable Long y, @RestQuery boolean fragment) {
        return Templates.vertex(library.get(id), api.getMapVertex(id, x, y), fragment)
                .data("contentOnly", fragment);
    }
}

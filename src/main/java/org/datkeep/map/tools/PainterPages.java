package org.datkeep.map.tools;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.stream.Stream;
import org.datkeep.format.cultures.paint.Brush;
import org.datkeep.map.MapLibrary;
import org.datkeep.upload.drop.BrowserLinks;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.Caller;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Serves the painter. Its script paints through the API, and its form for browsers without scripts goes to {@link MapToolPages}. */
@Path("/paint")
public class PainterPages {
    /** @param colour is written as in CSS */
    public record Swatch(String label, String colour) {
        static Swatch of(Brush brush) {
            return new Swatch(brush.label(), "#%06x".formatted(brush.rgb()));
        }
    }

    @CheckedTemplate(basePath = "map/tools")
    private static final class Templates {
        static native TemplateInstance painter(
                List<Swatch> grounds, Swatch sea, Swatch start, @Nullable Long map, List<SecretLink> own);
    }

    private final MapLibrary library;
    private final BrowserLinks links;

    PainterPages(MapLibrary library, BrowserLinks links) {
        this.library = library;
        this.links = links;
    }

    /** Browsers store a painting's brushes by their places among the grounds, so a new brush must come last. */
    @GET
    @Blocking
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance painter(@RestQuery("map") @Nullable Long map, @BeanParam Caller caller) {
        return Templates.painter(
                Stream.of(Brush.values())
                        .filter(brush -> brush != Brush.START)
                        .map(Swatch::of)
                        .toList(),
                Swatch.of(Brush.SEA),
                Swatch.of(Brush.START),
                map == null ? null : library.get(map).id(),
                links.of(caller).getOrDefault("map", List.of()));
    }
}

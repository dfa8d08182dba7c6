package org.datkeep.site;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

@Path("/rules")
@Produces(MediaType.TEXT_HTML)
public class RulesPage {
    @CheckedTemplate(basePath = "site")
    private static final class Templates {
        static native TemplateInstance rules();
    }

    @GET
    public TemplateInstance rules() {
        return Templates.rules();
    }
}

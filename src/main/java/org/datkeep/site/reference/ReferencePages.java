package org.datkeep.site.reference;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import io.quarkus.smallrye.openapi.runtime.OpenApiDocumentService;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.openapi.runtime.io.Format;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.nio.charset.StandardCharsets;
import org.datkeep.web.Caller;
import org.datkeep.web.Json;
import org.datkeep.web.PublicUrl;

@Path("/api")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class ReferencePages {
    @CheckedTemplate(basePath = "site/reference")
    private static final class Templates {
        static native TemplateInstance reference(Reference api, String base);
    }

    private final Reference reference;
    private final PublicUrl publicUrl;

    ReferencePages(OpenApiDocumentService documents, Json json, PublicUrl publicUrl) {
        byte[] document = documents.getDocument(OpenApiFilter.DEFAULT_DOCUMENT_NAME, Format.JSON);
        this.reference = Reference.of(json.read(new String(document, StandardCharsets.UTF_8), JsonNode.class));
        this.publicUrl = publicUrl;
    }

    @GET
    public TemplateInstance reference(@BeanParam Caller caller) {
        return Templates.reference(reference, publicUrl.base(caller));
    }
}

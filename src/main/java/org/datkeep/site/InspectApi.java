package org.datkeep.site;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Answer;
import org.datkeep.web.RawBody;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/inspect")
@Tag(name = "Files")
public class InspectApi {
    private final Uploads uploads;
    private final DropZone zone;

    InspectApi(Uploads uploads, DropZone zone) {
        this.uploads = uploads;
        this.zone = zone;
    }

    @POST
    @Operation(summary = "Describe a file, without storing it")
    public Uni<Void> inspect(@BeanParam RawBody body) {
        return uploads.examineEach(body, file -> Answer.ok(zone.inspect(file)));
    }
}

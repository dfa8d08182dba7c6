package org.datkeep.map.tools;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.datkeep.upload.Uploads;
import org.datkeep.web.RawBody;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/map-tools")
@Tag(name = "Map tools")
public class MapToolApi {
    private final Uploads uploads;
    private final MapTools tools;

    MapToolApi(Uploads uploads, MapTools tools) {
        this.uploads = uploads;
        this.tools = tools;
    }

    @POST
    @Path("extract")
    @Operation(summary = "Turn a map into a zip of pictures and tables")
    public Uni<Void> extractMap(@BeanParam RawBody body) {
        return uploads.job(body, upload -> tools.extract(upload, (result, map, memory) -> result.answer()));
    }

    @POST
    @Path("pack")
    @Operation(summary = "Turn such a zip back into a map")
    public Uni<Void> packMap(@BeanParam RawBody body) {
        return uploads.job(body, upload -> tools.pack(upload, (result, map, memory) -> result.answer()));
    }

    @POST
    @Path("update")
    @Operation(summary = "Derive a map's secondary sections again")
    public Uni<Void> updateMap(@BeanParam RawBody body) {
        return uploads.job(body, upload -> tools.update(upload, (result, map, memory) -> result.answer()));
    }

    @POST
    @Path("edit")
    @Operation(summary = "Set values at coordinates, and then update")
    public Uni<Void> editMapVertices(@BeanParam RawBody body) {
        return uploads.job(body, upload -> tools.edit(upload, (result, map, memory) -> result.answer()));
    }
}

package org.datkeep.map;

import static java.util.Objects.requireNonNullElse;

import io.smallrye.mutiny.Uni;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Request;
import jakarta.ws.rs.core.Response;
import org.datkeep.file.Downloads;
import org.datkeep.format.cultures.VertexInfo;
import org.datkeep.format.cultures.picture.MapPicture;
import org.datkeep.format.cultures.update.SectionHealth;
import org.datkeep.upload.HeavyJobs;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.Params;
import org.datkeep.web.RawBody;
import org.datkeep.web.Refusal;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.Cache;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/maps")
@Tag(name = "Maps")
public class MapApi {
    private final Uploads uploads;
    private final Downloads downloads;
    private final HeavyJobs heavy;
    private final MapPublishing publishing;
    private final MapLibrary library;
    private final MapPictures pictures;
    private final HealthReports health;

    MapApi(
            Uploads uploads,
            Downloads downloads,
            HeavyJobs heavy,
            MapPublishing publishing,
            MapLibrary library,
            MapPictures pictures,
            HealthReports health) {
        this.health = health;
        this.uploads = uploads;
        this.downloads = downloads;
        this.heavy = heavy;
        this.publishing = publishing;
        this.library = library;
        this.pictures = pictures;
    }

    @POST
    @Operation(summary = "Publish a map.dat, a .c2m, or a zip of a map's folder")
    public Uni<Void> publishMap(
            @BeanParam RawBody body,
            @RestQuery @Nullable String title,
            @RestQuery @Nullable String author,
            @RestQuery @Nullable String description) {

        return uploads.file(
                body,
                file -> publishing
                        .publish(
                                file,
                                new MapDetails(
                                        body.orField(title, "title"),
                                        body.orField(author, "author"),
                                        body.orField(description, "description"),
                                        null))
                        .answer());
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Search the library")
    public Page<MapView> listMaps(@BeanParam MapSearch search, @BeanParam Paging paging) {
        return library.search(search, paging);
    }

    @GET
    @Path("{id}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Read one map")
    public MapView getMap(long id) {
        return library.get(id);
    }

    @GET
    @Path("{id}/file")
    @Operation(summary = "Download a map as it was uploaded")
    public Uni<Void> getMapFile(long id, @RestQuery @Nullable Long revision, @BeanParam Caller caller) {
        return downloads.send(caller, () -> library.download(id, revision, caller.wantsBody()));
    }

    @GET
    @Path("{id}/preview.png")
    @Operation(summary = "Draw a map: size is thumbnail, page or full, and layer is terrain or one of the viewer's")
    public Response getMapPreview(
            long id, @RestQuery MapPicture.@Nullable Size size, @RestQuery @Nullable String layer, Request request) {
        return pictures.answer(
                library.latest(id), MapPictures.layer(layer), requireNonNullElse(size, MapPicture.Size.PAGE), request);
    }

    @GET
    @Path("{id}/vertex")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Say what is at a vertex, in micro coordinates")
    public VertexInfo getMapVertex(long id, @RestQuery @Nullable Long x, @RestQuery @Nullable Long y) {
        MapRevision revision = library.latest(id);
        int column = coordinate("x", x, 2 * revision.report.width());
        int row = coordinate("y", y, 2 * revision.report.height());
        return heavy.run(
                revision.cells(),
                () -> uploads.reread(
                        revision.sha256,
                        file -> VertexInfo.at(file.as(MapType.MAP).map(), column, row)));
    }

    private static int coordinate(String name, @Nullable Long given, int count) {
        if (given == null || given >= count) {
            throw Refusal.invalid(name + " must be a whole number from 0 to " + (count - 1) + " on this map.");
        }
        return given.intValue();
    }

    @GET
    @Path("{id}/health")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Compare each secondary section with the derived one")
    public Page<SectionHealth> getMapHealth(long id) {
        return new Page<>(health.of(library.latest(id)), null);
    }

    @GET
    @Path("{id}/manage/{secret}")
    @Produces(MediaType.APPLICATION_JSON)
    @Cache(noStore = true)
    @Operation(summary = "Read a map with its uploader's secret")
    public ManagedMap getManagedMap(long id, String secret) {
        return library.owned(id, secret);
    }

    @PATCH
    @Path("{id}/manage/{secret}")
    @Consumes({MediaType.APPLICATION_JSON, "application/merge-patch+json"})
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Edit, withdraw or restore a map with its uploader's secret")
    public MapView editMap(long id, String secret, @NotNull(message = Params.NO_BODY) MapDetails details) {
        return publishing.edit(id, secret, details);
    }

    @POST
    @Path("{id}/manage/{secret}/revisions")
    @Operation(summary = "Add a revision with the uploader's secret")
    public Uni<Void> reviseMap(@BeanParam RawBody body, long id, String secret) {
        return uploads.job(body, upload -> publishing.revise(id, secret, upload).answer());
    }
}

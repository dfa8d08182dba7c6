package org.datkeep.map;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Answer;
import org.datkeep.web.RawBody;
import org.datkeep.web.Refusal;
import org.datkeep.web.Secrets;
import org.jboss.resteasy.reactive.RestQuery;

/** The page behind an uploader's secret link. */
@Path("/maps/{id}/manage/{secret}")
public class MapManagePages {
    @CheckedTemplate(basePath = "map")
    private static final class Templates {
        static native TemplateInstance manage(MapView map, LibraryMap own, String path, boolean saved);
    }

    private final MapPublishing publishing;
    private final Uploads uploads;

    MapManagePages(MapPublishing publishing, Uploads uploads) {
        this.publishing = publishing;
        this.uploads = uploads;
    }

    static String path(long id, String secret) {
        return "/maps/" + id + "/manage/" + secret;
    }

    @GET
    @Transactional
    public Response show(long id, String secret, @RestQuery boolean saved) {
        LibraryMap map = LibraryMap.owned(id, secret);
        return Secrets.privately(Templates.manage(MapView.of(map), map, path(id, secret), saved))
                .toResponse();
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response change(long id, String secret, MultivaluedMap<String, String> form) {
        publishing.edit(id, secret, MapDetails.from(form::getFirst));
        return Answer.seeOther(path(id, secret) + "?saved=true");
    }

    @POST
    @Path("revisions")
    public Uni<Void> revise(@BeanParam RawBody body, long id, String secret) {
        return uploads.job(body, upload -> {
            PublishedMap result = publishing.revise(id, secret, upload);
            if (result.duplicate()) {
                throw new Refusal(
                        409,
                        "duplicate",
                        "That file's content is in the library already, as “"
                                + result.map().title() + "” (map "
                                + result.map().id() + ").");
            }
            return new Answer(303, Map.of("Location", path(id, secret) + "?saved=true"), result);
        });
    }
}

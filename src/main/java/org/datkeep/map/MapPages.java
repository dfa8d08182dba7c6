package org.datkeep.map;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.datkeep.audit.Report;
import org.datkeep.format.cultures.VertexInfo;
import org.datkeep.format.cultures.update.SectionHealth;
import org.datkeep.text.Refusal;
import org.datkeep.text.Secrets;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.Uploads;
import org.datkeep.upload.drop.BrowserLinks;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.PublicUrl;
import org.datkeep.web.RawBody;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.datkeep.web.limit.RateLimiter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/maps")
@Produces(MediaType.TEXT_HTML)
public class MapPages {
    private static final Map<String, String> NOTICES =
            Map.of("true", "", "wrapped", MapPublishing.WRAPPED, "back", MapPublishing.WENT_BACK);

    @CheckedTemplate(basePath = "map")
    private static final class Templates {
        static native TemplateInstance gallery(
                Page<MapView> maps,
                MapSearch search,
                Map<String, String> languages,
                Map<String, List<SecretLink>> links,
                boolean deleted);

        static native TemplateInstance map(
                MapView map, List<ViewerLayer> layers, ViewerLayer shown, String site, boolean reported);

        static native TemplateInstance health(MapView map, List<SectionHealth> health, long differing);

        static native TemplateInstance vertex(MapView map, VertexInfo vertex, boolean fragment);

        static native TemplateInstance manage(MapView map, LibraryMap own, String path, @Nullable String notice);
    }

    private final MapLibrary library;
    private final PublicUrl publicUrl;
    private final HealthReports reports;
    private final MapPublishing publishing;
    private final Uploads uploads;
    private final RateLimiter rateLimiter;
    private final Forms forms;
    private final BrowserLinks links;

    MapPages(
            MapLibrary library,
            PublicUrl publicUrl,
            HealthReports reports,
            MapPublishing publishing,
            Uploads uploads,
            RateLimiter rateLimiter,
            Forms forms,
            BrowserLinks links) {
        this.links = links;
        this.forms = forms;
        this.library = library;
        this.publicUrl = publicUrl;
        this.reports = reports;
        this.publishing = publishing;
        this.uploads = uploads;
        this.rateLimiter = rateLimiter;
    }

    @GET
    @Blocking
    public TemplateInstance gallery(
            @BeanParam MapSearch search,
            @BeanParam Paging paging,
            @RestQuery("deleted") boolean deleted,
            @BeanParam Caller caller) {
        return Templates.gallery(
                library.search(search, paging), search, library.languages(), links.of(caller), deleted);
    }

    @GET
    @Blocking
    @Path("{id}")
    public TemplateInstance map(
            long id,
            @RestQuery @Nullable String layer,
            @RestQuery("reported") boolean reported,
            @BeanParam Caller caller) {
        return Templates.map(
                library.get(id), ViewerLayer.all(), MapPictures.layer(layer), publicUrl.base(caller), reported);
    }

    @GET
    @Blocking
    @Path("{id}/health")
    public TemplateInstance health(long id) {
        List<SectionHealth> health = reports.of(library.current(id));
        return Templates.health(
                library.get(id),
                health,
                health.stream().filter(section -> section.differing() > 0).count());
    }

    /** @param fragment for the viewer, which puts it into the open page */
    @GET
    @Blocking
    @Path("{id}/vertex")
    public TemplateInstance vertex(
            long id,
            @RestQuery("x") @Nullable Long x,
            @RestQuery("y") @Nullable Long y,
            @RestQuery("fragment") boolean fragment) {
        return Templates.vertex(library.get(id), library.vertex(id, x, y), fragment)
                .data("contentOnly", fragment);
    }

    @POST
    @Path("{id}/reports")
    public Response report(long id, Form form) {
        return forms.send(form, () -> map(id, null, false, form.caller()), () -> {
            rateLimiter.countMessage(form.caller());
            publishing.report(id, new Report(form.field("reason")));
            return "/maps/" + id + "?reported=true";
        });
    }

    @GET
    @Path("{id}/manage/{secret}")
    @Transactional
    @Blocking
    public TemplateInstance manage(
            long id, String secret, @RestQuery @Nullable String saved, @BeanParam Caller caller) {
        LibraryMap map = LibraryMap.owned(id, secret, LockModeType.NONE);
        MapView view = MapView.of(map);
        String path = Secrets.link("maps", id, secret);
        links.keepOpened(caller, new SecretLink("map", view.title(), path, map.oldest().sha256));
        return Templates.manage(view, map, path, saved == null ? null : NOTICES.get(saved));
    }

    /** The page has one form, so that no button drops what was typed or chosen elsewhere on it. */
    @POST
    @Path("{id}/manage/{secret}")
    @Produces(MediaType.WILDCARD)
    public Uni<Void> change(@BeanParam RawBody body, long id, String secret) {
        return uploads.store(body, Upload.Shape.JOB, upload -> {
            Form form = upload.form();
            return Forms.refilling(form, () -> manage(id, secret, null, form.caller()), () -> {
                library.requireOwner(id, secret); // a wrong secret costs no parsing
                if (upload.form().flag("revise") && !upload.has(Upload.FILE_FIELD)) {
                    throw Refusal.invalid("Choose the new revision's file first.")
                            .about(Upload.FILE_FIELD);
                }
                MapDetails details = MapDetails.from(upload.form()::field);
                details.applyTo(new LibraryMap()); // so that a refused form adds no revision
                if (upload.has(Upload.FILE_FIELD) && details.revision() != null) {
                    throw Refusal.invalid("Either add this file as a revision, or go back to an earlier one.")
                            .about(Upload.FILE_FIELD);
                }
                String notice = upload.has(Upload.FILE_FIELD)
                        ? upload.withOnly(MapType.MAP, file -> revise(id, secret, file))
                                .notice()
                        : null;
                publishing.edit(id, secret, details);
                String saved = notice == null ? "true" : notice.equals(MapPublishing.WRAPPED) ? "wrapped" : "back";
                return Answer.seeOther(Secrets.link("maps", id, secret) + "?saved=" + saved, Map.of());
            });
        });
    }

    private PublishedMap revise(long id, String secret, ReceivedFile file) {
        PublishedMap sent = publishing.revise(id, secret, file);
        MapView map = sent.map();
        if (map.id() != id) {
            throw Refusal.conflict(
                            "duplicate",
                            "That file's content is in the library already, as “" + map.title() + "” (map " + map.id()
                                    + ").")
                    .about(Upload.FILE_FIELD);
        }
        return sent;
    }

    @POST
    @Path("{id}/manage/{secret}/delete")
    public Response delete(long id, String secret, Form form) {
        return forms.send(form, () -> manage(id, secret, null, form.caller()), () -> {
            publishing.delete(id, secret);
            return "/maps?deleted=true";
        });
    }
}

package org.datkeep.run.track.admin;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.datkeep.account.Staff;
import org.datkeep.format.replay.Track;
import org.datkeep.run.analysis.Analyses;
import org.datkeep.run.report.TrackPicture;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Answer;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

@Path("/admin/tracks")
@RolesAllowed(Staff.ADMIN)
@Produces(MediaType.TEXT_HTML)
@Blocking
public class TrackPages {
    @CheckedTemplate(basePath = "admin")
    private static final class Templates {
        static native TemplateInstance tracks(List<Row> rows);

        static native TemplateInstance track(Row row, TrackPicture picture, boolean analysing);
    }

    public record Row(Track track, long runs) {
        public boolean hasSlotHeight() {
            return Double.isFinite(track.slotHeightSlack());
        }
    }

    private final Tracks tracks;
    private final TrackChanges changes;
    private final Analyses analyses;
    private final Staff staff;

    TrackPages(Tracks tracks, TrackChanges changes, Analyses analyses, Staff staff) {
        this.tracks = tracks;
        this.changes = changes;
        this.analyses = analyses;
        this.staff = staff;
    }

    @GET
    public TemplateInstance list() {
        return Templates.tracks(tracks.custom().stream().map(this::row).toList());
    }

    @GET
    @Path("{slug}")
    public TemplateInstance show(String slug) {
        Track track = tracks.getCustom(slug);
        return Templates.track(row(track), TrackPicture.of(track), analyses.running());
    }

    private Row row(Track track) {
        return new Row(track, changes.runsOn(track.slug()));
    }

    @GET
    @Path("{slug}/level")
    @Produces(MediaType.APPLICATION_OCTET_STREAM)
    public Response level(String slug) {
        String stored = tracks.getCustom(slug).slug();
        return Response.ok(changes.levelFile(stored))
                .header("Content-Disposition", "attachment; filename=\"" + stored + ".txt\"")
                .build();
    }

    @POST
    @Path("{slug}/rename")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response rename(String slug, @RestForm @Nullable String name) {
        changes.rename(staff.name(), slug, name);
        return Answer.seeOther("/admin/tracks/" + slug);
    }

    @POST
    @Path("{slug}/remove")
    public Response remove(String slug) {
        changes.remove(staff.name(), slug);
        return Answer.seeOther("/admin/tracks");
    }
}

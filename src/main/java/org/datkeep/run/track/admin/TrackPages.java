package org.datkeep.run.track.admin;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import org.datkeep.account.Staff;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.Track;
import org.datkeep.format.replay.level.LevelParser;
import org.datkeep.run.analysis.Analyses;
import org.datkeep.run.report.PathPicture;
import org.datkeep.run.report.ReplayReport;
import org.datkeep.run.report.ReplayType;
import org.datkeep.run.report.TrackPicture;
import org.datkeep.run.track.Tracks;
import org.datkeep.text.Refusal;
import org.datkeep.upload.Upload;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.RawBody;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.jspecify.annotations.Nullable;

/** Custom tracks, from an uploaded level file to a board that can be renamed or removed. */
@Path("/admin/tracks")
@RolesAllowed(Staff.ADMIN)
public class TrackPages {
    private static final String DRAFTS = "/admin/tracks/drafts/";

    @CheckedTemplate(basePath = "run/track/admin")
    private static final class Templates {
        static native TemplateInstance tracks(List<Row> rows);

        static native TemplateInstance track(Row row, TrackPicture picture, boolean analysing);

        static native TemplateInstance trackDraft(
                Draft draft,
                TrackPicture picture,
                @Nullable Reference reference,
                Impact impact,
                Page<Impact.AffectedRun> runs,
                boolean analysing);
    }

    public record Row(Track track, long runs) {
        public boolean hasSlotHeight() {
            return Double.isFinite(track.slotHeightSlack());
        }
    }

    public record Reference(ReplayReport report, PathPicture picture) {}

    private final Tracks tracks;
    private final TrackChanges changes;
    private final Analyses analyses;
    private final Staff staff;
    private final Uploads uploads;
    private final Drafts drafts;
    private final Impacts impacts;
    private final Forms forms;

    TrackPages(
            Tracks tracks,
            TrackChanges changes,
            Analyses analyses,
            Staff staff,
            Uploads uploads,
            Drafts drafts,
            Impacts impacts,
            Forms forms) {
        this.forms = forms;
        this.tracks = tracks;
        this.changes = changes;
        this.analyses = analyses;
        this.staff = staff;
        this.uploads = uploads;
        this.drafts = drafts;
        this.impacts = impacts;
    }

    @GET
    @Blocking
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance list() {
        return listPage();
    }

    private TemplateInstance listPage() {
        return Templates.tracks(tracks.custom().stream().map(this::row).toList());
    }

    @GET
    @Blocking
    @Path("{slug}")
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance track(String slug) {
        Track track = tracks.getCustom(slug);
        return Templates.track(row(track), TrackPicture.of(track), analyses.running());
    }

    private Row row(Track track) {
        return new Row(track, changes.runsOn(track.slug()));
    }

    @GET
    @Blocking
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
    public Response rename(String slug, Form form) {
        return forms.send(form, () -> track(slug), () -> {
            String before = tracks.getCustom(slug).name();
            String typed = form.changed("name");
            String after = typed == null ? before : changes.rename(staff.name(), slug, typed);
            return forms.done(
                    "/admin/tracks/" + slug,
                    "The track " + before
                            + (after.equals(before)
                                    ? " keeps its name. Nothing was changed."
                                    : " is now called " + after + "."));
        });
    }

    @POST
    @Path("{slug}/remove")
    public Response remove(String slug, Form form) {
        return forms.send(form, () -> track(slug), () -> {
            String name = changes.remove(staff.name(), slug);
            return forms.done("/admin/tracks", "The track " + name + " is removed.");
        });
    }

    @POST
    @Path("drafts")
    public Uni<Void> upload(@BeanParam RawBody body) {
        return uploads.form(body, this::listPage, upload -> {
            byte[] level = upload.file("level")
                    .map(file -> file.content(LevelParser.MAX_BYTES))
                    .orElseThrow(
                            () -> Refusal.invalid("Choose a level file first.").about("level"));
            return DRAFTS
                    + drafts.create(
                            upload.form().field("name"),
                            level,
                            reference(upload).orElse(null));
        });
    }

    @POST
    @Path("drafts/{id}/reference")
    public Uni<Void> addReference(long id, @BeanParam RawBody body) {
        return uploads.form(
                body,
                () -> draftPage(id, body.caller()),
                upload -> DRAFTS
                        + drafts.withReference(
                                id, reference(upload).orElseThrow(() -> Refusal.invalid("Choose a replay first."))));
    }

    private static Optional<byte[]> reference(Upload form) {
        return form.file("reference").map(file -> file.content(form.limits().bytes(ReplayType.REPLAY)));
    }

    @GET
    @Path("drafts/{id}")
    @Produces(MediaType.TEXT_HTML)
    @Blocking
    public Response draft(long id, @BeanParam Paging paging) {
        Draft draft = drafts.get(id);
        Impact impact = impacts.survey(draft);
        return Response.ok(draftPage(draft, impact, paging))
                .header("Refresh", impact.unread() > 0 ? "1" : null)
                .build();
    }

    private TemplateInstance draftPage(long id, Caller caller) {
        Draft draft = drafts.get(id);
        return draftPage(draft, impacts.survey(draft), Paging.of(caller));
    }

    private TemplateInstance draftPage(Draft draft, Impact impact, Paging paging) {
        Track track = draft.track();
        Replay replay = draft.reference();
        Reference reference = replay == null
                ? null
                : new Reference(ReplayReport.of(replay, List.of(track)), PathPicture.of(replay, track));
        return Templates.trackDraft(
                draft, TrackPicture.of(track), reference, impact, impacts.runs(draft, paging), analyses.running());
    }

    @POST
    @Path("drafts/{id}/confirm")
    public Response confirm(long id, Form form) {
        return forms.send(form, () -> draftPage(id, form.caller()), () -> {
            // Runs that came since the page was shown may turn out not to matter.
            QuarkusTransaction.suspendingExisting().run(() -> impacts.survey(drafts.get(id)));
            String slug = changes.add(staff.name(), id, form.field("impact"), form.flag("accepted"));
            return forms.done(
                    "/admin/tracks/" + slug,
                    "The track " + tracks.getCustom(slug).name() + " is added.");
        });
    }

    @POST
    @Path("drafts/{id}/discard")
    public Response discard(long id, Form form) {
        return forms.send(form, () -> draftPage(id, form.caller()), () -> {
            String name = drafts.discard(id);
            return forms.done("/admin/tracks", "The draft of " + name + " is discarded.");
        });
    }
}

package org.datkeep.run.track.admin;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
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
import org.datkeep.upload.Upload;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Answer;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.RawBody;
import org.datkeep.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** From an uploaded level file to a new board. */
@Path(DraftPages.PATH)
@RolesAllowed(Staff.ADMIN)
public class DraftPages {
    static final String PATH = "/admin/tracks/drafts";

    @CheckedTemplate(basePath = "admin")
    private static final class Templates {
        static native TemplateInstance trackDraft(
                Draft draft,
                TrackPicture picture,
                @Nullable Reference reference,
                Impact impact,
                Page<Impact.AffectedRun> runs,
                boolean analysing);
    }

    public record Reference(ReplayReport report, PathPicture picture) {}

    private final Uploads uploads;
    private final Drafts drafts;
    private final Impacts impacts;
    private final TrackChanges changes;
    private final Analyses analyses;
    private final Staff staff;

    DraftPages(Uploads uploads, Drafts drafts, Impacts impacts, TrackChanges changes, Analyses analyses, Staff staff) {
        this.uploads = uploads;
        this.drafts = drafts;
        this.impacts = impacts;
        this.changes = changes;
        this.analyses = analyses;
        this.staff = staff;
    }

    @POST
    public Uni<Void> upload(@BeanParam RawBody body) {
        return uploads.form(body, form -> {
            byte[] level = form.bytes("level", LevelParser.MAX_BYTES)
                    .orElseThrow(() -> Refusal.invalid("Choose a level file first."));
            return seeDraft(
                    drafts.create(form.field("name"), level, reference(form).orElse(null)));
        });
    }

    @POST
    @Path("{id}/reference")
    public Uni<Void> addReference(long id, @BeanParam RawBody body) {
        return uploads.form(
                body,
                form -> seeDraft(drafts.withReference(
                        id, reference(form).orElseThrow(() -> Refusal.invalid("Choose a replay first.")))));
    }

    private static Optional<byte[]> reference(Upload form) {
        return form.bytes("reference", form.limits().bytes(ReplayType.REPLAY));
    }

    private static Answer seeDraft(long id) {
        return new Answer(303, Map.of("Location", PATH + "/" + id), Map.of("id", id));
    }

    @GET
    @Path("{id}")
    @Produces(MediaType.TEXT_HTML)
    @Blocking
    public Response show(long id, @BeanParam Paging paging) {
        Draft draft = drafts.get(id);
        Track track = draft.track();
        Replay replay = draft.reference();
        Reference reference = replay == null
                ? null
                : new Reference(ReplayReport.of(replay, List.of(track)), PathPicture.of(replay, track));
        Impact impact = impacts.survey(draft);
        return Response.ok(Templates.trackDraft(
                        draft,
                        TrackPicture.of(track),
                        reference,
                        impact,
                        impacts.runs(draft, paging),
                        analyses.running()))
                .header("Refresh", impact.unread() > 0 ? "1" : null)
                .build();
    }

    @POST
    @Path("{id}/confirm")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response confirm(long id, @RestForm @Nullable String impact, @RestForm boolean accepted) {
        // Runs that came since the page was shown may turn out not to matter.
        impacts.survey(drafts.get(id));
        return Answer.seeOther("/admin/tracks/" + changes.add(staff.name(), id, impact, accepted));
    }

    @POST
    @Path("{id}/discard")
    public Response discard(long id) {
        drafts.discard(id);
        return Answer.seeOther("/admin/tracks");
    }
}

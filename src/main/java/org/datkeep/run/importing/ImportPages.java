package org.datkeep.run.importing;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import org.datkeep.account.Staff;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Answer;
import org.datkeep.web.RawBody;

/** An import's two steps. The dry run stores nothing, so importing sends the files again. */
@Path("/admin/import")
@RolesAllowed(Staff.ADMIN)
public class ImportPages {
    @CheckedTemplate(basePath = "history")
    private static final class Templates {
        static native TemplateInstance start();

        static native TemplateInstance dryRun(ImportReport report, String codePage, String dateOrder);

        static native TemplateInstance imported(ImportReport report);
    }

    private final Uploads uploads;
    private final DryRun dryRun;
    private final HistoryImport history;
    private final Staff staff;

    ImportPages(Uploads uploads, DryRun dryRun, HistoryImport history, Staff staff) {
        this.uploads = uploads;
        this.dryRun = dryRun;
        this.history = history;
        this.staff = staff;
    }

    @GET
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance start() {
        return Templates.start();
    }

    @POST
    @Path("dry-run")
    public Uni<Void> dryRun(@BeanParam RawBody body) {
        return uploads.form(
                body,
                form -> Answer.ok(Templates.dryRun(
                        dryRun.of(form),
                        Objects.requireNonNullElse(form.field("codePage"), ""),
                        Objects.requireNonNullElse(form.field("dateOrder"), ""))));
    }

    @POST
    public Uni<Void> run(@BeanParam RawBody body) {
        String who = staff.name();
        return uploads.form(body, form -> Answer.ok(Templates.imported(history.run(form, who))));
    }
}

package org.datkeep.map.moderation;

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
import java.util.Map;
import org.datkeep.account.Staff;
import org.datkeep.audit.AuditLog;
import org.datkeep.map.SiteTables;
import org.datkeep.text.Refusal;
import org.datkeep.upload.Uploads;
import org.datkeep.web.RawBody;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;

@Path("/admin/game-tables")
@RolesAllowed(Staff.ADMIN)
public class GameTablePages {
    @CheckedTemplate(basePath = "map/moderation")
    private static final class Templates {
        static native TemplateInstance gameTables(String description, boolean supplied);
    }

    private final SiteTables tables;
    private final Uploads uploads;
    private final AuditLog log;
    private final Staff staff;
    private final Forms forms;

    GameTablePages(SiteTables tables, Uploads uploads, AuditLog log, Staff staff, Forms forms) {
        this.forms = forms;
        this.tables = tables;
        this.uploads = uploads;
        this.log = log;
        this.staff = staff;
    }

    @GET
    @Blocking
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance show() {
        return page();
    }

    private TemplateInstance page() {
        SiteTables.Current current = tables.current();
        return Templates.gameTables(current.tables().describe(), current.stamp() != 0);
    }

    @POST
    public Uni<Void> supply(@BeanParam RawBody body) {
        String who = staff.name();
        return uploads.form(body, this::page, form -> {
            List<Map.Entry<String, byte[]>> files = SiteTables.suppliedIn(form);
            if (files.isEmpty()) {
                throw Refusal.invalid("Choose at least one table.");
            }
            replace(who, files);
            return "/admin/game-tables";
        });
    }

    @POST
    @Path("remove")
    public Response remove(Form form) {
        return forms.send(form, this::show, () -> {
            replace(staff.name(), List.of());
            return "/admin/game-tables";
        });
    }

    private void replace(String who, List<Map.Entry<String, byte[]>> files) {
        QuarkusTransaction.joiningExisting().run(() -> {
            String before = tables.current().tables().describe();
            tables.replace(files);
            String after = tables.current().tables().describe();
            log.record(who, files.isEmpty() ? "remove" : "supply", "game tables", before, after, null);
        });
    }
}

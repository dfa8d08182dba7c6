package org.datkeep.map.moderation;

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
import java.util.stream.Collectors;
import org.datkeep.account.Staff;
import org.datkeep.audit.AuditLog;
import org.datkeep.database.Sql;
import org.datkeep.map.SiteTables;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.upload.Uploads;
import org.datkeep.web.RawBody;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;

@Path(GameTablePages.PATH)
@RolesAllowed(Staff.ADMIN)
public class GameTablePages {
    static final String PATH = "/admin/game-tables";

    @CheckedTemplate(basePath = "map/moderation")
    private static final class Templates {
        static native TemplateInstance gameTables(String description, long stamp);
    }

    private final SiteTables tables;
    private final Uploads uploads;
    private final AuditLog log;
    private final Staff staff;
    private final Forms forms;
    private final Sql sql;

    GameTablePages(SiteTables tables, Uploads uploads, AuditLog log, Staff staff, Forms forms, Sql sql) {
        this.sql = sql;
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
        return Templates.gameTables(current.tables().describe(), current.stamp());
    }

    @POST
    public Uni<Void> supply(@BeanParam RawBody body) {
        String who = staff.name();
        return uploads.form(body, this::page, form -> {
            List<Map.Entry<String, byte[]>> files = SiteTables.suppliedIn(form);
            if (files.isEmpty()) {
                throw Refusal.invalid("Choose at least one table.");
            }
            replace(who, form.form(), files);
            String names = files.stream().map(Map.Entry::getKey).collect(Collectors.joining(", "));
            return forms.done(PATH, "The site now uses the game's own tables from " + names + ".");
        });
    }

    @POST
    @Path("remove")
    public Response remove(Form form) {
        return forms.send(form, this::show, () -> {
            if (tables.current().stamp() == 0) {
                return forms.done(PATH, "Nothing was changed, because the site uses the inferred tables already.");
            }
            replace(staff.name(), form, List.of());
            return forms.done(PATH, "The supplied tables are removed, and the site uses the inferred ones again.");
        });
    }

    /** Refuses a form whose page did not show the supplied tables that it would replace. */
    private void replace(String who, Form form, List<Map.Entry<String, byte[]>> files) {
        sql.lock("game tables");
        SiteTables.Current before = tables.current();
        Long seen = Params.id("stamp", form.field("stamp"));
        if (seen != null && before.stamp() != 0 && seen != before.stamp()) {
            throw Refusal.conflict(
                    "changed-meanwhile",
                    "Other tables were supplied after you opened this page. Nothing was changed. Look at them first.");
        }
        tables.replace(files);
        log.record(
                who,
                files.isEmpty() ? "remove" : "supply",
                "game tables",
                before.tables().describe(),
                tables.current().tables().describe(),
                null);
    }
}

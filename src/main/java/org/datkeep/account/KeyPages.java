package org.datkeep.account;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.datkeep.text.Params;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;

@Path("/admin/keys")
@Produces(MediaType.TEXT_HTML)
@RolesAllowed(Staff.ADMIN)
@Blocking
public class KeyPages {
    @CheckedTemplate(basePath = "account")
    private static final class Templates {
        static native TemplateInstance keys(List<ApiKey> keys, int maxName, int maxPerMinute);

        static native TemplateInstance newKey(ApiKey key, String secret);
    }

    private final ApiKeys keys;
    private final Staff staff;
    private final Forms forms;

    KeyPages(ApiKeys keys, Staff staff, Forms forms) {
        this.forms = forms;
        this.keys = keys;
        this.staff = staff;
    }

    @GET
    public TemplateInstance list() {
        return Templates.keys(keys.all(), ApiKeys.MAX_NAME, ApiKeys.MAX_PER_MINUTE);
    }

    @POST
    public Response make(Form form) {
        return forms.send(form, this::list, () -> {
            List<Scope> scopes = form.values("scope").stream()
                    .map(one -> Params.required("scope", one, Scope.values()))
                    .toList();
            ApiKeys.Made made = keys.make(staff.name(), form.field("name"), scopes, perMinute(form));
            return forms.keep(staff.keptPages(), Templates.newKey(made.key(), made.secret()));
        });
    }

    @POST
    @Path("{id}/limit")
    public Response changeLimit(long id, Form form) {
        return forms.send(form, this::list, () -> {
            boolean untouched = form.field("perMinute") != null && form.changed("perMinute") == null;
            ApiKey key = untouched ? keys.get(id) : keys.changeLimit(staff.name(), id, perMinute(form));
            String limit = " allows " + key.perMinute() + " requests a minute.";
            return forms.done(
                    Section.KEYS.path,
                    "The key " + key.name() + (untouched ? limit + " Nothing was changed." : " now" + limit));
        });
    }

    @POST
    @Path("{id}/revoke")
    public Response revoke(long id, Form form) {
        return forms.send(form, this::list, () -> {
            ApiKey key = keys.revoke(staff.name(), id);
            return forms.done(Section.KEYS.path, "The key " + key.name() + " is revoked.");
        });
    }

    private static int perMinute(Form form) {
        return Params.number("perMinute", form.field("perMinute"), 1, ApiKeys.MAX_PER_MINUTE);
    }
}

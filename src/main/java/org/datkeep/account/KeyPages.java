package org.datkeep.account;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.datkeep.web.Answer;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

@Path("/admin/keys")
@Produces(MediaType.TEXT_HTML)
@RolesAllowed(Staff.ADMIN)
public class KeyPages {
    @CheckedTemplate(basePath = "account")
    private static final class Templates {
        static native TemplateInstance keys(List<ApiKey> keys, int maxName, int maxPerMinute);

        static native TemplateInstance newKey(ApiKey key, String secret);
    }

    private final ApiKeys keys;
    private final Staff staff;

    KeyPages(ApiKeys keys, Staff staff) {
        this.keys = keys;
        this.staff = staff;
    }

    @GET
    public Response list() {
        return Answer.ok(Templates.keys(keys.all(), ApiKeys.MAX_NAME, ApiKeys.MAX_PER_MINUTE))
                .toResponse();
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response make(
            @RestForm @Nullable String name, @RestForm List<String> scope, @RestForm @Nullable String perMinute) {
        ApiKeys.Made made =
                keys.make(staff.name(), name, scope.stream().map(Scope::parse).toList(), perMinute);
        return Answer.ok(Templates.newKey(made.key(), made.secret())).toResponse();
    }

    @POST
    @Path("{id}/limit")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response changeLimit(long id, @RestForm @Nullable String perMinute) {
        keys.changeLimit(staff.name(), id, perMinute);
        return Answer.seeOther(Section.KEYS.path);
    }

    @POST
    @Path("{id}/revoke")
    public Response revoke(long id) {
        keys.revoke(staff.name(), id);
        return Answer.seeOther(Section.KEYS.path);
    }
}

package org.datkeep.account;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.datkeep.audit.AuditEntry;
import org.datkeep.audit.AuditFilter;
import org.datkeep.audit.AuditLog;
import org.datkeep.web.Answer;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.Params;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/admin/log")
@Produces(MediaType.TEXT_HTML)
@RolesAllowed(Staff.MODERATOR)
public class LogPages {
    @CheckedTemplate(basePath = "account")
    private static final class Templates {
        static native TemplateInstance log(
                Page<AuditEntry> entries, AuditFilter filter, List<String> people, List<String> actions);
    }

    private final AuditLog log;

    LogPages(AuditLog log) {
        this.log = log;
    }

    @GET
    public Response show(
            @RestQuery @Nullable String who,
            @RestQuery @Nullable String action,
            @RestQuery @Nullable String subject,
            @RestQuery @Nullable String q,
            @BeanParam Paging paging) {
        AuditFilter filter =
                new AuditFilter(Params.given(who), Params.given(action), Params.given(subject), Params.given(q));
        return Answer.ok(Templates.log(log.search(filter, paging), filter, log.people(), log.actions()))
                .toResponse();
    }
}

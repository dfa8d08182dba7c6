package org.datkeep.run.analysis;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.datkeep.account.Staff;
import org.datkeep.web.Answer;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.jspecify.annotations.Nullable;

@Path("/admin/analysis")
@RolesAllowed(Staff.ADMIN)
@Produces(MediaType.TEXT_HTML)
@Blocking
public class AnalysisPages {
    private static final int SHOWN = 10;

    @CheckedTemplate(basePath = "admin")
    private static final class Templates {
        static native TemplateInstance analysis(
                @Nullable Analysis latest, List<Analysis> earlier, Page<Analysis.Failure> failures);
    }

    private final Analyses analyses;
    private final Staff staff;

    AnalysisPages(Analyses analyses, Staff staff) {
        this.analyses = analyses;
        this.staff = staff;
    }

    @GET
    public Response show(@BeanParam Paging paging) {
        List<Analysis> all = analyses.latest(SHOWN);
        if (all.isEmpty()) {
            return Response.ok(Templates.analysis(null, all, new Page<>(List.of(), null)))
                    .build();
        }
        Analysis latest = all.get(0);
        return Response.ok(
                        Templates.analysis(latest, all.subList(1, all.size()), analyses.failures(latest.id(), paging)))
                .header("Refresh", latest.running() ? "2" : null)
                .build();
    }

    @POST
    public Response start() {
        analyses.start(staff.name(), "Asked for on the dashboard.");
        return Answer.seeOther("/admin/analysis");
    }
}

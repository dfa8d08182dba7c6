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
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.jspecify.annotations.Nullable;

@Path("/admin/analysis")
@RolesAllowed(Staff.ADMIN)
@Produces(MediaType.TEXT_HTML)
@Blocking
public class AnalysisPages {
    private static final int SHOWN = 10;

    @CheckedTemplate(basePath = "run/analysis")
    private static final class Templates {
        static native TemplateInstance analysis(
                @Nullable Analysis latest, List<Analysis> earlier, Page<Analysis.Failure> failures);
    }

    private final Analyses analyses;
    private final Staff staff;
    private final Forms forms;

    AnalysisPages(Analyses analyses, Staff staff, Forms forms) {
        this.forms = forms;
        this.analyses = analyses;
        this.staff = staff;
    }

    @GET
    public Response show(@BeanParam Paging paging) {
        boolean running = analyses.running(); // asked first, so that the page is at least as new
        return Response.ok(page(paging)).header("Refresh", running ? "2" : null).build();
    }

    private TemplateInstance page(Paging paging) {
        List<Analysis> all = analyses.latest(SHOWN);
        return all.isEmpty()
                ? Templates.analysis(null, all, new Page<>(List.of(), null))
                : Templates.analysis(
                        all.get(0),
                        all.subList(1, all.size()),
                        analyses.failures(all.get(0).id(), paging));
    }

    @POST
    public Response start(Form form) {
        return forms.send(form, () -> page(Paging.of(form.caller())), () -> {
            Analysis started = analyses.start(staff.name(), "Asked for on the dashboard.");
            return forms.done("/admin/analysis", "Analysis " + started.id() + " of all stored runs was started.");
        });
    }
}

package org.datkeep.run.moderation;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.Report;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

@Path("/runs/{id}/reports")
public class RunReportForm {
    private final RunReportApi reports;

    RunReportForm(RunReportApi reports) {
        this.reports = reports;
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response report(long id, @RestForm @Nullable String reason, @BeanParam Caller caller) {
        reports.reportRun(id, new Report(reason), caller);
        return Answer.seeOther("/runs/" + id + "?reported=true");
    }
}

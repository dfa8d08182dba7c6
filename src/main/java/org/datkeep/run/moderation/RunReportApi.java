package org.datkeep.run.moderation;

import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.datkeep.run.RunLifeCycle;
import org.datkeep.web.Caller;
import org.datkeep.web.Params;
import org.datkeep.web.RateLimiter;
import org.datkeep.web.Report;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/runs/{id}/reports")
@Tag(name = "Runs")
public class RunReportApi {

    private final RunLifeCycle runs;
    private final RateLimiter rateLimiter;

    RunReportApi(RunLifeCycle runs, RateLimiter rateLimiter) {
        this.runs = runs;
        this.rateLimiter = rateLimiter;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Ask the moderators to look at a run. Only they see the reason")
    public void reportRun(long id, @NotNull(message = Params.NO_BODY) Report report, @BeanParam Caller caller) {
        rateLimiter.countMessage(caller);
        runs.report(id, report);
    }
}

package org.datkeep.map.moderation;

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

@Path("/maps/{id}/reports")
public class MapReportForm {
    private final MapReportApi reports;

    MapReportForm(MapReportApi reports) {
        this.reports = reports;
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response report(long id, @RestForm @Nullable String reason, @BeanParam Caller caller) {
        reports.reportMap(id, new Report(reason), caller);
        return Answer.seeOther("/maps/" + id + "?reported=true");
    }
}

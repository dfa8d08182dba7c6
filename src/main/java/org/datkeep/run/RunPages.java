package org.datkeep.run;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.datkeep.run.report.PathPicture;
import org.datkeep.run.telemetry.ReplayDetail;
import org.datkeep.run.telemetry.Telemetry;
import org.datkeep.run.view.RunFilter;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.PublicUrl;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/runs")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class RunPages {
    @CheckedTemplate(basePath = "run")
    private static final class Templates {
        static native TemplateInstance runs(Page<RunView> runs);

        static native TemplateInstance run(
                RunView run,
                @Nullable PathPicture picture,
                @Nullable ReplayDetail detail,
                boolean reported,
                String site);
    }

    private final RunViews views;
    private final Telemetry telemetry;
    private final PublicUrl publicUrl;

    RunPages(RunViews views, Telemetry telemetry, PublicUrl publicUrl) {
        this.views = views;
        this.telemetry = telemetry;
        this.publicUrl = publicUrl;
    }

    @GET
    public TemplateInstance runs(@BeanParam Paging paging) {
        return Templates.runs(views.list(new RunFilter(null, null, null), paging));
    }

    @GET
    @Path("{id}")
    public TemplateInstance run(long id, @RestQuery boolean reported, @BeanParam Caller caller) {
        RunView run = views.get(id);
        String site = publicUrl.base(caller);
        if (run.withdrawn()) {
            return Templates.run(run, null, null, reported, site);
        }
        return telemetry.ofRun(
                run,
                subject -> Templates.run(
                        run,
                        PathPicture.of(subject.replay(), subject.card().track()),
                        ReplayDetail.of(subject),
                        reported,
                        site));
    }
}

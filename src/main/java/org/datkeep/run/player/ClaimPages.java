package org.datkeep.run.player;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.datkeep.run.view.RunView;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.Secrets;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** Claiming a name, and the page behind the secret player link. */
@Path("/players")
@Produces(MediaType.TEXT_HTML)
public class ClaimPages {
    @CheckedTemplate(basePath = "run")
    private static final class Templates {
        static native TemplateInstance playerLink(Claim claim, String secret, Page<RunView> runs);
    }

    private final ClaimApi claims;

    ClaimPages(ClaimApi claims) {
        this.claims = claims;
    }

    @POST
    @Path("{id}/claims")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response claim(long id, @RestForm @Nullable String evidence, @BeanParam Caller caller) {
        return Answer.seeOther(claims.make(id, evidence, caller).url());
    }

    @GET
    @Path("link/{secret}")
    public Response link(String secret, @BeanParam Paging paging) {
        return Secrets.privately(
                        Templates.playerLink(claims.getClaim(secret), secret, claims.listClaimedRuns(secret, paging)))
                .toResponse();
    }
}

package org.datkeep.run.moderation;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.datkeep.account.Staff;
import org.datkeep.run.model.Player;
import org.datkeep.run.player.Claim;
import org.datkeep.run.player.Claims;
import org.datkeep.run.player.PlayerSummary;
import org.datkeep.run.player.Players;
import org.datkeep.text.Display;
import org.datkeep.text.Params;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.jboss.resteasy.reactive.RestQuery;

@Path("/admin")
@RolesAllowed(Staff.MODERATOR)
@Produces(MediaType.TEXT_HTML)
@Blocking
public class PlayerAdminPages {
    @CheckedTemplate(basePath = "run/moderation")
    private static final class Templates {
        static native TemplateInstance claims(Page<Claim> claims, boolean approved);

        static native TemplateInstance players(Page<PlayerSummary> players, String q);
    }

    private final Claims claims;
    private final Players players;
    private final PlayerModeration moderation;
    private final Staff staff;
    private final Forms forms;

    PlayerAdminPages(Claims claims, Players players, PlayerModeration moderation, Staff staff, Forms forms) {
        this.forms = forms;
        this.claims = claims;
        this.players = players;
        this.moderation = moderation;
        this.staff = staff;
    }

    @GET
    @Path("claims")
    public TemplateInstance claims(@RestQuery("approved") boolean approved, @BeanParam Paging paging) {
        return Templates.claims(claims.list(approved ? Claim.Status.APPROVED : Claim.Status.WAITING, paging), approved);
    }

    @POST
    @Path("claims/{id}")
    public Response decide(long id, @RestQuery("approved") boolean approved, @BeanParam Paging paging, Form form) {
        return forms.send(form, () -> claims(approved, paging), () -> {
            String action = form.field("action");
            Claim claim = moderation.decide(staff.name(), id, action, form.field("reason"));
            String outcome = claim.approved()
                    ? "is approved. Its link now manages that player's runs."
                    : "revoke".equals(action) ? "is ended. Its link no longer works." : "is refused.";
            return forms.done(
                    approved ? "/admin/claims?approved=true" : "/admin/claims",
                    "Claim " + id + ", to the name "
                            + Display.orNameless(claim.player().name()) + ", " + outcome);
        });
    }

    @GET
    @Path("players")
    public TemplateInstance players(@RestQuery @DefaultValue("") String q, @BeanParam Paging paging) {
        return Templates.players(players.search(q, paging), q);
    }

    @POST
    @Path("players/{id}/merge")
    public Response merge(long id, @RestQuery @DefaultValue("") String q, @BeanParam Paging paging, Form form) {
        return forms.send(form, () -> players(q, paging), () -> {
            String alias = Display.orNameless(players.get(id).name());
            Player main = moderation.merge(staff.name(), id, form.field("into"), form.field("reason"));
            return forms.done(
                    "/admin/players?q=" + Params.encode(main.name()),
                    alias + " is merged into " + Display.orNameless(main.name()) + ", and stays as an alias.");
        });
    }
}

package org.datkeep.account;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/admin")
@Produces(MediaType.TEXT_HTML)
public class LoginPages {
    @CheckedTemplate(basePath = "account")
    private static final class Templates {
        static native TemplateInstance login(String next, String name, @Nullable String error);
    }

    private final PasswordCheck check;
    private final Logins logins;
    private final LoginStart welcome;

    LoginPages(PasswordCheck check, Logins logins, LoginStart welcome) {
        this.check = check;
        this.logins = logins;
        this.welcome = welcome;
    }

    @GET
    @Path("login")
    public Response form(@RestQuery @Nullable String next, @BeanParam Caller caller) {
        return caller.known(Account.class).isPresent()
                ? Answer.seeOther(destination(next))
                : Answer.ok(Templates.login(destination(next), "", null)).toResponse();
    }

    @POST
    @Path("login")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response logIn(
            @RestForm @Nullable String username,
            @RestForm @Nullable String password,
            @RestForm @Nullable String next,
            @BeanParam Caller caller) {
        String name = Account.nameOf(username);
        try {
            PasswordCheck.Match match = check.attempt(caller, name, password).orElseThrow(PasswordCheck::wrong);
            return welcome.logIn(caller, match, destination(next));
        } catch (Refusal refusal) {
            TemplateInstance page = Templates.login(destination(next), name, refusal.getMessage());
            return new Answer(refusal.problem().status(), refusal.headers(), page).toResponse();
        }
    }

    @POST
    @Path("logout")
    @RolesAllowed(Staff.MODERATOR)
    public Response logOut(@BeanParam Caller caller) {
        logins.end(StaffCookie.LOGIN.read(caller));
        return Response.fromResponse(Answer.seeOther(AdminGuard.LOGIN))
                .header("Set-Cookie", StaffCookie.LOGIN.removal())
                .build();
    }

    /** Only a page of the dashboard, so that a link to the login cannot lead to another site. */
    private static String destination(@Nullable String next) {
        return next != null && next.matches("/admin(/[\\w/-]*)?(\\?[\\w%&=+.,:*~-]*)?") ? next : "/admin";
    }
}

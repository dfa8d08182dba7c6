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

@Path("/admin/password")
@Produces(MediaType.TEXT_HTML)
@RolesAllowed(Staff.MODERATOR)
public class PasswordPages {
    @CheckedTemplate(basePath = "account")
    private static final class Templates {
        static native TemplateInstance password(
                Account account, int minLength, boolean changed, @Nullable String error);
    }

    private final Staff staff;
    private final PasswordCheck check;
    private final Accounts accounts;
    private final LoginStart welcome;

    PasswordPages(Staff staff, PasswordCheck check, Accounts accounts, LoginStart welcome) {
        this.staff = staff;
        this.check = check;
        this.accounts = accounts;
        this.welcome = welcome;
    }

    @GET
    public Response form(@RestQuery boolean changed) {
        return Answer.ok(Templates.password(staff.account(), Passwords.MIN_LENGTH, changed, null))
                .toResponse();
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response change(
            @RestForm @Nullable String current,
            @RestForm @Nullable String password,
            @RestForm @Nullable String again,
            @BeanParam Caller caller) {
        try {
            String chosen = acceptable(password, again);
            PasswordCheck.Match old = check.attempt(caller, staff.name(), current)
                    .orElseThrow(() -> Refusal.invalid("The current password is wrong."));
            String hash = Passwords.hash(chosen);
            accounts.changePassword(old, hash);
            return welcome.logIn(caller, new PasswordCheck.Match(old.account(), hash), "/admin/password?changed=true");
        } catch (Refusal refusal) {
            TemplateInstance page =
                    Templates.password(staff.account(), Passwords.MIN_LENGTH, false, refusal.getMessage());
            return new Answer(refusal.problem().status(), refusal.headers(), page).toResponse();
        }
    }

    private static String acceptable(@Nullable String password, @Nullable String again) {
        if (password == null || password.strip().length() < Passwords.MIN_LENGTH) {
            throw Refusal.invalid("The new password must have at least " + Passwords.MIN_LENGTH + " characters.");
        }
        if (!password.equals(again)) {
            throw Refusal.invalid("The two new passwords differ.");
        }
        return password;
    }
}

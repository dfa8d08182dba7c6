package org.datkeep.account;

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
import java.util.Map;
import org.datkeep.text.Refusal;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Logging in and out, and choosing a password. */
@Path("/admin")
@Produces(MediaType.TEXT_HTML)
@Blocking
public class LoginPages {
    @CheckedTemplate(basePath = "account")
    private static final class Templates {
        static native TemplateInstance login(String next, String name, @Nullable String error);

        static native TemplateInstance password(Account account, int minLength);
    }

    private final PasswordCheck check;
    private final Logins logins;
    private final Staff staff;
    private final Accounts accounts;
    private final Origins origins;
    private final Forms forms;

    LoginPages(PasswordCheck check, Logins logins, Staff staff, Accounts accounts, Origins origins, Forms forms) {
        this.forms = forms;
        this.check = check;
        this.logins = logins;
        this.staff = staff;
        this.accounts = accounts;
        this.origins = origins;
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
    public Response logIn(Form form) {
        String name = Account.nameOf(form.field("username"));
        String next = form.field("next");
        try {
            PasswordCheck.Match match =
                    check.attempt(form.caller(), name, form.field("password")).orElseThrow(PasswordCheck::wrong);
            cookiesFor(form.caller(), match).lines().forEach(form.caller()::setCookie);
            return Answer.seeOther(destination(next));
        } catch (Refusal refusal) {
            TemplateInstance page = Templates.login(destination(next), name, refusal.getMessage());
            return Answer.refusing(refusal, page);
        }
    }

    @POST
    @Path("logout")
    @RolesAllowed(Staff.MODERATOR)
    public Response logOut(@BeanParam Caller caller) {
        logins.end(StaffCookie.LOGIN.read(caller));
        caller.setCookie(StaffCookie.LOGIN.removal());
        return Answer.seeOther(AdminGuard.LOGIN);
    }

    /** Only a page of the dashboard, so that a link to the login cannot lead to another site. */
    private static String destination(@Nullable String next) {
        return next != null && next.matches("/admin(/[\\w/-]*)?(\\?[\\w%&=+.,:*~-]*)?") ? next : "/admin";
    }

    @GET
    @Path("password")
    @RolesAllowed(Staff.MODERATOR)
    public TemplateInstance passwordForm() {
        return Templates.password(staff.account(), Passwords.MIN_LENGTH);
    }

    @POST
    @Path("password")
    @RolesAllowed(Staff.MODERATOR)
    public Response change(Form form) {
        Caller caller = form.caller();
        // A second click has the old password and the old login, so it gets the first one's cookies.
        return Forms.refilling(form, this::passwordForm, () -> {
                    String cookies = forms.once(form, () -> {
                        String chosen = acceptable(form.field("password"), form.field("again"));
                        PasswordCheck.Match old = check.attempt(caller, staff.name(), form.field("current"))
                                .orElseThrow(() -> Refusal.invalid("The current password is wrong.")
                                        .about("current"));
                        String hash = Passwords.hash(chosen);
                        accounts.changePassword(old, hash);
                        logins.allowRepeat(old.account(), StaffCookie.LOGIN.read(caller));
                        return cookiesFor(caller, new PasswordCheck.Match(old.account(), hash));
                    });
                    cookies.lines().forEach(caller::setCookie);
                    String notice =
                            "The password of " + staff.name() + " is changed, and your other browsers are logged out.";
                    return Answer.seeOther(forms.done("/admin/password", notice), Map.of());
                })
                .toResponse();
    }

    @GET
    @Path("kept/{account}/{key}")
    @RolesAllowed(Staff.MODERATOR)
    public TemplateInstance kept(String key) {
        return forms.kept(staff.keptPages() + "/" + key);
    }

    private static String acceptable(@Nullable String password, @Nullable String again) {
        if (password == null || password.strip().length() < Passwords.MIN_LENGTH) {
            throw Refusal.invalid("The new password must have at least " + Passwords.MIN_LENGTH + " characters.")
                    .about("password");
        }
        if (!password.equals(again)) {
            throw Refusal.invalid("The two new passwords differ.").about("again");
        }
        return password;
    }

    /** The cookies of a browser that has shown the right password, each on a line. */
    private String cookiesFor(Caller caller, PasswordCheck.Match match) {
        String login = logins.open(match.account(), match.passwordHash()).orElseThrow(PasswordCheck::wrong);
        logins.end(StaffCookie.LOGIN.read(caller));
        String browser = check.remember(caller, match.account());
        boolean https = origins.isHttps(caller);
        return StaffCookie.LOGIN.header(login, https) + "\n" + StaffCookie.KNOWN_BROWSER.header(browser, https);
    }
}

package org.datkeep.account;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.datkeep.text.Params;
import org.datkeep.text.Secrets;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;

@Path("/admin/staff")
@Produces(MediaType.TEXT_HTML)
@RolesAllowed(Staff.ADMIN)
@Blocking
public class StaffPages {
    @CheckedTemplate(basePath = "account")
    private static final class Templates {
        static native TemplateInstance staff(List<Account> accounts, long ownId, boolean onlyAdmin);

        static native TemplateInstance newPassword(Account account, String password);
    }

    private final Accounts accounts;
    private final Staff staff;
    private final Forms forms;

    StaffPages(Accounts accounts, Staff staff, Forms forms) {
        this.forms = forms;
        this.accounts = accounts;
        this.staff = staff;
    }

    @GET
    public TemplateInstance list() {
        List<Account> all = accounts.all();
        boolean onlyAdmin = all.stream().filter(Account::isAdmin).count() == 1;
        return Templates.staff(all, staff.account().id(), onlyAdmin);
    }

    @POST
    public Response add(Form form) {
        return forms.send(form, this::list, () -> {
            String password = Secrets.generate();
            Account account = accounts.add(
                    staff.name(), Account.nameOf(form.field("name")), role(form), Passwords.hash(password));
            return forms.keep(staff.keptPages(), Templates.newPassword(account, password));
        });
    }

    @POST
    @Path("{id}/role")
    public Response changeRole(long id, Form form) {
        return forms.send(form, this::list, () -> {
            Role role = role(form);
            Account before = accounts.changeRole(staff.name(), id, role);
            boolean steppedDown = id == staff.account().id() && role != Role.ADMIN;
            String title = role == Role.ADMIN ? "an admin" : "a moderator";
            return forms.done(
                    (steppedDown ? Section.QUEUE : Section.STAFF).path,
                    "The account " + before.name()
                            + (before.role() == role
                                    ? " was " + title + " already. Nothing was changed."
                                    : " is now " + title + "."));
        });
    }

    @POST
    @Path("{id}/password")
    public Response resetPassword(long id, Form form) {
        return forms.send(form, this::list, () -> {
            String password = Secrets.generate();
            Account account = accounts.resetPassword(staff.name(), id, Passwords.hash(password));
            return forms.keep(staff.keptPages(), Templates.newPassword(account, password));
        });
    }

    @POST
    @Path("{id}/remove")
    public Response remove(long id, Form form) {
        return forms.send(form, this::list, () -> {
            Account removed = accounts.remove(staff.name(), id);
            return forms.done(
                    id == staff.account().id() ? AdminGuard.LOGIN : Section.STAFF.path,
                    "The account " + removed.name() + " is removed.");
        });
    }

    private static Role role(Form form) {
        return Params.required("role", form.field("role"), Role.values());
    }
}

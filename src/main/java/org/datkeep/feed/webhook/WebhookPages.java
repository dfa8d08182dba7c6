package org.datkeep.feed.webhook;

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
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.datkeep.account.Section;
import org.datkeep.account.Staff;
import org.datkeep.event.EventType;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.PublicUrl;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.jspecify.annotations.Nullable;

@Path("/admin/webhooks")
@Produces(MediaType.TEXT_HTML)
@RolesAllowed(Staff.ADMIN)
@Blocking
public class WebhookPages {
    private static final String UNCHANGED = " Nothing was changed.";

    @CheckedTemplate(basePath = "feed/webhook")
    private static final class Templates {
        static native TemplateInstance list(List<Listed> webhooks, List<EventType> types, @Nullable String guessedSite);

        static native TemplateInstance webhook(
                Webhook webhook,
                Webhooks.Backlog backlog,
                Page<Delivery> log,
                List<EventType> types,
                @Nullable String guessedSite);

        static native TemplateInstance secret(Webhook webhook, String secret, boolean renewed);
    }

    public record Listed(Webhook webhook, Webhooks.Backlog backlog) {}

    private final Webhooks webhooks;
    private final Messages messages;
    private final Sender sender;
    private final PublicUrl publicUrl;
    private final Staff staff;
    private final Forms forms;

    WebhookPages(Webhooks webhooks, Messages messages, Sender sender, PublicUrl publicUrl, Staff staff, Forms forms) {
        this.forms = forms;
        this.webhooks = webhooks;
        this.messages = messages;
        this.sender = sender;
        this.publicUrl = publicUrl;
        this.staff = staff;
    }

    @GET
    public TemplateInstance list(@BeanParam Caller caller) {
        List<Listed> all = webhooks.all().stream()
                .map(webhook -> new Listed(webhook, webhooks.backlog(webhook.id())))
                .toList();
        return Templates.list(all, List.of(EventType.values()), ifGuessed(publicUrl.base(caller)));
    }

    @GET
    @Path("{id}")
    public TemplateInstance show(long id, @BeanParam Paging paging) {
        Webhook webhook = webhooks.get(id);
        return Templates.webhook(
                webhook,
                webhooks.backlog(id),
                webhooks.deliveries(id, paging),
                List.of(EventType.values()),
                ifGuessed(webhook.site()));
    }

    @POST
    public Response add(Form form) {
        return forms.send(form, () -> list(form.caller()), () -> {
            WebhookChoices choices =
                    WebhookChoices.parse(form.field("name"), form.flag("staffOnly"), form.values("type"));
            Webhook.Format format = Params.required("format", form.field("format"), Webhook.Format.values());
            Target target = target(form)
                    .orElseThrow(() -> Refusal.invalid("A webhook needs a URL.").about("url"));
            Webhook added = webhooks.add(staff.name(), choices, target, format, publicUrl.base(form.caller()));
            return added.signed()
                    ? showSecret(added, false)
                    : forms.done(added.path(), "The webhook " + added.name() + " is added.");
        });
    }

    @POST
    @Path("{id}")
    public Response change(long id, Form form) {
        return act(id, form, () -> {
            List<String> changed = webhooks.change(
                    staff.name(),
                    id,
                    stored -> WebhookChoices.changed(stored, form),
                    target(form).orElse(null),
                    publicUrl.base(form.caller()));
            return changed.isEmpty()
                    ? "is as it was." + UNCHANGED
                    : "is saved, with a change to its " + String.join(" and its ", changed) + ".";
        });
    }

    /** Sent at once, past the queue and a pause, so that the next page shows how it went. */
    @POST
    @Path("{id}/test")
    public Response test(long id, Form form) {
        return act(id, form, () -> {
            UUID messageId = UUID.randomUUID();
            Outcome outcome = messages.sendTest(webhooks.get(id), messageId);
            webhooks.logTest(staff.name(), id, messageId, outcome);
            return outcome.delivered()
                    ? "delivered the test message."
                    : "could not deliver the test message. " + outcome.text();
        });
    }

    @POST
    @Path("{id}/secret")
    public Response renewSecret(long id, Form form) {
        return forms.send(
                form,
                () -> show(id, Paging.of(form.caller())),
                () -> showSecret(webhooks.renewSecret(staff.name(), id), true));
    }

    @POST
    @Path("{id}/pause")
    public Response pause(long id, Form form) {
        return act(id, form, () -> webhooks.pause(staff.name(), id) ? "is paused." : "was paused already." + UNCHANGED);
    }

    @POST
    @Path("{id}/resume")
    public Response resume(long id, Form form) {
        return act(id, form, () -> webhooks.resume(staff.name(), id) ? "is resumed." : "was not paused." + UNCHANGED);
    }

    @POST
    @Path("{id}/skip")
    public Response skipAll(long id, Form form) {
        return act(id, form, () -> skipped(webhooks.skip(staff.name(), id, null)));
    }

    @POST
    @Path("{id}/deliveries/{delivery}/retry")
    public Response retry(long id, long delivery, Form form) {
        return act(id, form, () -> {
            webhooks.retry(staff.name(), id, delivery);
            return webhooks.get(id).pausedBecause() == null
                    ? "will send that message again."
                    : "will send that message again once it is resumed.";
        });
    }

    @POST
    @Path("{id}/deliveries/{delivery}/skip")
    public Response skip(long id, long delivery, Form form) {
        return act(id, form, () -> skipped(webhooks.skip(staff.name(), id, delivery)));
    }

    @POST
    @Path("{id}/delete")
    public Response delete(long id, Form form) {
        return forms.send(form, () -> show(id, Paging.of(form.caller())), () -> {
            String name = webhooks.lock(id).name();
            webhooks.delete(staff.name(), id);
            return forms.done(Section.WEBHOOKS.path, "The webhook " + name + " is deleted.");
        });
    }

    /** @param action returns the rest of a sentence that starts with the webhook's name */
    private Response act(long id, Form form, Supplier<String> action) {
        return forms.send(form, () -> show(id, Paging.of(form.caller())), () -> {
            String outcome = action.get();
            Webhook webhook = webhooks.get(id);
            return forms.done(webhook.path(), "The webhook " + webhook.name() + " " + outcome);
        });
    }

    private static String skipped(int count) {
        return count == 0
                ? "had no such message waiting." + UNCHANGED
                : "skipped " + count + (count == 1 ? " message." : " messages.");
    }

    private Optional<Target> target(Form form) {
        try {
            Optional<Target> target =
                    Optional.ofNullable(Params.given(form.field("url"))).map(Target::parse);
            target.ifPresent(sender::check);
            return target;
        } catch (Refusal refusal) {
            throw refusal.about("url");
        }
    }

    private @Nullable String ifGuessed(String site) {
        return publicUrl.origin().isPresent() ? null : site;
    }

    private String showSecret(Webhook webhook, boolean renewed) {
        return forms.keep(
                staff.keptPages(), Templates.secret(webhook, webhook.secrets().get(0), renewed));
    }
}

package org.datkeep.web.form;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import org.datkeep.format.binary.FormatException;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.text.Secrets;
import org.datkeep.web.Answer;

/**
 * Makes every form safe to send twice. A page puts a new key into each of its forms. The form's action runs once for
 * that key and those values, and every repeat gets the same redirect. A refused form is shown again with its values.
 */
@ApplicationScoped
public class Forms {
    private static final String KEY = "once";
    private static final Duration SHOWN_FOR = Duration.ofHours(1);

    @CheckedTemplate(basePath = "web/form")
    private static final class Templates {
        static native TemplateInstance asItIs(String html);
    }

    private final Receipts receipts;
    private final Notices notices;

    Forms(Receipts receipts, Notices notices) {
        this.notices = notices;
        this.receipts = receipts;
    }

    /**
     * @param page draws the page that the form is on, in its current state
     * @param action runs in a transaction, and returns the path to go on to
     */
    public Response send(Form form, Supplier<TemplateInstance> page, Supplier<String> action) {
        return refilling(form, page, () -> Answer.seeOther(once(form, action), Map.of()))
                .toResponse();
    }

    /**
     * Ends an action. It returns an address of the page at this path, under which that page shows the notice.
     *
     * @param notice a sentence that names what happened, and to what
     */
    public String done(String path, String notice) {
        return notices.addTo(path, notice);
    }

    /** Runs the action in a transaction, unless this form has been sent before. Either way it returns the action's result. */
    public String once(Form form, Supplier<String> action) {
        String key = Params.given(form.field(KEY));
        return key == null
                ? QuarkusTransaction.joiningExisting().call(action::get)
                : receipts.once(String.join("\n", "form", key, form.caller().uri(), form.fingerprint()), action);
    }

    /** Does the work. If that is refused, it answers with the page, filled in as the form was sent. */
    public static Answer refilling(Form form, Supplier<TemplateInstance> page, Supplier<Answer> work) {
        try {
            return work.get();
        } catch (Refusal | FormatException failure) {
            Refusal refusal = Refusal.of(failure);
            if (!form.caller().wantsPage()) {
                throw refusal;
            }
            try {
                return new Answer(refusal.problem().status(), refusal.headers(), refilled(form, page.get(), refusal));
            } catch (Refusal pageIsGone) {
                throw refusal;
            }
        }
    }

    public static TemplateInstance refilled(Form form, TemplateInstance page, Refusal refusal) {
        return Templates.asItIs(Refill.of(page.render(), form, refusal));
    }

    /**
     * Keeps a page that cannot be made again, such as one that shows a new secret, so that a redirect can lead to it.
     *
     * @param under the path whose resource calls {@link #kept}
     */
    public String keep(String under, TemplateInstance page) {
        String path = under + "/" + Secrets.generate();
        receipts.keep("page " + path, "", null, page.render(), SHOWN_FOR);
        return path;
    }

    public TemplateInstance kept(String path) {
        return receipts.find("page " + path, "")
                .map(Templates::asItIs)
                .orElseThrow(() -> Refusal.absent("not-found", "This page was kept for only an hour."));
    }
}

package org.datkeep.site;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.text.Secrets;
import org.datkeep.upload.Upload;
import org.datkeep.upload.Uploads;
import org.datkeep.upload.drop.BrowserLinks;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.RawBody;
import org.datkeep.web.form.Forms;

/** The drop zone's two steps: what each file is, and then publishing those that were ticked. */
@Path("/")
public class DropPages {
    private static final String KEPT = "/published";
    /** Holds the browser's key too, for one that takes no cookies. */
    private static final String BROWSER = "browser";

    @CheckedTemplate(basePath = "site")
    private static final class Templates {
        static native TemplateInstance checked(DropZone.Checked checked, String browser, List<SecretLink> own);

        static native TemplateInstance onward(String url);

        static native TemplateInstance published(List<DropZone.Drawn> items, Map<String, SecretLink> links);
    }

    private final Uploads uploads;
    private final DropZone zone;
    private final BrowserLinks links;
    private final Forms forms;

    DropPages(Uploads uploads, DropZone zone, BrowserLinks links, Forms forms) {
        this.uploads = uploads;
        this.zone = zone;
        this.links = links;
        this.forms = forms;
    }

    @POST
    @Path("check")
    public Uni<Void> check(@BeanParam RawBody body) {
        String browser = links.handOut(body.caller());
        return uploads.examine(body, Upload.Shape.FORM, upload -> {
            DropZone.Checked checked = zone.check(upload);
            return checked.onward()
                    .map(onward -> forms.once(upload.form(), onward))
                    .map(url -> Answer.seeOther(url, Templates.onward(url)))
                    .orElseGet(() -> Answer.ok(page(checked, browser)));
        });
    }

    /** With the links of those of the files that this browser has published already. */
    private TemplateInstance page(DropZone.Checked checked, String browser) {
        Map<String, SecretLink> own = linksByFile(browser);
        return Templates.checked(
                checked,
                browser,
                checked.cards().stream()
                        .map(card -> own.get(card.file()))
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList());
    }

    private Map<String, SecretLink> linksByFile(String browser) {
        return links.under(browser).stream().collect(Collectors.toMap(SecretLink::file, link -> link));
    }

    /** Sending this twice is safe, since a file that is here already is a duplicate, and its link is kept. */
    @POST
    @Path("publish")
    public Uni<Void> publish(@BeanParam RawBody body) {
        String ofCookie = links.handOut(body.caller());
        return uploads.store(body, Upload.Shape.FORM, upload -> {
            String browser = requireNonNullElse(Params.given(upload.form().field(BROWSER)), ofCookie);
            return Forms.refilling(
                    upload.form(),
                    () -> page(zone.check(upload), browser),
                    () -> publish(upload, browser, body.caller()));
        });
    }

    private Answer publish(Upload upload, String browser, Caller caller) {
        List<Refusal> mendable = new ArrayList<>();
        List<DropZone.Drawn> items = zone.publish(upload, link -> links.keep(browser, link), mendable::add);
        if (!mendable.isEmpty()) {
            boolean byScript = String.valueOf(caller.header("Accept")).contains("ndjson");
            TemplateInstance again = page(zone.check(upload), browser).data("contentOnly", byScript);
            return new Answer(
                    mendable.get(0).problem().status(),
                    Map.of(),
                    Forms.refilled(upload.form(), again, mendable.get(0)));
        }
        Map<String, SecretLink> own = linksByFile(browser);
        TemplateInstance page = Templates.published(items, own);
        // At most one page is kept for each file published, or anyone could fill the database with such.
        return items.stream()
                .filter(item -> caller.wantsPage() && own.containsKey(item.file()))
                .findFirst()
                .map(item -> forms.keepAt(KEPT + "/" + Secrets.hash(browser + item.file()), page))
                .map(path -> Answer.seeOther(path, Map.of()))
                .orElseGet(() -> Answer.ok(page));
    }

    @GET
    @Path("published/{key}")
    @Produces(MediaType.TEXT_HTML)
    @Blocking
    public TemplateInstance published(String key) {
        return forms.kept(KEPT + "/" + key);
    }
}

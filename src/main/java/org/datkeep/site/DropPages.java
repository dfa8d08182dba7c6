package org.datkeep.site;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.datkeep.save.Saves;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.text.Secrets;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.Uploads;
import org.datkeep.upload.drop.BrowserLinks;
import org.datkeep.upload.drop.DropTarget;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.Answer;
import org.datkeep.web.Json;
import org.datkeep.web.RawBody;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.datkeep.web.form.Receipts;

/** The drop zone's two steps: what each file is, and then publishing those that were ticked. */
@Path("/")
public class DropPages {
    private static final String PUBLISHED = "/published/";
    private static final Duration SHOWN_FOR = Duration.ofHours(1);

    /** A file that is on the site now, with its game's card as HTML. */
    @RegisterForReflection
    public record Card(String name, String sha256, String html) {}

    /** What the page after publishing shows. That page takes its links from {@link BrowserLinks}, by the browser's key. */
    @RegisterForReflection(targets = {Publication.class, DropZone.Refused.class})
    record Publication(String browser, List<Card> cards, List<DropZone.Refused> refused) {}

    private record Stored(String name, String sha256, Supplier<TemplateInstance> card) {}

    @CheckedTemplate(basePath = "site")
    private static final class Templates {
        static native TemplateInstance checked(DropZone.Checked checked, String browser, List<SecretLink> own);

        static native TemplateInstance onward(String url);

        static native TemplateInstance published(
                List<Card> cards, List<DropZone.Refused> refused, Map<String, SecretLink> links);
    }

    private final Uploads uploads;
    private final DropZone zone;
    private final Saves saves;
    private final BrowserLinks links;
    private final Forms forms;
    private final Receipts receipts;
    private final Json json;

    DropPages(
            Uploads uploads,
            DropZone zone,
            Saves saves,
            BrowserLinks links,
            Forms forms,
            Receipts receipts,
            Json json) {
        this.uploads = uploads;
        this.zone = zone;
        this.saves = saves;
        this.links = links;
        this.forms = forms;
        this.receipts = receipts;
        this.json = json;
    }

    @POST
    @Path("check")
    public Uni<Void> check(@BeanParam RawBody body) {
        String browser = links.handOut(body.caller());
        return uploads.examine(body, Upload.Shape.FORM, upload -> {
            Form form = upload.form();
            List<SecretLink> held = links.under(browser);
            if (form.flag("optionsOnly")) {
                return Answer.ok(checkedPage(zone.checkOnly(Set.of(), upload, held), browser, held));
            }
            DropZone.Checked checked = zone.check(upload, held);
            if (checked.hasSaves() && form.field("openSaves") != null) {
                String editor = forms.once(form, () -> saves.open(upload).url());
                return Answer.seeOther(editor, Templates.onward(editor));
            }
            return Answer.ok(checkedPage(checked, browser, held));
        });
    }

    /** The page also shows the links of the checked files that this browser has published already. */
    private static TemplateInstance checkedPage(DropZone.Checked checked, String browser, List<SecretLink> held) {
        return Templates.checked(
                checked,
                browser,
                held.stream()
                        .filter(link -> checked.hashes().contains(link.file()))
                        .toList());
    }

    /**
     * Checking stored nothing, so the form brings the files again, with the hashes of those that were ticked. Sending it
     * twice is safe, since a file that is here already is a duplicate, and its link is kept.
     */
    @POST
    @Path("publish")
    public Uni<Void> publish(@BeanParam RawBody body) {
        String ofCookie = links.handOut(body.caller());
        return uploads.store(body, Upload.Shape.FORM, upload -> {
            // The form repeats the browser's key, for a browser that takes no cookies.
            String browser = requireNonNullElse(Params.given(upload.form().field("browser")), ofCookie);
            return publish(upload, browser);
        });
    }

    private Answer publish(Upload upload, String browser) {
        Form form = upload.form();
        Set<String> ticked = new HashSet<>(form.values(DropZone.PUBLISH));
        if (ticked.isEmpty()) {
            Refusal refusal = Refusal.invalid("Tick at least one file to publish.");
            return refuseForm(upload, browser, refusal, held -> zone.check(upload, held));
        }

        List<Stored> stored = new ArrayList<>();
        List<DropZone.Refused> refused = new ArrayList<>();
        List<Refusal> correctable = new ArrayList<>();
        for (Upload.Entry entry : upload.entries()) {
            try {
                Optional<Stored> done = entry.read(file -> ticked.remove(file.sha256())
                        ? Optional.of(store(entry.name(), file, form, browser))
                        : Optional.empty());
                done.ifPresent(stored::add);
            } catch (Refusal refusal) {
                if (refusal.isTemporary() || refusal.field().isPresent()) {
                    correctable.add(refusal);
                } else if (!form.values("refused").contains(entry.name())) { // The check reported those.
                    refused.add(
                            new DropZone.Refused(entry.name(), refusal.problem().detail()));
                }
            }
        }

        if (!correctable.isEmpty()) {
            return formAgain(upload, browser, correctable.get(0), held -> zone.check(upload, held));
        }
        // Only a visitor without scripts chooses the files again, and so can miss some that they ticked.
        if (!ticked.isEmpty() && (form.caller().wantsPage() || (stored.isEmpty() && refused.isEmpty()))) {
            String detail = stored.isEmpty()
                    ? "These are not the files that were checked. Choose the same files again."
                    : "Some of the ticked files were not among those that you chose. The others are published."
                            + " Choose the missing ones.";
            Set<String> wanted = Set.copyOf(form.values(DropZone.PUBLISH));
            return refuseForm(upload, browser, Refusal.invalid(detail), held -> zone.checkOnly(wanted, upload, held));
        }
        List<Card> cards = stored.stream()
                .map(file ->
                        new Card(file.name(), file.sha256(), file.card().get().render()))
                .toList();
        return answer(form, new Publication(browser, cards, refused));
    }

    /** Stores a file and its link in one transaction. */
    private Stored store(String name, ReceivedFile file, Form form, String browser) {
        try {
            return QuarkusTransaction.requiringNew().call(() -> {
                DropTarget.Published published = zone.targetOf(file).publish(file, form);
                if (published.link() != null) {
                    links.keep(browser, published.link());
                }
                return new Stored(name, file.sha256(), published.card());
            });
        } catch (Refusal refusal) {
            // In the form, the name of each of a file's own fields ends with the file's hash.
            throw refusal.field()
                    .filter(field -> form.field(field) == null)
                    .map(field -> refusal.about(field + "." + file.sha256()))
                    .orElse(refusal);
        }
    }

    /** Our script still shows the refused form as it was sent, so it gets only the message. */
    private Answer refuseForm(
            Upload upload, String browser, Refusal refusal, Function<List<SecretLink>, DropZone.Checked> check) {
        if (!upload.form().caller().wantsPage()) {
            throw refusal;
        }
        return formAgain(upload, browser, refusal, check);
    }

    /** Checks the files again, since some may be published by now, and fills the form in as it was sent. */
    private Answer formAgain(
            Upload upload, String browser, Refusal refusal, Function<List<SecretLink>, DropZone.Checked> check) {
        Form form = upload.form();
        boolean byScript = String.valueOf(form.caller().header("Accept")).contains("ndjson");
        List<SecretLink> held = links.under(browser);
        TemplateInstance page = checkedPage(check.apply(held), browser, held).data("contentOnly", byScript);
        return new Answer(refusal.problem().status(), Map.of(), Forms.refilled(form, page, refusal));
    }

    /** A browser without scripts is redirected, so that a reload sends nothing again. */
    private Answer answer(Form form, Publication publication) {
        Map<String, SecretLink> own = linksByFile(publication.browser());
        Optional<Card> firstOwn = publication.cards().stream()
                .filter(card -> own.containsKey(card.sha256()))
                .findFirst();
        if (firstOwn.isEmpty() || !form.caller().wantsPage()) {
            return Answer.ok(Templates.published(publication.cards(), publication.refused(), own));
        }
        // The address comes from a file that this browser published, so that repeats cannot fill the database.
        String path =
                PUBLISHED + Secrets.hash(publication.browser() + firstOwn.get().sha256());
        receipts.keep(path, "", null, json.write(publication), SHOWN_FOR);
        return Answer.seeOther(path, Map.of());
    }

    @GET
    @Path("published/{key}")
    @Produces(MediaType.TEXT_HTML)
    @Blocking
    public TemplateInstance published(String key) {
        return receipts.all(PUBLISHED + key, 1).stream()
                .map(text -> json.read(text, Publication.class))
                .map(kept -> Templates.published(kept.cards(), kept.refused(), linksByFile(kept.browser())))
                .findFirst()
                // Release 0.1.0 kept the whole page. This also refuses an address that has expired.
                .orElseGet(() -> forms.kept(PUBLISHED + key));
    }

    private Map<String, SecretLink> linksByFile(String browser) {
        return links.under(browser).stream()
                .filter(link -> link.file() != null)
                .collect(Collectors.toMap(SecretLink::file, link -> link));
    }
}

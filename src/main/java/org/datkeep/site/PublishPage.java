package org.datkeep.site;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.datkeep.format.FileKind;
import org.datkeep.map.MapDetails;
import org.datkeep.map.MapPublishing;
import org.datkeep.run.RunLifeCycle;
import org.datkeep.run.Submitted;
import org.datkeep.run.view.RunViews;
import org.datkeep.upload.Item;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.UploadForm;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Refusal;
import org.datkeep.web.Secrets;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** The drop zone's second step. Checking stored nothing, so the files are sent again. */
@Path("/publish")
public class PublishPage {
    @CheckedTemplate(basePath = "site")
    private static final class Templates {
        static native TemplateInstance published(List<Item<PublishedFile>> items);
    }

    private final Uploads uploads;
    private final RunLifeCycle lifeCycle;
    private final RunViews runs;

    private final MapPublishing maps;

    PublishPage(Uploads uploads, RunLifeCycle lifeCycle, RunViews runs, MapPublishing maps) {
        this.maps = maps;
        this.uploads = uploads;
        this.lifeCycle = lifeCycle;
        this.runs = runs;
    }

    @POST
    @Operation(hidden = true)
    public Uni<Void> publish(RoutingContext exchange) {
        return uploads.form(exchange, form -> {
            Set<String> waiting = new HashSet<>(form.values("publish"));
            if (waiting.isEmpty()) {
                throw Refusal.invalid("Tick at least one file to publish.");
            }
            Set<String> refusedBefore = form.values("refused");
            List<Item<PublishedFile>> items = form
                    .eachFile(file -> waiting.remove(file.sha256())
                            ? Optional.of(publish(file, form))
                            : Optional.<PublishedFile>empty())
                    .stream()
                    .filter(item -> item.result() == null
                            ? !refusedBefore.contains(item.name())
                            : item.result().isPresent())
                    .map(item -> item.map(Optional::orElseThrow))
                    .toList();
            if (items.isEmpty()) {
                throw Refusal.invalid("These are not the files that were checked. Choose the same files again.");
            }
            return Secrets.privately(Templates.published(Item.mapAll(items, this::withFinalRank)));
        });
    }

    private PublishedFile publish(ReceivedFile file, UploadForm form) {
        return file.kind() == FileKind.MAP
                ? new PublishedFile(
                        null, maps.publish(file, MapDetails.from(name -> form.field(name + "." + file.sha256()))))
                : new PublishedFile(lifeCycle.submit(file, CheckPage.origin(file, form)), null);
    }

    /** Later files of the batch may have overtaken it. */
    private PublishedFile withFinalRank(PublishedFile file) {
        Submitted submitted = file.run();
        return submitted == null
                ? file
                : new PublishedFile(
                        new Submitted(runs.get(submitted.run().id()), submitted.duplicate(), submitted.manageUrl()),
                        null);
    }
}

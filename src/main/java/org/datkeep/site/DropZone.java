package org.datkeep.site;

import static java.util.Objects.requireNonNull;

import io.quarkus.arc.All;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.datkeep.text.Problem;
import org.datkeep.text.Refusal;
import org.datkeep.upload.FileResult;
import org.datkeep.upload.FileType;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.drop.DropTarget;
import org.datkeep.upload.drop.SecretLink;
import org.jspecify.annotations.Nullable;

/** Leads each dropped file to its game, and gathers what the games say of them. */
@ApplicationScoped
public class DropZone {
    /**
     * What a form's files are.
     *
     * @param overviews of the files whose cards are empty, as HTML
     * @param controls the games' own buttons and fields, as HTML
     * @param onward does what leads to another page, if the form asked for that, and returns the page
     */
    public record Checked(
            int files,
            List<String> overviews,
            List<Drawn> cards,
            int publishable,
            boolean hasAction,
            List<String> controls,
            Optional<Supplier<String>> onward) {
        public long refused() {
            return cards.stream().filter(card -> card.error() != null).count();
        }

        /** Those that are here already, unfinished or private. */
        public long others() {
            return files - publishable - refused();
        }
    }

    /** A file's part of a page and its hash, which are both empty if it has an error. */
    public record Drawn(
            String name, String html, String file, @Nullable Problem error) {}

    private record Undrawn(DropTarget.Card card, String file, FileType<?> type) {}

    private final List<DropTarget> targets;

    public DropZone(@All List<DropTarget> targets) {
        this.targets = targets;
    }

    public Object inspect(ReceivedFile file) {
        return targets.stream()
                .filter(target -> target.type().equals(file.type()))
                .findFirst()
                .orElseThrow()
                .inspect(file);
    }

    public Checked check(Upload upload) {
        Map<FileType<?>, DropTarget.Batch> byType = begin(upload);
        List<FileResult<Undrawn>> cards =
                !upload.has(Upload.FILE_FIELD) && upload.form().field(DropTarget.KNOWN) != null
                        ? List.of()
                        : upload.eachFile(file -> new Undrawn(
                                requireNonNull(byType.get(file.type())).check(file), file.sha256(), file.type()));
        Map<FileType<?>, DropTarget.Overview> overviews = new LinkedHashMap<>();
        byType.forEach(
                (type, batch) -> batch.overview(cards.size()).ifPresent(overview -> overviews.put(type, overview)));
        Collection<DropTarget.Batch> batches = byType.values();
        return new Checked(
                cards.size()
                        + overviews.values().stream()
                                .mapToInt(DropTarget.Overview::earlier)
                                .sum(),
                overviews.values().stream()
                        .map(overview -> overview.page().render())
                        .toList(),
                draw(cards, overviews.keySet()),
                batches.stream().mapToInt(DropTarget.Batch::publishable).sum(),
                batches.stream().anyMatch(batch -> batch.publishable() > 0 || batch.hasOwnAction()),
                batches.stream()
                        .flatMap(batch -> batch.controls().stream())
                        .map(TemplateInstance::render)
                        .toList(),
                batches.stream().flatMap(batch -> batch.onward().stream()).findFirst());
    }

    /**
     * Checking stored nothing, so the form brings the files again, with the hashes of those that were ticked.
     *
     * @param mendable is told of each refusal that another value, or another try, could mend
     */
    public List<Drawn> publish(Upload upload, Consumer<SecretLink> links, Consumer<Refusal> mendable) {
        Set<String> waiting = new HashSet<>(upload.form().values("publish"));
        if (waiting.isEmpty()) {
            throw Refusal.invalid("Tick at least one file to publish.");
        }
        Set<String> refusedBefore = Set.copyOf(upload.form().values("refused"));
        Map<FileType<?>, DropTarget.Batch> byType = begin(upload);
        List<FileResult<Undrawn>> cards = upload
                .eachFile(file -> Optional.ofNullable(waiting.remove(file.sha256()) ? byType.get(file.type()) : null)
                        .map(batch -> publish(batch, file, links, mendable)))
                .stream()
                .filter(item -> item.result() == null
                        ? !refusedBefore.contains(item.name())
                        : item.result().isPresent())
                .map(item -> item.map(Optional::orElseThrow))
                .toList();
        if (cards.isEmpty()) {
            throw Refusal.invalid("These are not the files that were checked. Choose the same files again.");
        }
        return draw(cards, Set.of());
    }

    private Map<FileType<?>, DropTarget.Batch> begin(Upload upload) {
        Map<FileType<?>, DropTarget.Batch> batches = new LinkedHashMap<>();
        targets.forEach(target -> batches.put(target.type(), target.begin(upload)));
        return batches;
    }

    private static Undrawn publish(
            DropTarget.Batch batch, ReceivedFile file, Consumer<SecretLink> links, Consumer<Refusal> mendable) {
        try {
            return new Undrawn(
                    QuarkusTransaction.requiringNew().call(() -> batch.publish(file, links)),
                    file.sha256(),
                    file.type());
        } catch (Refusal refusal) {
            if (refusal.isTemporary() || refusal.field().isPresent()) {
                mendable.accept(refusal.field()
                        .map(name -> refusal.about(name + "." + file.sha256()))
                        .orElse(refusal));
            }
            throw refusal;
        }
    }

    private static List<Drawn> draw(List<FileResult<Undrawn>> cards, Set<FileType<?>> shownTogether) {
        return cards.stream()
                .map(item -> item.result() == null
                        ? new Drawn(item.name(), "", "", item.error())
                        : new Drawn(
                                item.name(),
                                shownTogether.contains(item.result().type())
                                        ? ""
                                        : item.result()
                                                .card()
                                                .draw(item.name(), cards.size())
                                                .render(),
                                item.result().file(),
                                null))
                .toList();
    }
}

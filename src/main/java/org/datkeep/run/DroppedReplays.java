package org.datkeep.run;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.datkeep.format.replay.integrity.Check;
import org.datkeep.run.board.Podium;
import org.datkeep.run.model.Origin;
import org.datkeep.run.player.Claims;
import org.datkeep.run.practice.Attempt;
import org.datkeep.run.practice.Draft;
import org.datkeep.run.practice.Options;
import org.datkeep.run.practice.Outlook;
import org.datkeep.run.practice.Practice;
import org.datkeep.run.practice.PracticeTable;
import org.datkeep.run.practice.Records;
import org.datkeep.run.report.PathPicture;
import org.datkeep.run.report.ReplayReport;
import org.datkeep.run.report.ReplayType;
import org.datkeep.run.telemetry.ReplayDetail;
import org.datkeep.run.telemetry.ShownReplay;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.drop.DropTarget;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.form.Form;
import org.jspecify.annotations.Nullable;

/** Shows replays in the drop zone. One that was dropped by itself gets a card, and several get a table for each board. */
@ApplicationScoped
class DroppedReplays implements DropTarget {
    private static final String PLAYER_SECRET = "playerSecret";
    /** In this field a page sends back the summaries of earlier attempts, in place of their files. */
    private static final String KNOWN = "known";
    /** This field asks for the table, with no card, whatever files come with it. */
    private static final String TABLE = "table";
    /** An attempt that comes as a summary takes as much memory as a file in a list does. */
    private static final int BYTES_IN_A_LIST = 24 << 10;

    /** Holds what a card shows beyond its attempt's row. */
    public record CheckedReplay(Attempt attempt, ReplayReport replay, PathPicture picture, ReplayDetail detail) {}

    @CheckedTemplate(basePath = "run")
    private static final class Templates {
        static native TemplateInstance checkedReplay(
                CheckedReplay it, PracticeTable table, PracticeTable.Row row, DropForm sender, String tables);

        static native TemplateInstance practice(
                List<PracticeTable> tables, DropForm sender, boolean underCard, boolean asksWhoRode, long ticked);

        static native TemplateInstance submittedRun(RunView run, boolean podium);
    }

    private final Previews previews;
    private final RunLifeCycle runs;
    private final RunViews views;
    private final Tracks tracks;
    private final Practice practice;
    private final Claims claims;
    private final Podium podium;

    DroppedReplays(
            Previews previews,
            RunLifeCycle runs,
            RunViews views,
            Tracks tracks,
            Practice practice,
            Claims claims,
            Podium podium) {
        this.podium = podium;
        this.claims = claims;
        this.practice = practice;
        this.previews = previews;
        this.runs = runs;
        this.views = views;
        this.tracks = tracks;
    }

    @Override
    public ReplayType type() {
        return ReplayType.REPLAY;
    }

    @Override
    public ReplayReport inspect(ReceivedFile file) {
        return ReplayReport.of(file.as(type()), tracks.all());
    }

    @Override
    public Check check(Upload upload, List<SecretLink> links) {
        Set<String> playerSecrets = new TreeSet<>(upload.form().values(PLAYER_SECRET));
        links.stream()
                .filter(link -> link.kind().equals("player"))
                .forEach(link ->
                        playerSecrets.add(link.url().substring(link.url().lastIndexOf('/') + 1)));
        return new Replays(upload, new DropForm(upload.form(), playerSecrets, claims.namesOf(playerSecrets)));
    }

    /** The card reads the run again, since a later file of the form may have overtaken it. */
    @Override
    public Published publish(ReceivedFile file, Form form) {
        DropForm sender = new DropForm(form, Set.copyOf(form.values(PLAYER_SECRET)), List.of());
        Submitted sent = runs.submit(
                file, sender.originOf(file.sha256(), file.as(type()).header().player()));
        RunView run = sent.run();
        String url = sent.manageUrl();
        return new Published(
                () -> Templates.submittedRun(views.get(run.id()), podium.hasQueued(run.id())),
                url == null ? null : new SecretLink("run", run.label(), url, file.sha256()));
    }

    private final class Replays implements Check {
        private final Upload upload;
        private final Form form;
        private final DropForm sender;
        private final Records records;
        private final Map<String, Attempt> attempts = new LinkedHashMap<>();
        /** Most of an evening's attempts have the same facts and options, so they are judged once. */
        private final Map<List<?>, Outlook> outlooks = new HashMap<>();

        private int files;
        /** Only a lone replay gets a card, so only the first one's details are worked out. */
        private @Nullable CheckedReplay first;

        Replays(Upload upload, DropForm sender) {
            this.upload = upload;
            this.form = upload.form();
            this.sender = sender;
            this.records = practice.records(upload.memory());
        }

        @Override
        public void add(String name, ReceivedFile file) {
            ReplayReport report = inspect(file);
            ShownReplay subject = ShownReplay.dropped(file.as(type()), file.name(), tracks.all());
            Attempt attempt = Attempt.of(file, report, subject, records);
            if (first == null) {
                PathPicture picture =
                        PathPicture.of(subject.replay(), subject.card().track());
                first = new CheckedReplay(attempt, report, picture, ReplayDetail.of(subject));
            }
            attempts.putIfAbsent(file.sha256(), attempt);
            files++;
        }

        @Override
        public boolean recalls(String sha256) {
            return attempts.containsKey(sha256);
        }

        /** A drop of other games' files is shown without the earlier attempts, so that its Publish sends none of them. */
        @Override
        public Optional<Section> draw(int allFiles) {
            boolean asTable = form.flag(TABLE);
            if (first == null && (form.values(KNOWN).isEmpty() || !(asTable || DropTarget.isSentBack(form)))) {
                return Optional.empty();
            }
            addEarlier(new TreeSet<>(form.values(KNOWN)));
            CheckedReplay card = allFiles == 1 && !asTable ? first : null;
            List<PracticeTable> tables = practice.tables(attempts.values().stream()
                    .map(attempt ->
                            draft(attempt, card != null && card.attempt().equals(attempt)))
                    .toList());
            List<PracticeTable.Row> publishable = tables.stream()
                    .flatMap(table -> table.rows().stream())
                    .filter(PracticeTable.Row::publishable)
                    .toList();
            long faulty = publishable.stream()
                    .filter(row -> row.outlook().status() == null)
                    .count();
            return Optional.of(new Section(page(card, tables, publishable), files, publishable.size(), (int) faulty));
        }

        /** The page asks "Who rode?" once: on the card if that replay needs it, and otherwise above the tables. */
        private TemplateInstance page(
                @Nullable CheckedReplay card, List<PracticeTable> tables, List<PracticeTable.Row> publishable) {
            List<PracticeTable.Row> unnamed = publishable.stream()
                    .filter(row -> row.attempt().asksWhoRode())
                    .toList();
            TemplateInstance all = Templates.practice(
                    card != null && attempts.size() == 1 ? List.of() : tables,
                    sender,
                    card != null,
                    !unnamed.isEmpty() && unnamed.stream().noneMatch(PracticeTable.Row::onCard),
                    publishable.stream().filter(PracticeTable.Row::ticked).count());
            for (PracticeTable table : tables) {
                for (PracticeTable.Row row : table.rows()) {
                    if (card != null && row.onCard()) {
                        return Templates.checkedReplay(card, table, row, sender, all.render());
                    }
                }
            }
            return all;
        }

        private Draft draft(Attempt attempt, boolean onCard) {
            Options options = Options.of(form, attempt, ticked(attempt.sha256()));
            String why = null;
            if (attempt.finished()) {
                try {
                    Origin origin =
                            sender.originOf(attempt.sha256(), attempt.facts().player());
                    Outlook byItself = outlooks.computeIfAbsent(
                            List.of(attempt.facts(), origin), same -> previews.byItself(attempt, origin));
                    return new Draft(attempt, options, byItself, () -> previews.onItsBoard(attempt, origin), onCard);
                } catch (Refusal refusal) {
                    if (refusal.isTemporary()) {
                        throw refusal;
                    }
                    why = refusal.problem().detail().replaceFirst("^riddenOn", "The day ridden");
                }
            }
            Outlook none = Outlook.unpublishable(attempt, options.category(), why);
            return new Draft(attempt, options, none, () -> none, onCard);
        }

        /** A form that is sent back has every tick. Our script sends only the ticks that the visitor changed. */
        private @Nullable Boolean ticked(String sha256) {
            if (DropTarget.isSentBack(form)) {
                return form.values("publish").contains(sha256);
            }
            return Params.flag("ticked", form.field("ticked." + sha256));
        }

        private void addEarlier(Set<String> summaries) {
            if (summaries.size() > upload.limits().zip().entries()) {
                throw upload.limits().zip().tooManyEntries();
            }
            upload.memory().take((long) BYTES_IN_A_LIST * summaries.size());
            int dropped = attempts.size();
            for (String summary : summaries) {
                practice.read(summary).ifPresent(earlier -> attempts.putIfAbsent(earlier.sha256(), earlier));
            }
            files += attempts.size() - dropped;
        }
    }
}

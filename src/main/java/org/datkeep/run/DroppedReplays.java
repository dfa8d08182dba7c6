package org.datkeep.run;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.datkeep.format.replay.Track;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Origin;
import org.datkeep.run.model.Player;
import org.datkeep.run.model.RunDetails;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.player.Claims;
import org.datkeep.run.practice.Attempt;
import org.datkeep.run.practice.Practice;
import org.datkeep.run.practice.PracticeTable;
import org.datkeep.run.practice.Profile;
import org.datkeep.run.report.PathPicture;
import org.datkeep.run.report.ReplayReport;
import org.datkeep.run.report.ReplayType;
import org.datkeep.run.telemetry.Descent;
import org.datkeep.run.telemetry.ReplayDetail;
import org.datkeep.run.telemetry.ShownReplay;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.text.Params;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.drop.DropTarget;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.form.Form;
import org.jspecify.annotations.Nullable;

/** Replays in the drop zone: one as a card, and several as a practice table for each track. */
@ApplicationScoped
class DroppedReplays implements DropTarget {
    private static final String PLAYER_SECRET = "playerSecret";
    /** In this field a page sends back the summaries of earlier attempts, in place of their files. */
    private static final String KNOWN = "known";
    /** An attempt that comes as a summary takes as much memory as a file in a list does. */
    private static final int BYTES_IN_A_LIST = 24 << 10;

    /** @param choices the tracks that the replay fits */
    public record CheckedReplay(
            Preview preview, Attempt attempt, PathPicture picture, ReplayDetail detail, List<Track> choices) {}

    /**
     * Who the sender is.
     *
     * @param secrets those of their player links, which the form sends again when it publishes
     * @param names those that their player links own
     * @param typed their last answer to "Who rode?", which the browser remembers
     */
    public record Riders(
            Set<String> secrets,
            List<String> names,
            @Nullable String typed) {
        /** The answer to offer for "Who rode?". */
        public @Nullable String only() {
            return typed == null && names.size() == 1 ? names.get(0) : typed;
        }

        public boolean lack(String player) {
            return !names.isEmpty()
                    && !Player.isDefault(player)
                    && names.stream().map(Player::keyOf).noneMatch(Player.keyOf(player)::equals);
        }
    }

    @CheckedTemplate(basePath = "run")
    private static final class Templates {
        static native TemplateInstance checkedReplay(CheckedReplay it, Riders riders);

        static native TemplateInstance practice(List<PracticeTable> tables, Riders riders);

        static native TemplateInstance submittedRun(RunView run);
    }

    private final Previews previews;
    private final RunLifeCycle runs;
    private final RunViews views;
    private final Tracks tracks;
    private final Practice practice;
    private final Claims claims;

    DroppedReplays(
            Previews previews, RunLifeCycle runs, RunViews views, Tracks tracks, Practice practice, Claims claims) {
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
        return new Replays(upload, playerSecrets);
    }

    /** The card reads the run again, since a later file of the form may have overtaken it. */
    @Override
    public Published publish(ReceivedFile file, Form form) {
        Submitted sent = runs.submit(
                file, origin(name -> form.field(name + "." + file.sha256()), Set.copyOf(form.values(PLAYER_SECRET))));
        RunView run = sent.run();
        String url = sent.manageUrl();
        return new Published(
                () -> Templates.submittedRun(views.get(run.id())),
                url == null ? null : new SecretLink("run", run.label(), url, file.sha256()));
    }

    private static Origin origin(Function<String, @Nullable String> field, Set<String> playerSecrets) {
        return new Origin.Upload(RunDetails.from(field), Category.typed(field.apply("category")), playerSecrets, null);
    }

    private static Attempt attempt(ReceivedFile file, Preview preview, ShownReplay subject) {
        Descent descent = new Descent(subject);
        return new Attempt(
                file.name(),
                file.sha256(),
                file.bytes().size() + "." + file.bytes().crc32(),
                preview.player(),
                preview.replay().candidates(),
                preview.status() == null ? subject.track() : preview.track(),
                preview.replay().times(),
                preview.heldAsRecord() ? RunStatus.VERIFIED : preview.status(),
                preview.reason(),
                RunDetails.dayInName(file.name()),
                (int) Math.round(descent.bottom() - descent.top()),
                Profile.of(descent));
    }

    private final class Replays implements Check {
        private final Upload upload;
        private final Form form;
        private final Set<String> playerSecrets;
        private final Map<String, Attempt> attempts = new LinkedHashMap<>();
        private int files;
        /** Only a lone replay gets a card, so only the first one's details are worked out. */
        private @Nullable CheckedReplay first;

        Replays(Upload upload, Set<String> playerSecrets) {
            this.upload = upload;
            this.form = upload.form();
            this.playerSecrets = playerSecrets;
        }

        @Override
        public void add(String name, ReceivedFile file) {
            Preview preview = previews.of(file, origin(field -> null, playerSecrets));
            ShownReplay subject = ShownReplay.dropped(file.as(type()), file.name(), tracks.all());
            Attempt attempt = attempt(file, preview, subject);
            if (first == null) {
                first = new CheckedReplay(
                        previews.placed(preview),
                        attempt,
                        PathPicture.of(subject.replay(), subject.card().track()),
                        ReplayDetail.of(subject),
                        tracks.fitting(preview.replay()));
            }
            attempts.putIfAbsent(file.sha256(), attempt);
            files++;
        }

        @Override
        public Optional<Section> draw(int allFiles) {
            Set<String> known = new TreeSet<>(form.values(KNOWN));
            if (known.isEmpty() && first == null) {
                return Optional.empty();
            }
            Riders riders = new Riders(playerSecrets, claims.namesOf(playerSecrets), Params.given(form.field("rider")));
            if (known.isEmpty() && first != null && allFiles == 1) {
                int publishable = first.preview().publishable() ? 1 : 0;
                return Optional.of(new Section(Templates.checkedReplay(first, riders), 1, publishable));
            }
            addEarlier(known);
            List<PracticeTable> tables = practice.tables(attempts.values(), riders.only());
            int publishable = (int) tables.stream()
                    .flatMap(table -> table.rows().stream())
                    .filter(PracticeTable.Row::publishable)
                    .count();
            return Optional.of(new Section(Templates.practice(tables, riders), files, publishable));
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

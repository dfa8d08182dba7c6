package org.datkeep.run;

import static java.util.Objects.requireNonNull;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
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
import org.jspecify.annotations.Nullable;

/** Replays in the drop zone: one as a card, and several as a practice table for each track. */
@ApplicationScoped
class DroppedReplays implements DropTarget {
    private static final String PLAYER_SECRET = "playerSecret";
    /** What a list takes for each file, which an attempt without its file takes too. */
    private static final int BYTES_IN_A_LIST = 24 << 10;

    /**
     * @param choices the tracks that the replay fits
     *
     */
    public record CheckedReplay(
            Preview preview, Attempt attempt, PathPicture picture, ReplayDetail detail, List<Track> choices) {}

    /**
     * Who the sender is.
     *
     * @param names those that their player links own
     * @param typed their last answer to "Who rode?", which the browser remembers
     */
    public record Riders(List<String> names, @Nullable String typed) {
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

        static native TemplateInstance playerSecrets(Set<String> secrets);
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
    public Batch begin(Upload upload) {
        return new Replays(upload);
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

    private final class Replays implements Batch {
        private final Upload upload;
        private final Map<String, Attempt> attempts = new LinkedHashMap<>();
        private @Nullable CheckedReplay first;
        private int publishable;

        Replays(Upload upload) {
            this.upload = upload;
        }

        /** A card is drawn only for a lone replay, which is then the first. */
        @Override
        public Card check(ReceivedFile file) {
            Preview preview = previews.of(file, origin(name -> null));
            ShownReplay subject = ShownReplay.dropped(file.as(type()), file.name(), tracks.all());
            Attempt attempt = attempt(file, preview, subject);
            attempts.putIfAbsent(file.sha256(), attempt);
            if (first == null) {
                publishable = preview.publishable() ? 1 : 0;
                first = new CheckedReplay(
                        previews.placed(preview),
                        attempt,
                        PathPicture.of(subject.replay(), subject.card().track()),
                        ReplayDetail.of(subject),
                        tracks.fitting(preview.replay()));
            }
            return (name, count) -> Templates.checkedReplay(requireNonNull(first), riders());
        }

        @Override
        public Optional<Overview> overview(int files) {
            int dropped = attempts.size();
            Set<String> known = Set.copyOf(upload.form().values(KNOWN));
            if (known.isEmpty() && (files == 1 || dropped == 0)) {
                return Optional.empty();
            }
            if (known.size() > upload.limits().zip().entries()) {
                throw upload.limits().zip().tooManyEntries();
            }
            upload.memory().take((long) BYTES_IN_A_LIST * known.size());
            known.stream()
                    .sorted()
                    .flatMap(sent -> practice.read(sent).stream())
                    .forEach(earlier -> attempts.putIfAbsent(earlier.sha256(), earlier));
            Riders riders = riders();
            List<PracticeTable> tables = practice.tables(attempts.values(), riders.only());
            publishable = (int) tables.stream()
                    .flatMap(table -> table.rows().stream())
                    .filter(PracticeTable.Row::publishable)
                    .count();
            return Optional.of(new Overview(Templates.practice(tables, riders), attempts.size() - dropped));
        }

        private Riders riders() {
            return new Riders(
                    claims.namesOf(Set.copyOf(upload.form().values(PLAYER_SECRET))),
                    Params.given(upload.form().field("rider")));
        }

        /** Its card reads the run again, since later files of the batch may have overtaken it. */
        @Override
        public Card publish(ReceivedFile file, Consumer<SecretLink> link) {
            Submitted sent = runs.submit(file, origin(name -> upload.form().field(name + "." + file.sha256())));
            RunView run = sent.run();
            if (sent.manageUrl() != null) {
                link.accept(new SecretLink("run", run.label(), "edit or withdraw it", sent.manageUrl(), file.sha256()));
            }
            return (name, count) -> Templates.submittedRun(views.get(run.id()));
        }

        private Origin origin(Function<String, @Nullable String> field) {
            return new Origin.Upload(
                    RunDetails.from(field),
                    Category.typed(field.apply("category")),
                    Set.copyOf(upload.form().values(PLAYER_SECRET)),
                    null);
        }

        @Override
        public int publishable() {
            return publishable;
        }

        @Override
        public Optional<TemplateInstance> controls() {
            return Optional.of(Templates.playerSecrets(Set.copyOf(upload.form().values(PLAYER_SECRET))));
        }
    }
}

package org.datkeep.run.practice;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.datkeep.format.replay.Forest;
import org.datkeep.format.replay.Times;
import org.datkeep.format.replay.causes.Cause.Kind;
import org.datkeep.run.board.BoardRow;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Player;
import org.datkeep.run.report.Finding;
import org.datkeep.run.report.ReplayReport;
import org.datkeep.run.report.ReplayType;
import org.datkeep.run.telemetry.Descent;
import org.datkeep.run.telemetry.ShownReplay;
import org.datkeep.upload.ReceivedFile;
import org.jspecify.annotations.Nullable;

/**
 * Summarises a replay's file for the practice table. The page holds it as JSON, and sends it back in place of the file when
 * the table is drawn again. So it is the sender's word, and decides nothing but what they are shown. It holds nothing that
 * depends on the publishing options, and only its losses depend on the boards.
 *
 * @param key the file's size and CRC-32, by which a browser finds it again, in a zip too
 * @param metres how far downhill it got
 * @param losses has an entry for each record that it could have been filed under when its file was read
 */
@RegisterForReflection(
        targets = {
            Attempt.class,
            Attempt.Facts.class,
            Attempt.Doubt.class,
            Losses.class,
            Losses.Loss.class,
            Kind.class,
            Times.class
        })
public record Attempt(
        String name, String sha256, String key, Facts facts, Times times, int metres, List<Losses> losses) {
    /** This and {@link Losses#MOST} keep a summary within the 16 KiB that a form's field may have. */
    private static final int MOST_TRACKS = 4;

    /** Holds the parts of a {@link ReplayReport} that decide a run's status, wherever its time would put it. */
    public record Facts(
            String player,
            boolean finished,
            @Nullable String track,
            List<String> candidates,
            @Nullable String routeHint,
            int score,
            List<Doubt> doubts) {
        public Facts {
            candidates = List.copyOf(candidates);
            doubts = List.copyOf(doubts);
            if ((requireNonNull(player) + track + routeHint).contains("\0")) {
                throw new IllegalArgumentException("This is no attempt");
            }
        }
    }

    /** Names a check that failed or could not be made. */
    public record Doubt(String code, String title, Finding.Result result) {
        public Doubt {
            Stream.of(code, title, result).forEach(Objects::requireNonNull);
        }
    }

    public Attempt {
        Stream.of(name, key, facts, times).forEach(Objects::requireNonNull);
        losses = List.copyOf(requireNonNullElse(losses, List.of()));
        if (!sha256.matches("[0-9a-f]{64}")
                || losses.size() > MOST_TRACKS * Category.values().length
                || (facts.finished() && times.timeMs() == null)) {
            throw new IllegalArgumentException("This is no attempt");
        }
    }

    public static Attempt of(ReceivedFile file, ReplayReport report, ShownReplay subject, Records records) {
        Descent descent = new Descent(subject);
        List<Doubt> doubts = report.doubts().stream()
                .map(check -> new Doubt(check.code(), check.title(), check.result()))
                .toList();
        return new Attempt(
                file.name(),
                file.sha256(),
                file.bytes().size() + "." + file.bytes().crc32(),
                new Facts(
                        report.player(),
                        report.finished(),
                        report.track(),
                        report.candidates(),
                        report.routeHint(),
                        report.score(),
                        doubts),
                report.times(),
                (int) Math.round(descent.bottom() - descent.top()),
                records.compare(subject.replay(), descent, comparedOn(report.candidates())));
    }

    private static List<String> comparedOn(List<String> candidates) {
        return candidates.stream().limit(MOST_TRACKS).toList();
    }

    /** Tells whether its file would be compared with this track's records. A moderator may file a run under any track. */
    boolean fits(String track) {
        return comparedOn(facts.candidates()).contains(track);
    }

    Optional<Losses> lossesTo(BoardRow record) {
        String id = Losses.idOf(record);
        return losses.stream().filter(some -> some.record().equals(id)).findFirst();
    }

    /** Returns as much of the file's report as judging it needs. */
    public ReplayReport report() {
        List<Finding> checks = facts.doubts().stream()
                .map(doubt -> new Finding(doubt.code(), doubt.title(), doubt.result(), null, 0, "", null, ""))
                .toList();
        return new ReplayReport(
                ReplayType.REPLAY.names().slug(),
                facts.player(),
                facts.track(),
                null,
                facts.score(),
                facts.finished(),
                0,
                times,
                facts.candidates(),
                facts.routeHint(),
                "",
                null,
                List.of(),
                checks);
    }

    public boolean finished() {
        return facts.finished();
    }

    /** Returns the track that its gates or its route point to. */
    public @Nullable String likelyTrack() {
        return Forest.EITHER.equals(facts.track()) ? facts.routeHint() : facts.track();
    }

    /** Unfinished ones come last. */
    int timeMs() {
        return finished() ? requireNonNull(times.timeMs()) : Integer.MAX_VALUE;
    }

    public String shortName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    public boolean asksWhoRode() {
        return Player.isDefault(facts.player());
    }
}

package org.datkeep.run.practice;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.datkeep.format.replay.Forest;
import org.datkeep.format.replay.Times;
import org.datkeep.run.model.Player;
import org.datkeep.run.report.Finding;
import org.datkeep.run.report.ReplayReport;
import org.datkeep.run.report.ReplayType;
import org.datkeep.run.telemetry.Descent;
import org.datkeep.upload.ReceivedFile;
import org.jspecify.annotations.Nullable;

/**
 * Summarises a replay's file for the practice table. The page holds it as JSON, and sends it back in place of the file when
 * the table is drawn again. So it is the sender's word, and decides nothing but what they are shown. It holds nothing that
 * depends on the publishing options or on the boards.
 *
 * @param key the file's size and CRC-32, by which a browser finds it again, in a zip too
 * @param metres how far downhill it got
 */
@RegisterForReflection(targets = {Attempt.class, Attempt.Facts.class, Attempt.Doubt.class, Profile.class, Times.class})
public record Attempt(String name, String sha256, String key, Facts facts, Times times, int metres, Profile profile) {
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
        Stream.of(name, key, facts, times, profile).forEach(Objects::requireNonNull);
        if (!sha256.matches("[0-9a-f]{64}") || (facts.finished() && times.timeMs() == null)) {
            throw new IllegalArgumentException("This is no attempt");
        }
    }

    public static Attempt of(ReceivedFile file, ReplayReport report, Descent descent) {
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
                Profile.of(descent));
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

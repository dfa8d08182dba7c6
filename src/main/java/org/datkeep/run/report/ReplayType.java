package org.datkeep.run.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;
import java.util.stream.Stream;
import org.datkeep.command.Lines;
import org.datkeep.file.StoredFiles;
import org.datkeep.format.binary.Sizes;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayHeader;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.format.replay.Times;
import org.datkeep.format.zip.ZipArchive;
import org.datkeep.text.Display;
import org.datkeep.upload.FileType;
import org.datkeep.upload.UploadEvent;
import org.jspecify.annotations.Nullable;

/** Supreme Snowboarding's replays, for the way in. */
public enum ReplayType implements FileType<Replay> {
    REPLAY;

    /** Tells a client that follows an upload whose replay it is. */
    @RegisterForReflection
    public record Header(String type, String player, int frames, boolean finished) implements UploadEvent {}

    public static Replay stored(StoredFiles files, String sha256) {
        return ReplayParser.parse(files.bytes(sha256));
    }

    @Override
    public Names names() {
        return new Names(
                "replay",
                "a Supreme Snowboarding replay",
                "Supreme Snowboarding replays",
                "Drop it on the home page, or send it to /api/v1/runs.");
    }

    @Override
    public long defaultMaxBytes() {
        return 16L * Sizes.MIB;
    }

    @Override
    public Match detect(byte[] head, long size) {
        return new String(head, ISO_8859_1).startsWith("\5\0\0\0") ? Match.YES : Match.NO;
    }

    /** Four bytes are a weak sign, so the name must agree. */
    @Override
    public boolean isListed(ZipArchive.Entry entry, byte[] head) {
        return detect(head, entry.size()) == Match.YES
                && entry.name().toLowerCase(Locale.ROOT).endsWith(".dat");
    }

    @Override
    public Parser<Replay> parser(Reading reading) {
        ReplayParser parser = new ReplayParser();
        return new Parser<>() {
            @Override
            public void feed(byte[] piece) {
                reading.memory().take(2L * piece.length); // the parser's array doubles as it grows
                boolean hadHeader = parser.header() != null;
                parser.feed(piece);
                ReplayHeader header = parser.header();
                if (!hadHeader && header != null) {
                    reading.events().accept(new Header("header", header.player(), header.frames(), header.finished()));
                }
            }

            @Override
            public Replay finish() {
                return parser.finish();
            }
        };
    }

    /** On the game's own tracks. A site adds its custom ones. */
    @Override
    public ReplayReport report(Replay replay) {
        return ReplayReport.of(replay, GameTracks.ALL);
    }

    @Override
    public String text(Replay replay) {
        return lines(report(replay));
    }

    private static String lines(ReplayReport report) {
        Times times = report.times();
        Lines text = new Lines()
                .add("Kind", "Supreme Snowboarding replay, " + report.frames() + " frames")
                .add("Player", Display.orNameless(report.player()))
                .add("Track", track(report))
                .add("Time", report.finished() ? clock(times.timeMs()) : "unfinished")
                .add("Splits", clock(times.checkpoint1Ms()) + ", " + clock(times.checkpoint2Ms()))
                .add("Score", report.score() + " of " + Scorecard.FULL_SCORE);
        Stream.concat(report.points().stream(), report.checks().stream())
                .filter(Finding::failed)
                .forEach(finding -> text.add("Failed", finding.title() + ": " + finding.detail()));
        return text.toString();
    }

    private static String track(ReplayReport report) {
        String name = report.label() != null ? report.label() : requireNonNullElse(report.trackName(), "unknown");
        return report.routeHint() == null ? name : name + " (the route hints at " + report.routeHint() + ")";
    }

    private static String clock(@Nullable Integer milliseconds) {
        return milliseconds == null ? "none" : Times.clock(milliseconds);
    }
}

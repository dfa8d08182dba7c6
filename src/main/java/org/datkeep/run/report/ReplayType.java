package org.datkeep.run.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;
import org.datkeep.format.binary.Sizes;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayHeader;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.zip.ZipArchive;
import org.datkeep.upload.FileType;
import org.datkeep.upload.UploadEvent;

/** Supreme Snowboarding's replays, for the way in. */
public enum ReplayType implements FileType<Replay> {
    REPLAY;

    /** Tells a client that follows an upload whose replay it is. */
    @RegisterForReflection
    public record Header(String type, String player, int frames, boolean finished) implements UploadEvent {}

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
        return ReplayText.of(report(replay));
    }
}

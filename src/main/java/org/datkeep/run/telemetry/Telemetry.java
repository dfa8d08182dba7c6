package org.datkeep.run.telemetry;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.datkeep.file.StoredFiles;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.causes.Riders;
import org.datkeep.run.report.ReplayType;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunView;
import org.datkeep.run.view.RunViews;
import org.datkeep.text.Refusal;
import org.datkeep.web.Attachment;
import org.datkeep.web.Json;
import org.datkeep.web.MadeFile;
import org.datkeep.web.limit.JobLimit;
import org.datkeep.web.limit.MemoryBudget;

/** Makes a replay's answers. Large ones count against the uploads' memory, since a replay may be 16 MiB. */
@ApplicationScoped
public class Telemetry {
    /** For each frame: twice its bytes, and what is worked out from it. */
    private static final int FRAME_BYTES = 3 * Frames.BYTES;

    /** For each frame: its longest form, a line of JSON, alone, joined and encoded. */
    static final int TEXT_BYTES = 700;

    /** A usual run's page must open however many uploads are in progress. */
    private static final int USUAL_FRAMES = 20_000;

    /** Usual replays are not counted, so only a few may be in memory at once. Each takes milliseconds. */
    private final JobLimit usualTurns = new JobLimit("replays", 4, Integer.MAX_VALUE);

    private final RunViews views;
    private final StoredFiles files;
    private final Tracks tracks;
    private final Json json;
    private final MemoryBudget memory;

    Telemetry(RunViews views, StoredFiles files, Tracks tracks, Json json, MemoryBudget memory) {
        this.memory = memory;
        this.views = views;
        this.files = files;
        this.tracks = tracks;
        this.json = json;
    }

    public <T> T ofRun(RunView run, Function<ShownReplay, T> answer) {
        return run.report().frames() > USUAL_FRAMES
                ? counted(run, FRAME_BYTES, answer)
                : usualTurns.run(() -> counted(run, 0, answer));
    }

    public <T> T ofRun(long id, Function<ShownReplay, T> answer) {
        return ofRun(views.get(id), answer);
    }

    RunComparison compare(long id, long otherId) {
        RunView run = views.get(id);
        RunView other = views.get(otherId);
        if (run.track() == null || !run.track().equals(other.track())) {
            throw Refusal.invalid(
                    "Runs " + id + " and " + otherId + " are not on the same track, so they cannot be compared.");
        }
        return RunComparison.of(
                ofRun(run, RunComparison.Ride::of),
                ofRun(other, RunComparison.Ride::of),
                Riders.named(run.player(), other.player()));
    }

    Attachment textOfRun(long id, Function<ShownReplay, Attachment> text) {
        return counted(views.get(id), FRAME_BYTES + TEXT_BYTES, text);
    }

    private <T> T counted(RunView run, long bytesPerFrame, Function<ShownReplay, T> answer) {
        String sha256 = run.offeredFile();
        memory.take(bytesPerFrame * run.report().frames());
        return answer.apply(ShownReplay.of(run, ReplayType.stored(files, sha256), tracks.all()));
    }

    Attachment csv(ShownReplay subject) {
        return file(subject, "csv", Sample.CSV_HEADER + "\r\n", "\r\n", "\r\n", Sample::csvLine);
    }

    Attachment json(ShownReplay subject) {
        return file(subject, "json", "[\n", ",\n", "\n]\n", json::write);
    }

    private static Attachment file(
            ShownReplay subject,
            String extension,
            String first,
            String between,
            String last,
            Function<Sample, String> line) {
        return new MadeFile(
                subject.fileName(extension),
                Sample.all(subject.replay())
                        .map(line)
                        .collect(Collectors.joining(between, first, last))
                        .getBytes(UTF_8));
    }
}

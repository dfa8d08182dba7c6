package org.datkeep.testing;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.GateKind;
import org.datkeep.format.replay.Identification;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.replay.Scorecard;

/** Ways to fake a run (docs/formats/replay-checks.md). Each corrects the header to match, unless the header is what it fakes. */
public enum Forgery {
    EARLY_FINISH((run, other) -> run.finish -= 100),
    SHAVED_HEADER((run, other) -> {
        run.start++;
        run.finish--;
    }),
    FIFTY_FRAMES_CUT(retimed((run, other) -> Cuts.cut(run, 50))),
    ONE_FRAME_CUT(retimed((run, other) -> Cuts.cut(run, 1))),
    EVERY_100TH_FRAME_DROPPED(retimed((run, other) -> Cuts.dropEvery(run, 100))),
    RESAMPLED_1_PERCENT(retimed((run, other) -> SpeedUps.resample(run, 1.01))),
    RESAMPLED_3_PERCENT(retimed((run, other) -> SpeedUps.resample(run, 1.03))),
    ALL_FLOATS_INTERPOLATED(retimed((run, other) -> SpeedUps.interpolate(run, 1.01))),
    PATH_1_PERCENT(retimed((run, other) -> SpeedUps.pathAlone(run, 1.01))),
    PATH_A_FIFTH_PERCENT(retimed((run, other) -> SpeedUps.pathAlone(run, 1.002))),
    SPLICED(retimed(Cuts::splice)),
    SPLICED_SMOOTHLY(retimed(Cuts::spliceSmoothly)),
    RENAMED_WITH_PADDING_NOISE(renamed(run -> {
        Random random = new Random(1);
        run.frames.forEach(frame -> frame[ReplayFile.PADDING] = (byte) random.nextInt());
    })),
    RENAMED_WITH_POSITION_NOISE(renamed(run -> addNoise(run, 0))),
    RENAMED(renamed(run -> {})),
    RENAMED_WITH_NEW_PADDING(renamed(run -> run.frames.forEach(frame -> frame[ReplayFile.PADDING]++))),
    RENAMED_WITH_NOISE_AFTER_COUNTDOWN(renamed(run -> addNoise(run, Ride.COUNTDOWN))),
    FASTER_ON_STEADY_GROUND(retimed((run, other) -> SpeedUps.onSteadyGround(run, 1.03)));

    @SuppressWarnings("ImmutableEnumChecker") // the lambdas hold no state
    private final BiConsumer<ReplayFile, ReplayFile> change;

    Forgery(BiConsumer<ReplayFile, ReplayFile> change) {
        this.change = change;
    }

    /** @param other a different run on the same track, which only the splices use */
    public byte[] of(byte[] source, byte[] other) {
        ReplayFile run = ReplayFile.of(source);
        change.accept(run, ReplayFile.of(other));
        return run.bytes();
    }

    public byte[] of(byte[] source) {
        if (this == SPLICED || this == SPLICED_SMOOTHLY) {
            throw new IllegalArgumentException("A splice needs two runs");
        }
        return of(source, source);
    }

    /** Three real runs from each track. */
    public static List<Source> realSources() {
        Map<String, List<String>> byTrack = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        for (Map<String, String> row : Corpus.table("replays/expected.tsv")) {
            if (!row.get("time_ms").isEmpty() && seen.add(row.get("sha256"))) {
                byTrack.computeIfAbsent(row.get("track") + row.get("forest_route"), track -> new ArrayList<>())
                        .add("replays/" + row.get("file"));
            }
        }
        return byTrack.values().stream()
                .flatMap(files -> IntStream.range(0, 3).mapToObj(i -> new Source(files.get(i), files.get((i + 1) % 3))))
                .toList();
    }

    /** Two files of the corpus: the run to forge, and one to splice it with. */
    public record Source(String file, String otherFile) {
        public byte[] bytes() {
            return Corpus.bytes(file);
        }

        public byte[] forged(Forgery forgery) {
            return forgery.of(bytes(), Corpus.bytes(otherFile));
        }
    }

    private static BiConsumer<ReplayFile, ReplayFile> retimed(BiConsumer<ReplayFile, ReplayFile> change) {
        return change.andThen((run, other) -> correctHeader(run));
    }

    /** Sets the header's times to those that the game would have logged for the path. */
    public static void correctHeader(ReplayFile run) {
        run.start = run.checkpoint1 = run.finish = 0;
        Scorecard card = Identification.of(ReplayParser.parse(run.bytes()), GameTracks.ALL)
                .best();
        run.start = card.crossing(GateKind.START).orElseThrow().frame();
        run.checkpoint1 = card.crossing(GateKind.CHECKPOINT_1).orElseThrow().frame() + 1;
        run.finish = card.crossing(GateKind.FINISH).orElseThrow().frame();
    }

    private static BiConsumer<ReplayFile, ReplayFile> renamed(Consumer<ReplayFile> disguise) {
        return (run, other) -> {
            run.name = "Thief".getBytes(StandardCharsets.US_ASCII);
            disguise.accept(run);
        };
    }

    private static void addNoise(ReplayFile run, int from) {
        Random random = new Random(1);
        run.frames.subList(from, run.frames.size()).forEach(frame -> frame[ReplayFile.X] ^= (byte) random.nextInt(2));
    }
}

package org.datkeep.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.MapParser;
import org.datkeep.format.cultures.MapWriter;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.update.MapUpdate;
import org.datkeep.format.cultures.update.UpdateOptions;
import org.datkeep.format.replay.Frames;
import org.datkeep.site.Games;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.LargeMaps;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.datkeep.testing.Zip;
import org.datkeep.upload.Intake;
import org.datkeep.upload.Limits;
import org.datkeep.upload.Upload;
import org.datkeep.upload.UploadReceiver;
import org.datkeep.web.Client;
import org.datkeep.web.limit.MemoryBudget;

/** Takes a usual replay, map and zip, and one ten times as large, through the way in that uploads take. */
final class ScaleBenchmark {
    private static final int ZIPPED = 40;

    private ScaleBenchmark() {}

    static void run() throws Exception {
        Ride ride = Ride.on("alpine-easy");
        byte[] usual = ride.in(70_000).bytes();
        int frames = ReplayFile.of(usual).frames.size();
        compare(
                "Replay",
                200,
                usual,
                ride.in(70_000 + 9 * Frames.MILLISECONDS * frames).bytes());
        compare("Map", 30, map(200), map(632));

        byte[] small = zip(ZIPPED);
        byte[] large = zip(10 * ZIPPED);
        compare("Zip", 3, small, large);
        System.out.printf(
                "Zip: %.1f MB and %.1f MB of heap in use at the last entry%n",
                heapAtEnd(small, ZIPPED), heapAtEnd(large, 10 * ZIPPED));
    }

    private static void compare(String what, int rounds, byte[] small, byte[] large) throws Exception {
        Turns.Result times =
                Turns.compare(rounds, rounds, round -> inspect(small, () -> {}), round -> inspect(large, () -> {}));
        System.out.printf("%s of %,d and of %,d bytes: %s%n", what, small.length, large.length, times);
    }

    private static void inspect(byte[] file, Runnable onEachFile) throws IOException {
        MemoryBudget.Lease memory = new MemoryBudget(Long.MAX_VALUE).lease(Client.SITE);
        try (UploadReceiver receiver = new UploadReceiver(
                Upload.Shape.ONE_FILE, new Intake(Games.TYPES, Limits.DEFAULT, memory, event -> {}))) {
            assertThat(receiver.receive("file", file.length, new ByteArrayInputStream(file))
                            .eachFile(received -> {
                                onEachFile.run();
                                return received.report();
                            }))
                    .allMatch(item -> item.error() == null);
        }
    }

    private static double heapAtEnd(byte[] zip, int entries) throws IOException {
        AtomicInteger left = new AtomicInteger(entries);
        AtomicLong grown = new AtomicLong(-heapInUse());
        inspect(zip, () -> grown.addAndGet(left.decrementAndGet() == 0 ? heapInUse() : 0));
        return grown.get() / 1e6;
    }

    private static long heapInUse() {
        System.gc();
        System.gc(); // for what the first one only queued for cleaning
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static byte[] map(int side) {
        CulturesMap tile = MapParser.parse(Corpus.bytes("maps/real/singleplayer_01_04/map.dat"))
                .map();
        return MapWriter.write(
                MapUpdate.run(LargeMaps.tiled(tile, side), GameTables.inferred(), UpdateOptions.DEFAULT, step -> {})
                        .map());
    }

    private static byte[] zip(int entries) {
        List<byte[]> replays = List.copyOf(Corpus.finishedReplays().values());
        Zip zip = new Zip();
        IntStream.range(0, entries).forEach(n -> zip.add(n + ".dat", replays.get(n % ZIPPED)));
        return zip.bytes();
    }
}

package org.datkeep.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.datkeep.testing.Datkeep;

/** What {@code ./mvnw -Pbench} runs (docs/performance.md). {@code -Dbench=replay,board} picks some. */
public final class Benchmarks {
    static final String JVM_FLAGS = "-XX:+UseSerialGC -Xms32m -Xmx256m";

    private interface Benchmark {
        void run() throws Exception;
    }

    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        // Left unconfigured, the log manager would have the database driver spell out every byte that it sends.
        Logger.getLogger("").setLevel(Level.WARNING);
        System.setProperty(Datkeep.JVM_FLAGS, System.getProperty(Datkeep.JVM_FLAGS, JVM_FLAGS));
        if (arguments.length > 1 && Files.exists(Path.of(arguments[1]))) {
            System.setProperty("native.image.path", arguments[1]);
        }
        Map<String, Benchmark> all = new LinkedHashMap<>();
        all.put("replay", ReplayBenchmark::run);
        all.put("board", BoardBenchmark::run);
        all.put("scale", ScaleBenchmark::run);
        all.put("service", ServiceBenchmark::run);
        all.put("submission", SubmissionBenchmark::run);
        all.put("request", RequestBenchmark::run);
        all.put("practice", PracticeBenchmark::run);
        all.put("bulk", BulkBenchmark::run);
        all.put("standing", StandingBenchmark::run);
        all.put("map", MapBenchmark::run);
        all.put("game", GameBenchmark::run);
        all.put("picture", PictureBenchmark::run);
        all.put("update", UpdateBenchmark::run);
        all.put("baseline", BaselineBenchmark::run);
        all.put("paint", PaintBenchmark::run);

        List<String> wanted =
                arguments[0].equals("all") ? List.copyOf(all.keySet()) : List.of(arguments[0].split(",", -1));
        if (!all.keySet().containsAll(wanted)) {
            System.err.println("Choose from " + all.keySet() + ", and not " + wanted + ".");
            System.exit(2);
        }
        for (String name : wanted) {
            System.out.println("== " + name);
            all.get(name).run();
        }
    }
}

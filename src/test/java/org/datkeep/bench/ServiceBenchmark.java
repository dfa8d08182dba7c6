package org.datkeep.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.testing.AtOnce;
import org.datkeep.testing.Datkeep;
import org.datkeep.testing.Ride;

/** Start-up time, memory and submissions a second, with the embedded PostgreSQL. Memory is read from Linux's /proc. */
final class ServiceBenchmark {
    private static final int CLIENTS = 4;
    private static final int RIDES = 200;

    private ServiceBenchmark() {}

    static void run() throws IOException {
        Path folder = Files.createTempDirectory("datkeep-bench");
        try {
            start(folder, "First start").close();
            try (Datkeep service = start(folder, "Later start")) {
                memory(service, "Idle");
                submit(service, 0, "while warming up");
                submit(service, RIDES, "once warm");
                memory(service, "After the submissions");
            }
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private static Datkeep start(Path folder, String what) throws IOException {
        long began = System.nanoTime();
        Datkeep service = Datkeep.serveRides(folder, Map.of("DATKEEP_RATE_LIMIT_ENABLED", "false"));
        System.out.printf("%s: %.1f s%n", what, (System.nanoTime() - began) / 1e9);
        return service;
    }

    private static void submit(Datkeep service, int first, String when) {
        Queue<byte[]> rides = IntStream.range(first, first + RIDES)
                .mapToObj(n -> Ride.on(GameTracks.ALL.get(n % 9).slug())
                        .by("Rider " + n)
                        .in(80_000 + 10 * n)
                        .bytes())
                .collect(Collectors.toCollection(ConcurrentLinkedQueue::new));
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        URI runs = URI.create("http://127.0.0.1:" + service.port() + "/api/v1/runs");
        long began = System.nanoTime();
        AtOnce.run(CLIENTS, number -> {
            for (byte[] ride = rides.poll(); ride != null; ride = rides.poll()) {
                HttpRequest request = HttpRequest.newBuilder(runs)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(ride))
                        .build();
                assertThat(client.sendAsync(request, HttpResponse.BodyHandlers.discarding())
                                .join()
                                .statusCode())
                        .isEqualTo(201);
            }
            return number;
        });
        System.out.printf("%.1f submissions a second %s%n", RIDES * 1e9 / (System.nanoTime() - began), when);
    }

    private static void memory(Datkeep service, String when) throws IOException {
        long pid = Long.parseLong(Files.readAllLines(service.dataFolder().resolve("postgres/postmaster.pid"))
                .get(0));
        ProcessHandle postgres = ProcessHandle.of(pid).orElseThrow();
        long database = Stream.concat(Stream.of(postgres), postgres.descendants())
                .mapToLong(process -> kilobytes(process.pid()))
                .sum();
        System.out.printf(
                "%s: %d MiB in the service, %d MiB in PostgreSQL%n",
                when, kilobytes(service.pid()) / 1024, database / 1024);
    }

    /** Resident, with shared pages divided between those that share them. */
    private static long kilobytes(long pid) {
        try (Stream<String> lines = Files.lines(Path.of("/proc/" + pid + "/smaps_rollup"))) {
            return lines.filter(line -> line.startsWith("Pss:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

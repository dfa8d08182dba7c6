package org.datkeep.durability;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.datkeep.database.EmbeddedDatabase;
import org.datkeep.format.cultures.MapWriter;
import org.datkeep.format.cultures.archive.Archive;
import org.datkeep.testing.AtOnce;
import org.datkeep.testing.Datkeep;
import org.datkeep.testing.LargeMaps;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SamplePictures;
import org.datkeep.testing.Visitor;
import org.datkeep.testing.Visitor.Reply;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each load comes from one address, under the default limits and with a heap of 256 MB, while another address reads and
 * uploads. How much longer that takes is printed and not asserted, since it depends on what else the machine does.
 */
class OneAddressSoak {
    private static final byte[] TINY = SampleMaps.bytes("syn-tiny-24x18.dat");
    private static final Duration LEAST = Duration.ofSeconds(4);
    private static final AtomicInteger NUMBERS = new AtomicInteger();
    private static final AtomicInteger ADDRESSES = new AtomicInteger(1);

    @TempDir
    static Path folder;

    private static Datkeep service;
    private static byte[] largest;
    private static String run;
    private static String map;

    private String name;

    /** Medians, in milliseconds. */
    private record Latency(double reading, double uploading) {}

    @BeforeAll
    static void start() throws IOException {
        assumeTrue(Visitor.canChooseAddress());
        service = Datkeep.serveRides(folder, Map.of("_JAVA_OPTIONS", "-Xmx256m -XX:+ExitOnOutOfMemoryError"));
        largest = MapWriter.write(LargeMaps.hills(1024));
        Visitor owner = someone();
        run = owner.post("/api/v1/runs", Ride.on("alpine-easy").by("Ann").bytes())
                .headers("Location")
                .get(0);
        map = owner.post("/api/v1/maps", MapWriter.write(LargeMaps.hills(400)))
                .headers("Location")
                .get(0);
        assertThat(owner.get(map + "/preview.png?size=full").status()).isEqualTo(200);
        visitWhile(LEAST, CompletableFuture.completedFuture(null)); // warms up
    }

    @BeforeEach
    void name(TestInfo test) {
        name = test.getTestMethod().orElseThrow().getName();
    }

    @AfterAll
    static void stop() {
        if (service != null) {
            service.close();
            // A service that ran out of memory has left its database running.
            if (EmbeddedDatabase.running(service.dataFolder()).isPresent()) {
                EmbeddedDatabase.start(service.dataFolder()).close();
            }
        }
    }

    @Test
    void unreadReplays() throws IOException {
        holding(1400, pest -> pest.hold(pest.head("GET " + run + "/file")));
    }

    @Test
    void unreadPictures() throws IOException {
        holding(159, pest -> pest.hold(pest.head("GET " + map + "/preview.png?size=full")));
    }

    /** Each answer is read to its end, and its connection then stays open. */
    @Test
    void idleConnectionsAfterLargeAnswers() throws IOException {
        holding(250, pest -> {
            Socket socket = pest.hold(pest.head("GET " + run + "/telemetry.json"));
            try {
                socket.setReceiveBufferSize(1 << 20);
                String start = new String(socket.getInputStream().readNBytes(2000), ISO_8859_1);
                long length = Long.parseLong(start.replaceFirst("(?is).*?content-length: (\\d+).*", "$1"));
                socket.getInputStream().skipNBytes(length - (start.length() - start.indexOf("\r\n\r\n") - 4));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return socket;
        });
    }

    @Test
    void waitingRequestsWithLongHeadersThatAreClosedUnanswered() throws IOException {
        AtomicInteger count = new AtomicInteger();
        holding(10_000, pest -> {
            if (count.incrementAndGet() <= 24) {
                return pest.hold(pest.head("POST /api/v1/inspect", "Content-Length: 9000000"));
            }
            try (Socket socket = pest.hold(pest.head("GET /", "X-Padding: " + "x".repeat(18_000)))) {
                return socket;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Test
    void streamsThatAreSentABody() throws IOException {
        byte[] chunks = ("10000\r\n" + "x".repeat(1 << 16) + "\r\n").repeat(32).getBytes(ISO_8859_1);
        holding(100, pest -> pest.hold(pest.head("GET /api/v1/events/stream", "Transfer-Encoding: chunked"), chunks));
    }

    @Test
    void aFormOfZipsThatListMostlyFolders() throws IOException {
        Zip zip = new Zip().add("map.c2m", TINY);
        IntStream.range(1, 2000).forEach(i -> zip.add(i + "/", new byte[0]));
        String part = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.zip\"\r\n\r\n"
                + new String(zip.bytes(), ISO_8859_1) + "\r\n";
        byte[] form = (part.repeat(400) + "--b--\r\n").getBytes(ISO_8859_1);
        atOnce(1, pest -> i -> pest.send("POST /check", form, "Content-Type: multipart/form-data; boundary=b"));
    }

    @Test
    void pipelining() throws IOException {
        holding(1, pest -> pest.hold(pest.head("GET /q/openapi").repeat(1000)));
    }

    @Test
    void pipeliningOnEveryConnection() throws IOException {
        holding(256, pest -> pest.hold(pest.head("GET /q/openapi").repeat(5000)));
    }

    @Test
    void halfSentHeads() throws IOException {
        holding(1500, pest -> pest.hold("GET / HTTP/1.1\r\nHost: loc"));
    }

    @Test
    void headsOfShortLines() throws IOException {
        holding(256, pest -> pest.hold("GET / HTTP/1.1\r\n" + "a:b\r\n".repeat(6000)));
    }

    /** The first two never end, so the rest wait for their turn. */
    @Test
    void bodiesThatWait() throws IOException {
        AtomicInteger count = new AtomicInteger();
        holding(
                256,
                pest -> count.incrementAndGet() <= 2
                        ? pest.hold(pest.head("POST /admin/login", "Content-Length: 100"))
                        : pest.hold(pest.head("POST /api/v1/inspect", "Content-Length: 9000000"), new byte[1 << 20]));
    }

    @Test
    void slowUploadsOfLargeMaps() throws IOException {
        holding(
                10,
                pest -> pest.hold(
                        pest.head("POST /api/v1/maps", "Content-Length: " + largest.length),
                        Arrays.copyOf(largest, 200_000)));
    }

    @Test
    void scriptsOfShortLines() throws IOException {
        byte[] zip = Zip.of(Map.of("map.dat", TINY, "map.ini", ("[a]\n" + "b\n".repeat(499_000)).getBytes(UTF_8)));
        atOnce(12, pest -> i -> pest.post("/api/v1/inspect", zip));
    }

    @Test
    void aZipOfWordyMaps() throws IOException {
        Zip maps = new Zip();
        IntStream.range(0, 500).forEach(i -> maps.add(i + ".c2m", wordy("x")));
        byte[] zip = maps.bytes();
        atOnce(1, pest -> i -> pest.post("/api/v1/inspect", zip));
    }

    @Test
    void listsAndSearchesOfWordyMaps() throws IOException {
        List<byte[]> files = IntStream.range(0, 29)
                .mapToObj(i -> Zip.of(Map.of("a.c2m", wordy("\uFDFA"), "b.c2m", wordy("\uFDFA"))))
                .toList();
        List<String> links = new ArrayList<>();
        Visitor publisher = someone();
        under(Duration.ZERO, () -> {
            files.forEach(file -> links.addAll(published(publisher.post("/api/v1/maps", file))));
            return links.size() + " published";
        });
        name = "listsOfWordyMaps";
        atOnce(24, pest -> i -> pest.get(i % 2 == 0 ? "/maps" : "/api/v1/maps?limit=200"));
        name = "longSearches";
        atOnce(24, pest -> i -> pest.get("/api/v1/maps?q=" + words(i % 2 == 0 ? 990 : 20)));
        // They would slow the list for the other loads.
        links.forEach(link -> someone().send("DELETE /api/v1" + link, new byte[0]));
    }

    private static List<String> published(Reply zip) {
        return Pattern.compile("\"manageUrl\":\"([^\"]+)")
                .matcher(zip.text())
                .results()
                .map(link -> link.group(1))
                .toList();
    }

    private static String words(int count) {
        return IntStream.range(0, count).mapToObj(i -> Integer.toString(i, 36)).collect(Collectors.joining("+"));
    }

    /** With 63 languages, each with a description of 2,000 letters. */
    private static byte[] wordy(String letter) {
        byte[] strings = ("[text]\nstring \"Map " + NUMBERS.incrementAndGet() + "\"\nstring \"" + letter.repeat(2000)
                        + "\"\n")
                .getBytes(UTF_8);
        Archive archive = Archive.around(TINY, 24, 18);
        for (int language = 0; language < 63; language++) {
            archive = archive.with("currentusermap/text/x" + language + "/strings.ini", strings);
        }
        return archive.bytes();
    }

    @Test
    void revisionsOfZeros() throws IOException {
        byte[] zeros = new byte[15 << 20];
        revisions(29, Zip.of(Map.of("a", zeros, "b", zeros)));
    }

    @Test
    void revisionsOfALargeMap() throws IOException {
        revisions(24, someone().get(map + "/file").body());
    }

    private void revisions(int count, byte[] file) throws IOException {
        String link = someone().post("/api/v1/maps", smallMap()).json().getString("manageUrl");
        atOnce(count, pest -> i -> pest.post("/api/v1" + link + "/revisions", file));
    }

    @Test
    void vertices() throws IOException {
        atOnce(60, pest -> i -> pest.get(map + "/vertex?x=1&y=" + i));
    }

    @Test
    void previewsOfPaintings() throws IOException {
        byte[] island = SamplePictures.island();
        atOnce(24, pest -> i -> pest.post("/api/v1/map-tools/preview?width=200&height=200&seed=" + i, island));
        name = "previewsOfLargePaintings";
        atOnce(6, pest -> i -> pest.post("/api/v1/map-tools/preview?width=632&height=632&seed=" + i, island));
        name = "previewsOfRepaintings";
        atOnce(12, pest -> i -> pest.post("/api/v1/map-tools/preview?map=" + map.replaceFirst(".*/", ""), island));
    }

    @Test
    void telemetry() throws IOException {
        atOnce(40, pest -> i -> pest.get(run + "/telemetry.json"));
    }

    @Test
    void aZipOfManyMaps() throws IOException {
        Zip maps = new Zip();
        IntStream.range(0, 400).forEach(i -> maps.add(i + ".c2m", smallMap()));
        byte[] zip = maps.bytes();
        under(Duration.ZERO, () -> {
            List<String> links = published(someone().post("/api/v1/maps", zip));
            assertThat(links).hasSize(300);
            return links.size() + " published";
        });
    }

    private static byte[] smallMap() {
        byte[] strings = ("[text]\nstring \"Map " + NUMBERS.incrementAndGet() + "\"\n").getBytes(UTF_8);
        return Archive.around(TINY, 24, 18)
                .with("currentusermap/text/eng/strings.ini", strings)
                .bytes();
    }

    /** Opens connections, which stay as they are. Afterwards their address must be served again. */
    private void holding(int count, Function<Visitor, Socket> connection) throws IOException {
        Visitor pest = someone();
        try (pest) {
            under(
                    LEAST,
                    () -> IntStream.range(0, count)
                                    .mapToObj(i -> connection.apply(pest))
                                    .toList()
                                    .size() + " opened");
        }
        await().atMost(Duration.ofMinutes(1)).until(() -> pest.get("/").status() == 200);
    }

    /** Sends requests at once, and again for as long as a measurement needs, or until they are refused as too many. */
    private void atOnce(int count, Function<Visitor, IntFunction<Reply>> request) throws IOException {
        IntFunction<Reply> send = request.apply(someone());
        under(Duration.ZERO, () -> {
            Map<Integer, Integer> statuses = new TreeMap<>();
            long end = System.nanoTime() + LEAST.toNanos();
            while (System.nanoTime() < end && !statuses.containsKey(429)) {
                AtOnce.run(count, send).forEach(reply -> statuses.merge(reply.status(), 1, Integer::sum));
            }
            assertThat(statuses).doesNotContainKeys(0, 500);
            return "statuses " + statuses;
        });
    }

    /** @param load returns what came of it, and is measured for that long at least */
    private void under(Duration least, Supplier<String> load) throws IOException {
        Latency usual = visitWhile(LEAST.dividedBy(2), CompletableFuture.completedFuture(null));
        CompletableFuture<String> running = CompletableFuture.supplyAsync(load, task -> new Thread(task).start());
        Latency loaded = visitWhile(least, running);
        System.out.printf(
                "%-28s reading %4.0f ms, %.1f times the usual; uploading %4.0f ms, %.1f times; load average %.1f; %s%n",
                name,
                loaded.reading(),
                loaded.reading() / usual.reading(),
                loaded.uploading(),
                loaded.uploading() / usual.uploading(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage(),
                running.join());
        assertThat(service.log()).doesNotContain("java.lang.OutOfMemoryError", "ERROR");
    }

    /** The visitor keeps within its own 30 uploads a minute by moving on to a new address. */
    private static Latency visitWhile(Duration least, CompletableFuture<?> load) {
        List<Double> reading = new ArrayList<>();
        List<Double> uploading = new ArrayList<>();
        long end = System.nanoTime() + least.toNanos();
        Visitor visitor = someone();
        do {
            Visitor now = visitor;
            byte[] replay = Ride.on("alpine-easy")
                    .by("Rider " + NUMBERS.incrementAndGet())
                    .bytes();
            reading.add(timed(200, () -> now.get("/"))
                    + timed(200, () -> now.get("/maps"))
                    + timed(200, () -> now.get(run + "/file")));
            uploading.add(timed(201, () -> now.post("/api/v1/runs", replay)));
            visitor = uploading.size() % 25 == 0 ? someone() : visitor;
        } while (System.nanoTime() < end || !load.isDone());
        return new Latency(median(reading), median(uploading));
    }

    private static double timed(int status, Supplier<Reply> request) {
        long start = System.nanoTime();
        Reply reply = request.get();
        double milliseconds = (System.nanoTime() - start) / 1e6;
        assertThat(reply.status()).as("%s", reply).isEqualTo(status);
        return milliseconds;
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    /** At a loopback address that has done nothing yet. */
    private static Visitor someone() {
        int number = ADDRESSES.incrementAndGet();
        return Visitor.at(service.port(), "127.0." + number / 250 + "." + (number % 250 + 1));
    }
}

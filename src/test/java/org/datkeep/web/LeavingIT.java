package org.datkeep.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.tngtech.archunit.core.domain.JavaClass;
import io.restassured.path.json.JsonPath;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.datkeep.database.EmbeddedDatabase;
import org.datkeep.database.Jdbc;
import org.datkeep.format.cultures.archive.Archive;
import org.datkeep.testing.Datkeep;
import org.datkeep.testing.Endpoint;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SamplePictures;
import org.datkeep.testing.SaveBuilder;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.Visitor;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Takes every route, and leaves at every stage of a request's life. Afterwards the site must hold nothing, and its log must
 * be quiet. {@code -Dleaving.seed} gives other orders, cuts and moments.
 */
class LeavingIT {
    private static final long SEED = Long.getLong("leaving.seed", 23);
    private static final String API = "/api/v1";
    private static final byte[] NOTHING = new byte[0];
    private static final byte[] REPLAY =
            Ride.on("alpine-easy").by("Ann").in(60_000).bytes();
    private static final byte[] SAVE = SaveBuilder.xd().gci();
    private static final byte[] MAP = SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m");
    private static final byte[] PICTURE = SamplePictures.island();
    /** The request that reads the metrics holds one of each of these. */
    private static final List<String> HELD_BY_THE_READER = List.of("connections", "requests", "open requests", "work");

    @SuppressWarnings("ArrayRecordComponent") // These are never compared.
    private record Request(String line, List<String> headers, byte[] body) {
        byte[] from(Visitor visitor) {
            String head = visitor.head(
                    line,
                    Stream.concat(headers.stream(), Stream.of("Content-Length: " + body.length))
                            .toArray(String[]::new));
            return ByteBuffer.allocate(head.length() + body.length)
                    .put(head.getBytes(ISO_8859_1))
                    .put(body)
                    .array();
        }
    }

    @TempDir
    static Path folder;

    private static EmbeddedDatabase database;
    private static Datkeep service;
    private static String login;
    private static String key;
    private static int addresses;

    private final Random random = new Random(SEED);
    private final Map<String, JsonPath> stored = new HashMap<>();
    private final List<Request> requests = new ArrayList<>();
    private String logBefore;

    @BeforeAll
    static void start() throws IOException {
        database = EmbeddedDatabase.start(folder.resolve("data"));
        Map<String, String> settings = new HashMap<>(Datkeep.using(database.login()));
        // One test makes a statement wait for longer than the site would let it.
        settings.merge(
                "QUARKUS_DATASOURCE_JDBC_URL",
                "options=-c%20statement_timeout=60s&socketTimeout=60",
                (url, more) -> url + (url.contains("?") ? "&" : "?") + more);
        settings.put("DATKEEP_ADMIN_PASSWORD", StaffLogin.PASSWORD);
        settings.put("DATKEEP_METRICS_TOKEN", "token");
        settings.put("DATKEEP_RATE_LIMIT_UPLOADS_PER_MINUTE", "1000");
        service = Datkeep.serveRides(folder, settings);
        login = logIn();
        Visitor admin = someone().with(login);
        key = "Authorization: Bearer "
                + admin.get(admin.form("/admin/keys", "name=Bot&perMinute=10000&scope=submit&scope=moderate")
                                .headers("Location")
                                .get(0))
                        .text()
                        .replaceFirst("(?s).*>(datkeep_[\\w-]+)<.*", "$1");
    }

    @AfterAll
    static void stop() {
        service.close();
        database.close();
    }

    @BeforeEach
    void makeARequestForEveryRoute() throws IOException {
        logBefore = service.log();
        stored.put(
                "run",
                someone()
                        .post(
                                API + "/runs",
                                Ride.on("alpine-easy")
                                        .by("Rider " + addresses)
                                        .in(60_000)
                                        .seed(addresses)
                                        .bytes())
                        .json());
        stored.put("save", someone().post(API + "/saves", SAVE).json());
        byte[] texts = ("[text]\nstring \"Map " + addresses + "\"\n").getBytes(UTF_8);
        stored.put(
                "map",
                someone()
                        .post(
                                API + "/maps",
                                Archive.around(SampleMaps.bytes("syn-tiny-24x18.dat"), 24, 18)
                                        .with("currentusermap/text/eng/strings.ini", texts)
                                        .bytes())
                        .json());
        Endpoint.all().stream()
                .sorted(Comparator.comparing(Endpoint::toString))
                .forEach(route -> requests.add(requestFor(route)));
        Stream.of("GET /q/openapi", "GET /q/health/ready", "GET /nothing")
                .forEach(line -> requests.add(new Request(line, List.of(), NOTHING)));
        Collections.shuffle(requests, random);
        // These would take away what the others work on.
        requests.sort(Comparator.comparing(request -> request.line().matches("DELETE .*|.*/delete")));
        assertThat(requests).hasSizeGreaterThan(150);
    }

    private Request requestFor(Endpoint route) {
        String kind = route.path().contains("map") ? "map" : route.path().contains("saves") ? "save" : "run";
        JsonPath thing = stored.get(kind);
        String path = route.path()
                .replace("/keys/{id}", "/keys/9999") // The first run's id would revoke this test's own key.
                .replace("{id}", thing.getString(route.path().contains("/players/") ? "playerId" : "id"))
                .replace("{other}", thing.getString("id"))
                .replace(
                        "{secret}", String.valueOf(thing.getString("manageUrl")).replaceFirst(".*/", ""))
                .replace("{slug}", "alpine-easy")
                .replace("{tool}", "extract")
                .replace("{account}", "9999")
                .replaceAll("\\{\\w+}", "1");
        List<String> headers = new ArrayList<>(List.of("Accept-Encoding: " + pick("identity", "gzip")));
        if (path.startsWith("/admin")) {
            headers.add(path.equals("/admin/logout") ? logIn() : login);
        } else if (path.contains("/moderation") || random.nextInt(8) == 0) {
            headers.add(key);
        }
        List<String> takes = route.code().getRawParameterTypes().stream()
                .map(JavaClass::getSimpleName)
                .toList();
        byte[] body = NOTHING;
        if (takes.contains("RawBody")) {
            byte[] file = Map.of("map", MAP, "save", SAVE, "run", REPLAY).get(kind);
            body = random.nextBoolean()
                    ? file
                    : new Zip().add("a", file).add("b", file).bytes();
            if (path.matches(".*/map-tools/(paint|preview)")) {
                body = PICTURE;
                path += pick("?width=40", "?map=" + thing.getString("id"));
            }
            headers.add("Accept: " + pick("*/*", "application/x-ndjson"));
            if (random.nextBoolean()) {
                headers.add("Content-Type: multipart/form-data; boundary=between");
                body = ("--between\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a\"\r\n\r\n"
                                + new String(body, ISO_8859_1) + "\r\n--between--\r\n")
                        .getBytes(ISO_8859_1);
            }
        } else if (takes.contains("Form")) {
            headers.add("Content-Type: application/x-www-form-urlencoded");
            body = "reason=Because&note=Hello".getBytes(UTF_8);
        } else if (!route.method().equals("GET")) {
            headers.add("Content-Type: application/json");
            body = (path.endsWith("/edits")
                            ? "{\"playtimeSeconds\":9}"
                            : path.endsWith("/reports") ? "{\"reason\":\"Odd\"}" : "{}")
                    .getBytes(UTF_8);
        }
        return new Request(route.method() + " " + path, headers, body);
    }

    @AfterEach
    void theSiteHoldsNothingAndItsLogIsQuiet() throws IOException {
        await().atMost(Duration.ofSeconds(30)).untilAsserted(() -> {
            Map<String, Double> gauges = gauges();
            HELD_BY_THE_READER.forEach(
                    own -> gauges.computeIfPresent("datkeep_held{of=\"" + own + "\"}", (name, held) -> held - 1));
            assertThat(gauges)
                    .containsKeys(
                            "datkeep_held{of=\"memory\"}",
                            "datkeep_held{of=\"streams\"}",
                            "datkeep_held{of=\"temporary bytes\"}",
                            "datkeep_waiting{for=\"work\"}")
                    .allSatisfy((name, value) ->
                            assertThat(value).as("%s with seed %d", name, SEED).isZero());
            assertThat(service.temporaryFolder()).isDirectoryNotContaining("glob:**datkeep-upload-*");
        });
        assertThat(service.log().substring(logBefore.length())).isEmpty();
    }

    /** Each of the two blockers keeps a slot of its kind: an upload stays open, and a small body is being worked on. */
    @ParameterizedTest
    @CsvSource({"open requests, 24, POST /api/v1/inspect", "work, 2, POST /admin/login"})
    void whileWaitingARequestLeavesItsQueueAtOnce(String queue, int slots, String blocker) throws IOException {
        String waiting = "datkeep_waiting{for=\"" + queue + "\"}";
        for (int from = 0; from < requests.size(); from += 20) {
            try (Visitor visitor = someone()) {
                IntStream.range(0, slots)
                        .forEach(i -> visitor.hold(visitor.head(
                                blocker, "Content-Type: application/x-www-form-urlencoded", "Content-Length: 99")));
                quickly().until(() -> gauges().get("datkeep_held{of=\"" + queue + "\"}") == slots + 1);
                List<Socket> sent = requests.stream()
                        .skip(from)
                        .limit(20)
                        .map(request -> send(visitor, request.from(visitor), 4000))
                        .toList();
                quickly().until(() -> gauges().get(waiting) == sent.size());

                sent.forEach(this::leave);

                quickly().until(() -> gauges().get(waiting) == 0);
            }
        }
    }

    @Test
    void inTheMiddleOfTheBody() {
        for (Request request : requests) {
            Visitor visitor = someone();
            Request withBody =
                    request.body().length > 0 ? request : new Request(request.line(), request.headers(), new byte[99]);
            byte[] bytes = withBody.from(visitor);
            leaveSoon(send(visitor, bytes, bytes.length - 1 - random.nextInt(withBody.body().length)));
        }
    }

    /** Locked tables keep the work from ending until its client has gone. */
    @Test
    void inTheMiddleOfTheWork() throws SQLException {
        try (Connection locker = database.login().connect()) {
            String tables = String.join(
                    ", ",
                    Jdbc.list(
                            locker,
                            "select tablename from pg_tables where schemaname = 'public'",
                            row -> row.getString(1)));
            locker.setAutoCommit(false);
            for (int from = 0; from < requests.size(); from += 8) {
                quickly().ignoreExceptions().until(() -> {
                    locker.rollback();
                    return Jdbc.update(locker, "lock table " + tables + " nowait") == 0;
                });
                List<Socket> sent =
                        requests.stream().skip(from).limit(8).map(this::send).toList();
                pause(60);
                sent.forEach(this::leave);
                pause(10);
                locker.rollback();
            }
        }
    }

    @Test
    void atAnyMomentAfterSending() {
        requests.forEach(request -> leaveSoon(send(request)));
    }

    /** This also shows that the requests are good enough to reach their routes' work. */
    @Test
    void inTheMiddleOfTheAnswer() throws IOException {
        Map<String, Integer> statuses = new TreeMap<>();
        for (Request request : requests) {
            Socket socket = send(request);
            statuses.put(
                    request.line(),
                    Integer.valueOf(new String(socket.getInputStream().readNBytes(12), ISO_8859_1).substring(9)));
            leave(socket);
        }

        assertThat(statuses.remove("POST /admin/login")).isEqualTo(401);
        assertThat(statuses)
                .allSatisfy((line, status) ->
                        assertThat(status).as(line).isLessThan(500).isNotIn(401, 403, 429));
        assertThat(statuses.values().stream().filter(status -> status < 400).count())
                .as("%s", statuses)
                .isGreaterThan(statuses.size() * 6L / 10);
    }

    @Test
    void withRequestsPipelinedBehind() throws IOException {
        List<Request> reads = requests.stream()
                .filter(request -> request.line().startsWith("GET"))
                .toList();
        for (Request request : requests) {
            Visitor visitor = someone();
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            bytes.write(request.from(visitor));
            for (int behind = 1 + random.nextInt(20); behind > 0; behind--) {
                bytes.write(reads.get(random.nextInt(reads.size())).from(visitor));
            }
            leaveSoon(send(visitor, bytes.toByteArray(), bytes.size()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 16, 17, 40})
    void fromAStreamWithAboutAsManyRequestsBehindItAsMayWait(int behind) throws IOException {
        Visitor visitor = someone();
        Socket stream = visitor.hold(visitor.head("GET " + API + "/events/stream")
                + visitor.head("GET /").repeat(behind));

        assertThat(new String(stream.getInputStream().readNBytes(12), ISO_8859_1))
                .isEqualTo("HTTP/1.1 200");
        leave(stream);
    }

    @Test
    void aJsonRequestThatWorksForLongerThanItsBodyMayTakeIsAnswered() throws SQLException {
        try (Connection locker = database.login().connect()) {
            locker.setAutoCommit(false);
            Jdbc.update(locker, "lock table save_version");
            CompletableFuture<Visitor.Reply> edit = CompletableFuture.supplyAsync(() -> someone()
                    .json(
                            "POST " + API + "/saves/" + stored.get("save").get("id") + "/edits",
                            "{\"playtimeSeconds\":9}"));
            pause(23_000);
            assertThat(edit).isNotDone();
            locker.rollback();

            assertThat(edit.join().status()).isEqualTo(201);
        }
    }

    private Socket send(Request request) {
        Visitor visitor = someone();
        return send(visitor, request.from(visitor), Integer.MAX_VALUE);
    }

    private static Socket send(Visitor visitor, byte[] bytes, int most) {
        return visitor.hold("", Arrays.copyOf(bytes, Math.min(most, bytes.length)));
    }

    private void leaveSoon(Socket socket) {
        pause(pick(0, 1, 3, 10, 30));
        leave(socket);
    }

    /** A client may close its connection in order, or reset it. */
    private void leave(Socket socket) {
        try (socket) {
            socket.setSoLinger(random.nextBoolean(), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static void pause(int milliseconds) {
        CompletableFuture.runAsync(() -> {}, CompletableFuture.delayedExecutor(milliseconds, TimeUnit.MILLISECONDS))
                .join();
    }

    private static ConditionFactory quickly() {
        return await().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofSeconds(15));
    }

    private static Map<String, Double> gauges() {
        return Pattern.compile("(?m)^(datkeep_(?:held|waiting|event_streams|upload_memory).*) (\\S+)$")
                .matcher(someone()
                        .with("Authorization: Bearer token")
                        .get("/q/metrics")
                        .text())
                .results()
                .collect(Collectors.toMap(line -> line.group(1), line -> Double.valueOf(line.group(2))));
    }

    private static String logIn() {
        return someone()
                .form("/admin/login", "username=admin&password=" + StaffLogin.PASSWORD)
                .headers("Set-Cookie")
                .stream()
                .map(cookie -> cookie.split(";", -1)[0])
                .collect(Collectors.joining("; ", "Cookie: ", ""));
    }

    private static synchronized Visitor someone() {
        addresses++;
        return Visitor.proxied(service.port(), "198.18." + addresses / 256 % 256 + "." + addresses % 256);
    }
}

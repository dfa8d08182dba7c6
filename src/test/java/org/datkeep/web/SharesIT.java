package org.datkeep.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.datkeep.database.EmbeddedDatabase;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.MapWriter;
import org.datkeep.format.cultures.archive.Archive;
import org.datkeep.testing.AtOnce;
import org.datkeep.testing.Datkeep;
import org.datkeep.testing.PageForm;
import org.datkeep.testing.QuietDisk;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SamplePictures;
import org.datkeep.testing.SaveBuilder;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.Visitor;
import org.datkeep.testing.Visitor.Reply;
import org.datkeep.testing.Zip;
import org.datkeep.text.Secrets;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** What one client may have, and what that leaves to the others. OneAddressSoak has the loads at their full size. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SharesIT {
    private static final int MIB = 1 << 20;
    private static final byte[] NOTHING = new byte[0];
    private static final byte[] SAVE = SaveBuilder.xd().gci();
    private static final byte[] ISLAND = SamplePictures.island();
    private static final String PREVIEW = "/api/v1/map-tools/preview";
    private static final String CLOSE = "Connection: close";
    private static final AtomicInteger NUMBERS = new AtomicInteger();

    @TempDir(factory = QuietDisk.class)
    static Path folder;

    private static Datkeep service;
    private static Visitor admin;

    @BeforeAll
    static void start() throws IOException {
        serve(Map.of(
                "DATKEEP_LIMIT_UPLOAD_MEMORY", "150M",
                "DATKEEP_LIMIT_FREE_SPACE", "1M",
                "DATKEEP_RATE_LIMIT_BYTES_PER_DAY", "60M",
                "DATKEEP_RATE_LIMIT_MESSAGES_PER_MINUTE", "25"));
    }

    private static void serve(Map<String, String> limits) throws IOException {
        Map<String, String> settings = new HashMap<>(limits);
        settings.put("DATKEEP_ADMIN_PASSWORD", StaffLogin.PASSWORD);
        service = Datkeep.serveRides(folder, settings);
        Reply login = logIn(someone(), "admin", StaffLogin.PASSWORD);
        assertThat(login.status()).isEqualTo(303);
        admin = someone()
                .with(login.headers("Set-Cookie").stream()
                        .map(cookie -> cookie.split(";", -1)[0])
                        .collect(Collectors.joining("; ", "Cookie: ", "")));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void halfSentHeadsFillOnlyTheirOwnAddressAndGiveItBack() throws IOException {
        assumeTrue(Visitor.canChooseAddress());
        Visitor greedy = Visitor.at(service.port(), "127.0.0.2");
        try (greedy) {
            IntStream.range(0, 256).forEach(i -> greedy.hold("GET / HTTP/1.1\r\nHost: loc"));

            assertThat(greedy.get("/").status()).isZero();
            assertThat(Visitor.at(service.port(), "127.0.0.3").get("/").status())
                    .isEqualTo(200);
        }
        await().until(() -> greedy.get("/").status() == 200);
    }

    @Test
    void aFewPipelinedRequestsAreAnsweredAndTheRestTurnedAway() {
        Visitor visitor = someone();
        String one = visitor.head("GET /api/v1/players");

        assertThat(visitor.raw(one.repeat(9) + visitor.head("GET /api/v1/players", CLOSE), NOTHING)
                        .text()
                        .split("HTTP/1.1 200", -1))
                .hasSize(10);
        assertThat(visitor.raw(one.repeat(100), NOTHING).text()).contains("At most 16 requests");
    }

    @Test
    void noKindOfRequestKeepsItsTurn() {
        String run = publish(someone(), "runs", replay());
        Visitor visitor = someone();
        String script = visitor.get("/").text().replaceFirst("(?s).*?src=\"(/static/[^\"]+)\".*", "$1");
        for (String request : List.of(
                "GET " + script,
                "HEAD " + script,
                "GET /q/openapi",
                "GET /q/metrics",
                "GET /admin",
                "GET /nothing",
                "HEAD /api/v1/events/stream",
                "HEAD " + run + "/file",
                "GET " + run + "/file",
                "DELETE /api/v1/moderation/runs/1",
                "POST /api/v1/runs")) {
            // More than may be open at once, so the last would wait for ever.
            for (int i = 0; i < 25; i++) {
                assertThat(visitor.send(request, NOTHING).status()).as(request).isBetween(200, 499);
            }
        }
    }

    @Test
    void thirtyPeopleAtOneAddressEachCheckAReplayAndPublishIt() {
        Visitor party = someone();
        List<byte[]> replays = Stream.generate(SharesIT::replay).limit(30).toList();

        assertThat(replays).allMatch(replay -> party.post("/check", replay).status() == 200);
        replays.forEach(replay -> publish(party, "runs", replay));
    }

    @Test
    void slowUploadsOfLargeMapsLeaveMemoryForAnotherAddress() throws IOException {
        byte[] large = MapWriter.write(new CulturesMap(700, 700));
        try (Visitor greedy = someone()) {
            String head = greedy.head("POST /api/v1/inspect", "Content-Length: " + large.length, CLOSE);
            List<Socket> slow = IntStream.range(0, 6)
                    .mapToObj(i -> greedy.hold(head, Arrays.copyOf(large, large.length - 1)))
                    .toList();
            await().until(() -> {
                int refused = 0;
                for (Socket socket : slow) {
                    refused += Math.min(1, socket.getInputStream().available());
                }
                return refused >= 5;
            });

            assertThat(someone().post("/api/v1/inspect", large).status()).isEqualTo(200);

            Reply preview = greedy.post(PREVIEW + "?width=200&height=200", ISLAND);
            assertThat(preview.status()).isEqualTo(503);
            assertThat(preview.text()).contains("Too many of your uploads");
            assertThat(preview.headers("Retry-After")).hasSize(1);
            assertThat(someone().post(PREVIEW + "?width=200&height=200", ISLAND).status())
                    .isEqualTo(200);
        }
    }

    /** Side by side, these would need more than an address's share of the memory. */
    @Test
    void anAddressesPreviewsTakeTurns() {
        Visitor painter = someone();

        assertThat(AtOnce.run(3, i -> painter.post(PREVIEW + "?width=400&height=400", ISLAND)))
                .extracting(Reply::status)
                .containsOnly(200);
    }

    @Test
    void previewsAndUploadsDoNotUseUpEachOthersRate() {
        List<String> uploads = List.of("/api/v1/maps", "/api/v1/map-tools/paint");
        Visitor painter = someone();
        assertThat(useUp(painter, PREVIEW, 120).text()).contains("120 previews of a painting a minute");
        uploads.forEach(route -> useUp(painter, route, 30));

        Visitor uploader = someone();
        uploads.forEach(route -> useUp(uploader, route, 30));
        useUp(uploader, PREVIEW, 120);
    }

    /** Expects exactly so many requests to be let in, and returns the refusal of the next. */
    private static Reply useUp(Visitor visitor, String route, int allowed) {
        assertThat(IntStream.range(0, allowed)
                        .map(i -> visitor.post(route, new byte[1]).status()))
                .containsOnly(422);
        Reply refused = visitor.post(route, new byte[1]);
        assertThat(refused.status()).isEqualTo(429);
        assertThat(refused.headers("Retry-After")).hasSize(1);
        return refused;
    }

    @Test
    void aKeepersHistoryGoesInAtOnceAndThenTheDaysFilesRunOut() {
        Visitor keeper = someone();
        Zip maps = new Zip();
        IntStream.range(0, 154).forEach(i -> maps.add(i + ".c2m", map()));
        Zip replays = new Zip();
        IntStream.range(0, 115).forEach(i -> replays.add(i + ".dat", replay()));
        Zip more = new Zip();
        IntStream.range(0, 32).forEach(i -> more.add(i + ".c2m", map()));

        assertThat(errors(keeper.post("/api/v1/maps", maps.bytes())))
                .hasSize(154)
                .containsOnlyNulls();
        assertThat(errors(keeper.post("/api/v1/runs", replays.bytes())))
                .hasSize(115)
                .containsOnlyNulls();
        assertThat(errors(keeper.post("/api/v1/maps", more.bytes())))
                .filteredOn(error -> error != null)
                .singleElement()
                .asString()
                .contains("One address may store 300 files a day");

        publish(someone(), "maps", map());
        String key = admin.get(admin.form("/admin/keys", "name=Bot&perMinute=100&scope=submit")
                        .headers("Location")
                        .get(0))
                .text()
                .replaceFirst("(?s).*>(datkeep_[\\w-]+)<.*", "$1");
        publish(keeper.with("Authorization: Bearer " + key), "maps", map());
    }

    private static List<Object> errors(Reply zip) {
        return zip.json().getList("items.error");
    }

    @Test
    void editsOfALargeCardTakeLittleRoomAndCardsUseUpTheDaysBytes() throws SQLException {
        Visitor player = someone();
        byte[] card = Arrays.copyOf(SaveBuilder.card(SaveBuilder.colosseum(), SaveBuilder.xd()), 16 * MIB);
        byte[] noise = new byte[15 * MIB];
        new Random(1).nextBytes(noise);
        SaveBuilder.withCardSums(
                ByteBuffer.wrap(card).put(MIB, noise).putChar(0x22, (char) 128).array());
        String save = publish(player, "saves", card);
        String stored = "select sum(length(bytes)) from file_piece";
        long before = Long.parseLong(ask(stored));

        List<String> files = IntStream.range(0, 5)
                .mapToObj(i -> player.json(
                                "POST " + save + "/edits", "{\"index\":0,\"playtimeSeconds\":" + (100 + i) + "}")
                        .json()
                        .getString("fileUrl"))
                .toList();

        assertThat(Long.parseLong(ask(stored)) - before).isLessThan(3_000_000);
        for (int i = 0; i < 5; i++) {
            byte[] edited = player.get(files.get(i)).body();
            assertThat(Arrays.equals(edited, MIB, edited.length, noise, 0, noise.length))
                    .isTrue();
            assertThat(player.post("/api/v1/inspect", edited).json().getFloat("saves[0].playtimeSeconds"))
                    .isEqualTo(100f + i);
        }
        publish(player, "saves", card);
        publish(player, "saves", card);
        assertThat(player.post("/api/v1/saves", card).text()).contains("bytes a day");
    }

    @Test
    void aWiderNetworkHasALargerShareButNotOneForEachOfItsAddresses() {
        assertThat(uploadsUntilRefused("2001:db8:1:1::%x")).isEqualTo(30);
        assertThat(uploadsUntilRefused("2001:db8:2:%x::1")).isEqualTo(60);
        assertThat(uploadsUntilRefused("2001:db8:3:%x00::1")).isEqualTo(90);
    }

    private static long uploadsUntilRefused(String addresses) {
        return IntStream.rangeClosed(1, 100)
                .mapToObj(i -> Visitor.proxied(service.port(), String.format(addresses, i)))
                .takeWhile(visitor -> visitor.post("/api/v1/inspect", NOTHING).status() != 429)
                .count();
    }

    @Test
    void repeatedDownloadsCountOnceAndJunkReportsShutOutNoRealOne() {
        Visitor pest = someone();
        String map = publish(pest, "maps", map());
        List.of(pest, pest, pest, someone()).forEach(visitor -> visitor.get(map + "/file"));
        assertThat(pest.get(map).json().getInt("downloads")).isEqualTo(2);

        for (String thing : List.of(map, publish(pest, "runs", replay()))) {
            Visitor junk = someone();
            String report = "POST " + thing + "/reports";
            IntStream.range(0, 20).forEach(i -> junk.json(report, "{\"reason\":\"Junk " + i + "\"}"));

            assertThat(junk.json(report, "{\"reason\":\"More\"}").status()).isEqualTo(409);
            assertThat(someone().json(report, "{\"reason\":\"Stolen\"}").status())
                    .isEqualTo(204);
        }
    }

    @Test
    void wrongPasswordsFromElsewhereLeaveTheAdminOneTryAndNoNameIsKept() throws SQLException {
        assertThat(logIn(someone(), "admin", "guess").status()).isEqualTo(401);
        // Hashing is slow, so the other 29 are copies.
        ask(
                "insert into login_failure select n, name_hash, at from login_failure, generate_series(1, 29) n returning 1");
        Visitor guesser = someone();
        assertThat(logIn(guesser, "admin", "guess").status()).isEqualTo(401);
        assertThat(logIn(guesser, "admin", "guess").status()).isEqualTo(429);
        assertThat(logIn(someone(), "admin", StaffLogin.PASSWORD).status()).isEqualTo(303);

        logIn(someone(), "my-password", "");
        assertThat(ask("select string_agg(login_failure::text, '') from login_failure")
                        + ask("select query_to_xml('select * from audit_entry', true, false, '')"))
                .doesNotContain("my-password", Secrets.hash("my-password"), "198.18.");
    }

    @Test
    void theDashboardRemovesAllOfOneSenderAndNothingOfAnother() throws SQLException {
        List<String> kept = oneOfEach(someone());
        List<String> removed = oneOfEach(someone());
        String sender = ask("select sender from stored_file order by stored_at desc limit 1");
        assertThat(admin.get("/admin/storage").text()).contains(sender).doesNotContain("198.18.");

        remove(sender);

        assertThat(removed).allMatch(path -> someone().get(path).status() == 404);
        assertThat(kept).allMatch(path -> someone().get(path).status() == 200);
        assertThat(admin.get("/admin/storage").text()).doesNotContain(sender);
    }

    @Test
    void aMapsLinkOutlivesTheRemovalOfItsFirstRevision() throws SQLException {
        String link = someone().post("/api/v1/maps", map()).json().getString("manageUrl");
        String sender = ask("select sender from stored_file order by stored_at desc limit 1");
        assertThat(someone().post("/api/v1" + link + "/revisions", map()).status())
                .isEqualTo(201);

        remove(sender);

        assertThat(someone()
                        .get(link.replaceFirst("(.*)/manage.*", "/api/v1$1/file?revision=1"))
                        .status())
                .isEqualTo(404);
        assertThat(someone().with("Accept: text/html").get(link).status()).isEqualTo(200);
    }

    @Test
    void openingALinkWithoutCookiesStoresOnlySoManyCopiesADay() throws SQLException {
        Visitor pest = someone().with("Accept: text/html");
        String link = pest.post("/api/v1/maps", map()).json().getString("manageUrl");
        long before = Long.parseLong(ask("select count(*) from receipt"));

        assertThat(IntStream.range(0, 310).map(i -> pest.get(link).status())).containsOnly(200);

        assertThat(Long.parseLong(ask("select count(*) from receipt")) - before).isEqualTo(300);
    }

    private static List<String> oneOfEach(Visitor sender) {
        String save = publish(sender, "saves", SAVE);
        String edit = sender.json("POST " + save + "/edits", "{\"index\":0,\"playtimeSeconds\":1}")
                .json()
                .getString("fileUrl");
        return List.of(save, edit, publish(sender, "runs", replay()), publish(sender, "maps", map()));
    }

    @Test
    void theDashboardWarnsOfForwardingHeadersThatAreIgnored() {
        assertThat(admin.get("/admin").text()).doesNotContain("DATKEEP_TRUSTED_PROXIES");
        Visitor.at(service.port(), "127.0.0.1").with("X-Real-IP: 192.0.2.1").get("/");
        assertThat(admin.get("/admin").text()).contains("DATKEEP_TRUSTED_PROXIES");
    }

    @Test
    void aMalformedRequestGetsAnAnswerAndLeavesNothingInTheLog() throws IOException {
        String before = service.log();
        String form = "Content-Type: application/x-www-form-urlencoded";
        String parts = "Content-Type: multipart/form-data; boundary=b";
        String part = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"hush\"\r\n";
        List<String> targets = List.of(
                "GET /",
                "GET /maps",
                "GET /admin/login",
                "GET /api/v1/runs",
                "GET /q/openapi",
                "GET /static/hush.js",
                "POST /admin/login",
                "POST /api/v1/runs/1/reports",
                "POST /api/v1/runs",
                "POST /maps");
        List<String> requests = new ArrayList<>();
        for (String target : targets) {
            for (String tail :
                    List.of("?q=hush%", "?hush%zz=1", "/hush%", "/hush%ff%00", ";hush=%", "?q=hush\u00ff|{", " hush")) {
                requests.add(request(target + tail, "Host: localhost", ""));
            }
            requests.add(request(target + "?" + "hush".repeat(2000), "Host: localhost", ""));
            for (String host : List.of(
                    "X: hush",
                    "Host:",
                    "Host: hush:x",
                    "Host: hush:99999999999",
                    "Host: [hush",
                    "Host: hush/%",
                    "Host: hu sh",
                    "Host: hush%zz")) {
                requests.add(request(target, host, ""));
            }
            for (String header : List.of(
                    "Cookie: hush",
                    "Cookie: =;;\"hush=\"; $Version=x; a=%",
                    "Accept: hush",
                    "Accept: text/html;q=hush",
                    "Accept: /;;=,\"hush",
                    "Accept-Language: ;q=hush",
                    "Accept-Encoding: gzip;q=hush",
                    "Content-Type: hush",
                    "Content-Type: /;hush=\"",
                    "Content-Type: application/json; charset=hush",
                    form + "; charset=hush",
                    "Content-Length: hush",
                    "If-None-Match: \"hush",
                    "Authorization: hush",
                    "Expect: hush",
                    "hush",
                    "X: " + "hush".repeat(6000),
                    "X: hush\r\n".repeat(200) + "X: hush")) {
                requests.add(request(target, "Host: localhost\r\n" + header, target.startsWith("GET") ? "" : "hush"));
            }
            if (target.startsWith("POST")) {
                requests.add(request(target, "Host: localhost\r\n" + form, "username=a&password=hush%"));
                for (String body :
                        List.of("hush", part, part + "Content-Type: a/b; charset=hush\r\n\r\na\r\n--b--\r\n")) {
                    requests.add(request(target, "Host: localhost\r\n" + parts, body));
                }
            }
        }
        requests.addAll(List.of(
                "hush\r\n\r\n",
                request("GET hush", "Host: a", ""),
                request("HUSH /", "Host: a", ""),
                request("OPTIONS *", "Host: a", "")));

        SoftAssertions all = new SoftAssertions();
        for (String request : requests) {
            Reply reply = someone().raw(request, NOTHING);
            all.assertThat(reply.status() >= 200
                            && reply.status() < 500
                            && (reply.body().length > 0 || reply.status() == 303))
                    .as(
                            "%s to %s",
                            reply,
                            request.substring(0, Math.min(140, request.length()))
                                    .replace("\r\n", " | "))
                    .isTrue();
        }
        // These break off in the body, when the answer may be on its way.
        for (String target : targets) {
            Visitor visitor = someone();
            visitor.raw(visitor.head(target, "Transfer-Encoding: chunked", CLOSE), "hush\r\n".getBytes(ISO_8859_1));
        }
        all.assertThat(service.log().substring(before.length())).isEmpty();
        all.assertAll();
    }

    private static String request(String target, String headers, String body) {
        return target + " HTTP/1.1\r\n" + headers + "\r\nX-Forwarded-For: " + address() + "\r\nContent-Length: "
                + body.length() + "\r\n" + CLOSE + "\r\n\r\n" + body;
    }

    /** Last, since it starts the service anew. */
    @Test
    @Order(Integer.MAX_VALUE)
    void underTheFloorUploadsStopUntilASpammerIsRemovedAndAllElseGoesOnAndLimitsCanBeLifted()
            throws IOException, SQLException {
        inflate("key Spammer", 4 * 600);
        // A later file keeps PostgreSQL from cutting the spammer's space off the end of its table.
        inflate("key Honest", 4);
        Visitor owner = someone();
        String save = publish(owner, "saves", SAVE);
        String run = publish(owner, "runs", replay());
        assertThat(service.log()).doesNotContain("ERROR");
        service.close();

        // The margin on each side is for what other programs write and delete meanwhile.
        long floor = folder.toFile().getUsableSpace() + 300 * MIB;
        serve(Map.of("DATKEEP_LIMIT_FREE_SPACE", floor / MIB + "M", "DATKEEP_RATE_LIMIT_ENABLED", "false"));
        Visitor visitor = someone();

        // More than a minute's uploads.
        assertThat(IntStream.range(0, 35)
                        .map(i -> visitor.post("/api/v1/maps", map()).status()))
                .containsOnly(507);
        assertThat(visitor.json("POST " + save + "/edits", "{\"index\":0,\"playtimeSeconds\":1}")
                        .status())
                .isEqualTo(507);
        assertThat(List.of("/", "/maps", run + "/file", run + "/telemetry.json", save))
                .allMatch(path -> visitor.get(path).status() == 200);
        assertThat(admin.get("/admin/storage").status()).isEqualTo(200);
        assertThat(visitor.send("DELETE " + save, NOTHING).status()).isEqualTo(204);

        String size = "select pg_table_size('file_piece')";
        long before = Long.parseLong(ask(size));
        remove("key Spammer");
        publish(visitor, "runs", replay());
        publish(visitor, "maps", map());
        assertThat(Long.parseLong(ask(size))).isBetween(before - MIB, before + MIB / 2);

        if (Visitor.canChooseAddress()) {
            try (Visitor many = Visitor.at(service.port(), "127.0.0.2")) {
                IntStream.range(0, 300).forEach(i -> many.hold("GET"));
                assertThat(many.get("/").status()).isEqualTo(200);
            }
        }
    }

    private static void remove(String sender) {
        PageForm form = PageForm.in(admin.get(PageForm.pageOf(sender)).text(), "Remove for good");
        assertThat(admin.form(form.action(), form.body("reason", "Junk")).status())
                .isEqualTo(303);
    }

    /** Adds 256 KiB to a save for each piece, much faster than uploads would. */
    private static void inflate(String sender, int pieces) throws SQLException {
        publish(someone(), "saves", SAVE);
        ask("""
                with file as (update stored_file set sender = '%s' where stored_at = (select max(stored_at) from stored_file) returning sha256),
                     added as (insert into file_piece (sha256, number, uncompressed)
                               select sha256, n, repeat('x', 262144)::bytea from file, generate_series(10, 9 + %d) n returning 1)
                select count(*) from added""".formatted(sender, pieces));
    }

    private static String address() {
        int number = NUMBERS.incrementAndGet();
        return "198.18." + number / 256 + "." + number % 256;
    }

    /** At an address that has done nothing yet. */
    private static Visitor someone() {
        return Visitor.proxied(service.port(), address());
    }

    private static Reply logIn(Visitor visitor, String name, String password) {
        return visitor.form("/admin/login", "username=" + name + "&password=" + password);
    }

    /** Returns its path in the API. */
    private static String publish(Visitor visitor, String kind, byte[] file) {
        Reply reply = visitor.post("/api/v1/" + kind, file);
        assertThat(reply.status()).as(reply.text()).isEqualTo(201);
        return reply.headers("Location").get(0);
    }

    private static byte[] map() {
        String name = "[text]\nstring \"Map " + NUMBERS.incrementAndGet() + "\"\n";
        return Archive.around(SampleMaps.bytes("syn-tiny-24x18.dat"), 24, 18)
                .with("currentusermap/text/eng/strings.ini", name.getBytes(UTF_8))
                .bytes();
    }

    private static byte[] replay() {
        int number = NUMBERS.incrementAndGet();
        return Ride.on("alpine-easy")
                .by("Rider " + number)
                .in(1000 + 10 * (number % 50))
                .bytes();
    }

    private static String ask(String query) throws SQLException {
        try (Connection database = EmbeddedDatabase.running(service.dataFolder())
                        .orElseThrow()
                        .connect();
                java.sql.Statement sql = database.createStatement();
                java.sql.ResultSet row = sql.executeQuery(query)) {
            row.next();
            return row.getString(1);
        }
    }
}

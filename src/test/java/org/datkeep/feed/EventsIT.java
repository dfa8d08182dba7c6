package org.datkeep.feed;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.RawRequest;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class EventsIT extends ServiceTest {
    private static final String EVENTS = "/api/v1/events";

    private static JsonPath run(String player, int timeMs) {
        return publish(Ride.on("alpine-easy").by(player).in(timeMs));
    }

    private static List<String> texts(String query) {
        return json(EVENTS + query).getList("items.text");
    }

    /** Gives each event's rank, previous best and improvement. */
    private static List<String> placings(String query) {
        return json(EVENTS + query)
                .getList("items.collect { [it.rank, it.previousBest?.timeMs, it.improvementMs].join(' ') }");
    }

    private static String sinceNow() {
        return "?after=" + TestDatabase.number("select max(id) from event");
    }

    private static void withdraw(JsonPath run, boolean withdrawn) {
        edit(run, Map.of("withdrawn", withdrawn)).then().statusCode(200);
    }

    private static Response edit(JsonPath published, Map<String, ?> details) {
        return given().contentType(ContentType.JSON).body(details).patch("/api/v1" + published.getString("manageUrl"));
    }

    @Test
    void aRecordNamesThePreviousHolderAndTheMarginAndEqualOrSlowerRunsSetNone() {
        run("Ann", 80_000);
        run("Bob", 80_000);
        run("Cy", 81_000);
        run("Di", 79_250);

        assertThat(texts(""))
                .containsExactly(
                        "Verified: 1:20.00 by Ann on Alpine Easy. It ranks 1st.",
                        "New record: 1:20.00 by Ann on Alpine Easy.",
                        "Verified: 1:20.00 by Bob on Alpine Easy. It ranks 1st.",
                        "Verified: 1:21.00 by Cy on Alpine Easy. It ranks 3rd.",
                        "Verified: 1:19.25 by Di on Alpine Easy. It ranks 1st.",
                        "New record: 1:19.25 by Di on Alpine Easy, 0.75 s faster than 1:20.00 by Ann.");
        JsonPath record = json(EVENTS + "?type=record.set&order=newest&limit=1");
        assertThat(record.getString("items[0].previous.player")).isEqualTo("Ann");
        assertThat(record.getInt("items[0].marginMs")).isEqualTo(750);
        assertThat(json(record.getString("next")).getString("items[0].run.player"))
                .isEqualTo("Ann");
        assertThat(texts("?track=alpine-hard")).isEmpty();
    }

    @Test
    void aRunIsComparedWithItsPlayersBestOnThatBoardAndLaterRunsLeaveThatAlone() {
        run("Ann", 80_000);
        publish(Ride.on("alpine-hard").by("Bob").in(70_000));
        Moderator.act(run("Bob", 71_000).getInt("id"), "categorise", "category", "tool-assisted");
        withdraw(run("Bob", 72_000), true);
        String since = sinceNow();

        int first = run("Bob", 82_000).getInt("id");
        run("Bob", 83_000);
        run("bob", 82_000);
        run("Bob", 80_500);
        run("Bob", 79_000);
        run("Bob", 78_000);

        assertThat(placings(since))
                .containsExactly(
                        "2 null null",
                        "null 82000 null",
                        "null 82000 0",
                        "2 82000 1500",
                        "1 80500 1500",
                        "1 80500 1500",
                        "1 79000 1000",
                        "1 79000 1000");
        assertThat(json(EVENTS + since).getMap("items[3].previousBest"))
                .isEqualTo(Map.of("id", first, "timeMs", 82_000, "url", "/runs/" + first));
        assertThat(texts(since))
                .map(text -> text.replace(" by Bob on Alpine Easy", ""))
                .containsExactly(
                        "Verified: 1:22.00. It ranks 2nd.",
                        "Verified: 1:23.00. It is slower than a personal best of 1:22.00.",
                        "Verified: 1:22.00. It equals a personal best of 1:22.00.",
                        "Verified: 1:20.50. It ranks 2nd, and improves a personal best of 1:22.00 by 1.50 s.",
                        "Verified: 1:19.00. It ranks 1st, and improves a personal best of 1:20.50 by 1.50 s.",
                        "New record: 1:19.00, 1.00 s faster than 1:20.00 by Ann."
                                + " It improves a personal best of 1:20.50 by 1.50 s.",
                        "Verified: 1:18.00. It ranks 1st, and improves a personal best of 1:19.00 by 1.00 s.",
                        "New record: 1:18.00, 1.00 s faster than 1:19.00 by Bob.");
    }

    @Test
    void aLateApprovalMeetsTheBoardOfItsDayWithItsImports() {
        run("Ann", 80_000);
        int overtaken = run("Bob", 83_000).getInt("id");
        int equalled = run("Bob", 82_000).getInt("id");
        int fastest = run("Bob", 81_000).getInt("id");
        List.of(overtaken, equalled, fastest).forEach(id -> Moderator.act(id, "reopen"));
        int later = run("bob", 82_000).getInt("id");
        TestDatabase.execute("update run set imported = true where id = " + later);
        String since = sinceNow();

        List.of(overtaken, equalled, fastest).forEach(Moderator::approve);

        assertThat(placings(since)).containsExactly("null 82000 null", "2 82000 0", "2 82000 1000");
        assertThat(json(EVENTS + since).getList("items.previousBest.id")).containsExactly(later, later, equalled);
        assertThat(texts(since).get(1)).endsWith(" It ranks 2nd, and equals a personal best of 1:22.00.");
        assertThat(placings("?type=run.removed,record.reverted")).containsOnly("null null null");
    }

    @Test
    void anEventThatWasStoredWithoutARankIsListedAndStreamed() throws IOException {
        run("Ann", 80_000);
        TestDatabase.execute("update event set rank = null");

        assertThat(placings("")).containsExactly("null null null", "null null null");
        try (RawRequest stream = new RawRequest(port(), "GET " + EVENTS + "/stream?after=0")) {
            assertThat(stream.status()).isEqualTo(200);
            assertThat(stream.event("run.verified").getString("text"))
                    .isEqualTo("Verified: 1:20.00 by Ann on Alpine Easy.");
        }
    }

    @Test
    void eachWayOffTheBoardRevertsTheRecord() {
        run("Ann", 80_000);
        JsonPath bob = run("Bob", 79_000);
        String reverted = "No longer the record on Alpine Easy: 1:19.00 by Bob. It is now 1:20.00 by Ann.";

        String since = sinceNow();
        withdraw(bob, true);
        assertThat(texts(since))
                .containsExactly("Removed: 1:19.00 by Bob on Alpine Easy. Its uploader withdrew it.", reverted);

        withdraw(bob, false);
        since = sinceNow();
        Moderator.act(bob.getInt("id"), "reject", "reason", "Spliced.");
        assertThat(texts(since))
                .containsExactly(
                        "Rejected: 1:19.00 by Bob on Alpine Easy. A moderator rejected it: Spliced.", reverted);

        Moderator.approve(bob.getInt("id"));
        since = sinceNow();
        Moderator.act(bob.getInt("id"), "delete");
        assertThat(json(EVENTS + since).getList("items.type")).containsExactly("run.removed", "record.reverted");
        assertThat(given().get(EVENTS).asString()).contains("Ann").doesNotContain("Bob");
    }

    @Test
    void aTieThatIsBackdatedTakesTheRecordOnlyWhenAModeratorConfirmsTheDate() {
        run("Ann", 80_000);
        JsonPath bob = run("Bob", 80_000);
        String since = sinceNow();

        edit(bob, Map.of("riddenOn", "2020-01-01")).then().statusCode(200);
        assertThat(texts(since)).containsExactly("Changed: 1:20.00 by Bob on Alpine Easy.");

        since = sinceNow();
        Moderator.approve(bob.getInt("id"));
        Moderator.act(bob.getInt("id"), "describe", "riddenOn", "");

        assertThat(texts(since))
                .containsExactly(
                        "Changed: 1:20.00 by Bob on Alpine Easy.",
                        "New record: 1:20.00 by Bob on Alpine Easy, ridden before the equal 1:20.00 by Ann.",
                        "Changed: 1:20.00 by Bob on Alpine Easy.",
                        "No longer the record on Alpine Easy: 1:20.00 by Bob. It is now 1:20.00 by Ann.");
    }

    @Test
    void anImportedRunThatComesBackIsAnnouncedAndANewNameReachesEarlierEvents() {
        int id = run("Ann", 80_000).getInt("id");
        TestDatabase.execute("update run set imported = true");
        Moderator.act(id, "reopen");
        String since = sinceNow();

        Moderator.approve(id);
        Moderator.act(id, "assign", "player", "Bea");

        assertThat(json(EVENTS + since).getList("items.type"))
                .containsExactly("run.verified", "record.set", "run.changed");
        assertThat(json(EVENTS).getList("items.run.player")).containsOnly("Bea");
    }

    @Test
    void aRunThatFloodsTheLogCanOnlyBeWithdrawn() {
        JsonPath run = run("Ann", 80_000);
        TestDatabase.execute("insert into event (type, run_id) select 'run.changed', " + run.getInt("id")
                + " from generate_series(1, 30)");

        withdraw(run, true);
        refusal(edit(run, Map.of("withdrawn", false)), 429, "too-fast");
    }

    @Test
    void whatIsPendingRefusedOrRepeatedIsNoPublicNews() {
        byte[] file = Ride.on("alpine-easy").bytes();
        publish(file);
        String since = sinceNow();

        upload(file).post("/api/v1/runs").then().statusCode(200);
        assertThat(publish(ReplayFile.of(file)
                                .with(copy -> copy.name = "Thief".getBytes(UTF_8))
                                .bytes())
                        .getString("status"))
                .isEqualTo("pending");
        upload(Ride.on("alpine-easy").in(70_000).bytes())
                .post("/api/v1/runs?track=forest-easy")
                .then()
                .statusCode(422);

        assertThat(texts(since)).isEmpty();
        assertThat(TestDatabase.number(
                        "select count(*) from event where type = 'run.needs_review' and run_player = 'Thief'"))
                .isOne();
        refusal(given().get(EVENTS + "?type=run.needs_review"), 422, "invalid-request");

        Moderator.act(json("/api/v1/runs?status=pending").getInt("items[0].id"), "reject", "reason", "Stolen.");
        assertThat(texts(since)).containsExactly("Rejected: 1:30.00 on Alpine Easy. A moderator rejected it: Stolen.");
    }

    @Test
    void aMapIsAnnouncedAndLosesItsTitleWhenItIsHidden() throws IOException {
        JsonPath map = upload(Files.readAllBytes(Path.of("samples/tiny-isle.c2m")))
                .post("/api/v1/maps?title=Oops")
                .jsonPath();
        long id = map.getLong("id");
        edit(map, Map.of("title", "Rude"));
        assertThat(texts("?type=map.published")).containsExactly("New map: Rude");

        Moderator.form()
                .formParam("action", "hide")
                .formParam("reason", "Rude.")
                .post("/admin/maps/" + id);
        assertThat(texts("")).containsExactly("New map.");
    }

    @Test
    void noEventOvertakesOneThatHasNotCommittedYet() throws SQLException {
        try (Connection slow = TestDatabase.login().connect();
                Statement sql = slow.createStatement()) {
            slow.setAutoCommit(false);
            sql.execute("select pg_advisory_xact_lock(hashtextextended('events', 0))");
            sql.execute("insert into event (type, map_id, map_title) values ('map.published', 1, 'Late')");
            CompletableFuture<JsonPath> later = CompletableFuture.supplyAsync(() -> run("Ann", 80_000));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> later.isDone()
                            || TestDatabase.number(
                                            "select count(*) from pg_locks where locktype = 'advisory' and not granted")
                                    > 0);

            assertThat(texts("")).isEmpty();
            slow.commit();
            later.join();
        }
        assertThat(texts("")).hasSize(3).startsWith("New map: Late");
    }

    @Test
    void aStreamStartsNowOrResumesFromTheLastEventId() throws IOException {
        run("Ann", 80_000);
        long seen;
        try (RawRequest stream = new RawRequest(port(), "GET " + EVENTS + "/stream")) {
            assertThat(stream.status()).isEqualTo(200);
            run("Bob", 79_000);
            JsonPath event = stream.event("record.set");
            assertThat(event.getString("run.player")).isEqualTo("Bob");
            seen = event.getLong("id");
        }
        publish(Ride.on("alpine-hard").by("Elsewhere"));
        run("Cy", 78_000);
        try (RawRequest stream = new RawRequest(
                port(), "GET " + EVENTS + "/stream?after=0&track=alpine-easy", "Last-Event-ID: " + seen)) {
            assertThat(stream.status()).isEqualTo(200);
            assertThat(stream.event("record.set").getString("run.player")).isEqualTo("Cy");
        }
    }

    @Test
    void aNameStaysTextInAtom() throws Exception {
        publish(Ride.on("alpine-easy").by("<b>&]]>\uFFFF".getBytes(UTF_8)));
        Response answer = given().get("/api/v1/events.atom?type=record.set");
        Document feed =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(answer.asInputStream());

        assertThat(answer.contentType()).startsWith("application/atom+xml");
        assertThat(XPathFactory.newInstance().newXPath().evaluate("/feed/entry/title[@type='text']", feed))
                .isEqualTo("New record: 1:30.00 by <b>&]]>\uFFFD on Alpine Easy.");
        assertThat(XPathFactory.newInstance().newXPath().evaluate("/feed/entry/link/@href", feed))
                .startsWith("http://localhost:" + port() + "/runs/");
    }
}

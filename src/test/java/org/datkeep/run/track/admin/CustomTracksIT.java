package org.datkeep.run.track.admin;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.datkeep.run.analysis.AnalysisIT.awaitAnalysis;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.datkeep.format.replay.Gate;
import org.datkeep.format.replay.GateKind;
import org.datkeep.format.replay.Point;
import org.datkeep.format.replay.Track;
import org.datkeep.testing.LevelFile;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class CustomTracksIT extends ServiceTest {
    private static final Track ALPINE = Ride.track("alpine-easy");
    private static final Track GLACIER = LevelFile.moved(ALPINE, 5000, 0);

    private static RequestSpecification form(String name, Track track) {
        return StaffLogin.admin()
                .multiPart("name", name)
                .multiPart("level", "Level_Data.txt", LevelFile.of(track).getBytes(UTF_16));
    }

    private static String draft(RequestSpecification form) {
        return form.post("/admin/tracks/drafts")
                .then()
                .statusCode(303)
                .extract()
                .header("Location");
    }

    /** Reloads as a browser would, until every run is scored. */
    private static String look(String path) {
        Response page = StaffLogin.admin().get(path);
        assertThat(page.statusCode()).isEqualTo(200);
        return page.header("Refresh") == null ? page.asString() : look(path);
    }

    private static Response confirm(String draft, String seenPage, boolean accepted) {
        String impact = seenPage.replaceFirst("(?s).*name=\"impact\" value=\"(\\w+)\".*", "$1");
        Response answer = StaffLogin.admin()
                .formParams("impact", impact, "accepted", accepted)
                .post(draft + "/confirm");
        awaitAnalysis();
        return answer;
    }

    private static void add(String name, Track track) {
        String draft = draft(form(name, track));
        confirm(draft, look(draft), true).then().statusCode(303);
    }

    private static String row(String page, long runId) {
        return page.replaceFirst("(?s).*data-run=\"" + runId + "\"(.*?)</tr>.*|.*", "$1");
    }

    @Test
    void aNewTrackGetsABoardWithTheRunsThatFittedNothingBefore() {
        long early = publish(Ride.on(GLACIER).by("Ann").in(80_000)).getLong("id");
        long elsewhere = publish(Ride.on(ALPINE).by("Cy")).getLong("id");
        String draft = draft(form("Glacier <b>", GLACIER));

        String page = look(draft);
        assertThat(page)
                .contains("Glacier &lt;b&gt;", "class=\"gate finish\"", "class=\"slot\"")
                .doesNotContain("It overlaps");
        assertThat(row(page, early)).contains("Newly fits", "0 → 5");
        assertThat(row(page, elsewhere)).isEmpty();
        assertThat(TestDatabase.number("select count(*) from draft_score"))
                .as("replays read")
                .isOne();
        assertThat(json("/api/v1/tracks").getList("items")).hasSize(9);

        confirm(draft, page, false).then().statusCode(303);
        publish(Ride.on(GLACIER).by("Bob").in(81_000));

        assertThat(json("/api/v1/tracks").getString("items[9].name")).isEqualTo("Glacier <b>");
        assertThat(board("glacier-b").getList("items.player")).containsExactly("Ann", "Bob");
        assertThat(html("/runs/" + early)).contains("Glacier &lt;b&gt;");
        assertThat(StaffLogin.admin().get("/admin/tracks/glacier-b/level").asByteArray())
                .isEqualTo(LevelFile.of(GLACIER).getBytes(UTF_16));
        refusal(StaffLogin.admin().post("/admin/tracks/glacier-b/remove"), 409, "track-has-runs");
    }

    @Test
    void anOverlapMustBeAcceptedEvenWithNoRunsStored() {
        String draft = draft(form("Twin", ALPINE));
        String page = look(draft);

        assertThat(page).contains("It overlaps <strong><bdi>Alpine Easy", "No stored run would change");
        refusal(confirm(draft, page, false), 422, "invalid-request");
        confirm(draft, page, true).then().statusCode(303);
    }

    @Test
    void aConfirmationIsRefusedIfTheImpactHasChanged() {
        String draft = draft(form("Twin", ALPINE));
        String before = look(draft);
        long run = publish(Ride.on(ALPINE)).getLong("id");

        refusal(confirm(draft, before, true), 409, "impact-changed");

        String after = look(draft);
        assertThat(row(after, run)).contains("Becomes ambiguous", "Alpine Easy");
        publish(Ride.on("forest-easy"));
        confirm(draft, after, true).then().statusCode(303);
    }

    @Test
    void ambiguousRunsLeaveTheirBoardUntilTheTrackIsRemovedButAnApprovedOneStays() {
        long approved = publish(Ride.on(ALPINE).by("Ann").in(80_000)).getLong("id");
        long plain = publish(Ride.on(ALPINE).by("Bob").in(81_000)).getLong("id");
        Moderator.approve((int) approved);
        assertThat(row(look(draft(form("Twin", ALPINE))), approved)).contains("Stays");

        add("Twin", ALPINE);
        assertThat(board("alpine-easy").getList("items.player")).containsExactly("Ann");
        assertThat(json("/api/v1/runs/" + plain).getString("status")).isEqualTo("pending");

        StaffLogin.admin().post("/admin/tracks/twin/remove").then().statusCode(303);
        assertThat(html("/runs/" + plain)).contains("Bob");
        awaitAnalysis();
        assertThat(board("alpine-easy").getList("items.player")).containsExactly("Ann", "Bob");
        refusal(given().get("/api/v1/tracks/twin"), 404, "not-found");
    }

    @Test
    void aRunThatScoresMoreOnTheNewTrackIsShownToMove() {
        List<Gate> gates = ALPINE.gates().stream()
                .map(gate -> gate.kind() != GateKind.FINISH
                        ? gate
                        : new Gate(
                                gate.kind(),
                                new Point(
                                        gate.centre().x(),
                                        gate.centre().y(),
                                        gate.centre().z() - 200),
                                gate.normal(),
                                false))
                .toList();
        Track sprint = new Track("", "", ALPINE.startSlots(), gates);
        long run = publish(Ride.on(sprint)).getLong("id");

        assertThat(row(look(draft(form("Sprint", sprint))), run)).contains("Moves here", "Alpine Easy", "4 → 5");
        add("Sprint", sprint);

        assertThat(board("sprint").getList("items.runId", Long.class)).containsExactly(run);
    }

    @Test
    void aReferenceReplaySeparatesATrackFromTheOneAboveIt() {
        Track lower = LevelFile.moved(ALPINE, 0, 150);
        publish(Ride.on(ALPINE).by("Ann"));
        String flat = draft(form("Lower", lower));
        assertThat(look(flat)).contains("Becomes ambiguous: 1");

        String draft = StaffLogin.admin()
                .multiPart("reference", "a.dat", Ride.on(lower).bytes())
                .post(flat + "/reference")
                .header("Location");
        String page = look(draft);

        assertThat(page)
                .contains("scores 5 of 5", "<polyline", "No stored run would change")
                .doesNotContain("It overlaps");
        confirm(draft, page, false).then().statusCode(303);
        assertThat(publish(Ride.on(lower).by("Bob")).getString("track")).isEqualTo("lower");
        assertThat(board("alpine-easy").getList("items.player")).containsExactly("Ann");
    }

    @Test
    void renamingKeepsTheAddressAndNamesStayDistinct() {
        add("Glacier", GLACIER);

        StaffLogin.admin()
                .formParam("name", " Big  Ice ")
                .post("/admin/tracks/glacier/rename")
                .then()
                .statusCode(303);

        assertThat(json("/api/v1/tracks/glacier").getString("name")).isEqualTo("Big Ice");
        assertThat(look("/admin/tracks") + look("/admin/tracks/glacier")).contains("Big Ice");
        refusal(
                StaffLogin.admin().formParam("name", "alpine EASY").post("/admin/tracks/glacier/rename"),
                409,
                "name-taken");
        refusal(
                StaffLogin.admin().formParam("name", "Mine").post("/admin/tracks/alpine-easy/rename"),
                404,
                "not-found");
        add("Glacier!", LevelFile.moved(GLACIER, 5000, 0));
        assertThat(json("/api/v1/tracks/glacier-2").getString("name")).isEqualTo("Glacier!");
    }

    @Test
    void aStalePageNeitherRenamesATrackBackNorClaimsToDiscardIt() {
        String draft = draft(form("Glacier", GLACIER));
        assertThat(StaffLogin.onward(confirm(draft, look(draft), true)).asString())
                .contains("The track Glacier is added.");
        refusal(StaffLogin.admin().post(draft + "/discard"), 404, "not-found");
        String shown = Jsoup.parse(look("/admin/tracks/glacier"))
                .select("[name=was.name]")
                .val();
        Function<String, String> rename = name -> StaffLogin.onward(StaffLogin.admin()
                        .formParams("name", name, "was.name", shown)
                        .post("/admin/tracks/glacier/rename"))
                .asString();

        assertThat(rename.apply("Big Ice")).contains("The track Glacier is now called Big Ice.");
        assertThat(rename.apply("Glacier")).contains("The track Big Ice keeps its name.");
    }

    @Test
    void aChangeByAnotherCopyOfTheServiceShowsAtOnce() {
        add("Glacier", GLACIER);
        assertThat(json("/api/v1/tracks/glacier").getString("name")).isEqualTo("Glacier");

        TestDatabase.execute("update custom_track set name = 'Elsewhere'");

        assertThat(json("/api/v1/tracks/glacier").getString("name")).isEqualTo("Elsewhere");
    }

    @Test
    void aRunThatWaitedWhileATrackWasAddedIsScoredOnIt() throws SQLException {
        CompletableFuture<JsonPath> run;
        try (Connection admin = TestDatabase.login().connect();
                Statement lock = admin.createStatement();
                PreparedStatement add = admin.prepareStatement(
                        "insert into custom_track (slug, name, level) values ('glacier', 'Glacier', ?)")) {
            lock.execute("select pg_advisory_lock(hashtextextended('boards', 0))");
            run = CompletableFuture.supplyAsync(() -> publish(Ride.on(GLACIER)));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> TestDatabase.number(
                                    "select count(*) from pg_stat_activity where datname = current_database() and wait_event = 'advisory'")
                            > 0);
            add.setBytes(1, LevelFile.of(GLACIER).getBytes(UTF_8));
            add.execute();
        }

        assertThat(run.join().getString("track")).isEqualTo("glacier");
    }

    @Test
    void aBadUploadIsExplainedAndStoresNothing() {
        String path = "/admin/tracks/drafts";
        assertThat(refusal(
                        StaffLogin.admin()
                                .multiPart("name", "A")
                                .multiPart("level", "a.txt", "Start_Point {\n loc = {1,x".getBytes(UTF_8))
                                .post(path),
                        422,
                        "damaged"))
                .contains("Line 2, column 11");
        assertThat(refusal(StaffLogin.admin().multiPart("name", "A").post(path), 422, "invalid-request"))
                .contains("level file");
        assertThat(refusal(form(" ", GLACIER).post(path), 422, "invalid-request"))
                .contains("name");
        assertThat(refusal(
                        form("A", GLACIER)
                                .multiPart("reference", "a.dat", Ride.on(ALPINE).bytes())
                                .post(path),
                        422,
                        "invalid-request"))
                .contains("another track");
        form("A", GLACIER)
                .multiPart("reference", "a.txt", LevelFile.of(GLACIER).getBytes(UTF_8))
                .post(path)
                .then()
                .statusCode(422);
        assertThat(TestDatabase.number("select count(*) from track_draft")).isZero();
    }
}

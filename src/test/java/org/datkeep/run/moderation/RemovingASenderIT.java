package org.datkeep.run.moderation;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.PageForm;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SaveBuilder;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.datkeep.testing.TestKeys;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class RemovingASenderIT extends ServiceTest {
    private static final String TRACK = "alpine-easy";

    private static PageForm removalOf(String sender) {
        return PageForm.on(PageForm.pageOf(sender), "Remove for good");
    }

    private static Document page(String path) {
        return Jsoup.parse(
                StaffLogin.admin().urlEncodingEnabled(false).get(path).asString());
    }

    private static JsonPath store(RequestSpecification sender, String kind, byte[] file) {
        return sender.contentType(ContentType.BINARY)
                .body(file)
                .post("/api/v1/" + kind)
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
    }

    private static Response write(RequestSpecification sender, String path, String field, String text) {
        Response answer =
                sender.contentType(ContentType.JSON).body(Map.of(field, text)).post("/api/v1" + path);
        assertThat(answer.statusCode()).as(answer.asString()).isLessThan(300);
        return answer;
    }

    private static long count(String rows) {
        return TestDatabase.number("select count(*) from " + rows);
    }

    @Test
    void thePageShowsWhatWillGoAndOnlyThatGoes() {
        String key = TestKeys.make("Junk", 1000, "submit");
        String junk = PageForm.pageOf("key Junk");
        int run = store(TestKeys.with(key), "runs", Ride.on(TRACK).by("Junk").bytes())
                .get("id");
        int map = store(TestKeys.with(key), "maps", SampleMaps.bytes("syn-tiny-24x18.dat"))
                .get("id");
        store(TestKeys.with(key), "saves", SaveBuilder.xd().gci());
        TestDatabase.execute("update stored_file set stored_at = now() - interval '3 days'");

        assertThat(page(junk).select("summary strong").eachText()).containsExactly("1 map revision", "1 run", "1 save");
        assertThat(page(junk).select("details a").eachAttr("href"))
                .containsExactly("/admin/maps/" + map, "/admin/runs/" + run);
        assertThat(page("/admin/maps/" + map).select("main a").eachAttr("href")).contains(junk);
        assertThat(StaffLogin.moderator().get("/admin/maps/" + map).asString()).doesNotContain("key Junk");
        assertThat(page(junk + "&days=1").select("main").text())
                .contains("Choose a longer time to see 3 more.")
                .doesNotContain("Remove for good");

        PageForm shown = removalOf("key Junk");
        PageForm otherTab = removalOf("key Junk");
        int later = store(TestKeys.with(key), "runs", Ride.on(TRACK).by("Later").bytes())
                .get("id");
        String notice = "You removed 1 map revision, 1 run and 1 save that key Junk sent."
                + " The site keeps 1 more from this sender, which the page did not list.";

        assertThat(shown.notice("reason", "Spam")).isEqualTo(notice);
        assertThat(shown.notice("reason", "Spam")).as("a second click").isEqualTo(notice);
        assertThat(otherTab.notice("reason", "Spam")).startsWith("Nothing of key Junk was removed");
        assertThat(json("/api/v1/runs").getList("items.id")).containsExactly(later);
        assertThat(storedFiles()).isOne();
    }

    @Test
    void aSenderOfNothingButReportsAndClaimsIsFoundAndRemoved() {
        String key = TestKeys.make("Pest", 1000, "submit");
        JsonPath ann = publish(Ride.on(TRACK).by("Ann").in(80_000));
        JsonPath bo = publish(Ride.on(TRACK).by("Bo").in(85_000));
        TestDatabase.execute("delete from concern; update run set queued_at = null");
        String map = "/maps/"
                + store(given(), "maps", SampleMaps.bytes("syn-tiny-24x18.dat")).get("id");
        // The pest repeats the words of honest reports, which must outlive its own.
        for (String subject : List.of("/runs/" + ann.get("id"), map)) {
            write(given(), subject + "/reports", "reason", "Stolen");
            write(TestKeys.with(key), subject + "/reports", "reason", "Stolen");
        }
        write(TestKeys.with(key), "/runs/" + bo.get("id") + "/reports", "reason", "Buy pills");
        write(given(), "/players/" + ann.get("playerId") + "/claims", "evidence", "I am Ann");
        write(TestKeys.with(key), "/players/" + ann.get("playerId") + "/claims", "evidence", "Buy pills");
        int approved = write(TestKeys.with(key), "/players/" + bo.get("playerId") + "/claims", "evidence", "I am Bo")
                .path("id");
        assertThat(page("/admin/storage").select("main a").eachAttr("href")).contains(PageForm.pageOf("key Pest"));
        PageForm shown = removalOf("key Pest");
        StaffLogin.admin()
                .formParam("action", "approve")
                .post("/admin/claims/" + approved)
                .then()
                .statusCode(303);

        assertThat(shown.notice("reason", "Spam"))
                .isEqualTo("You removed 1 claim, 1 report of a map and 2 reports of runs that key Pest sent.");

        assertThat(List.of("concern", "map_complaint", "claim where status = 'WAITING'"))
                .allSatisfy(rows -> assertThat(count(rows)).as(rows).isOne());
        assertThat(count("claim where status = 'APPROVED'")).isOne();
        assertThat(TestDatabase.number("select sum(id) from run where queued_at is not null"))
                .isEqualTo(ann.getLong("id"));
        assertThat(page("/admin/storage").text()).doesNotContain("key Pest");
    }

    @Test
    void aCopyTakesItsMarkWithItHoweverItIsDeleted() {
        String key = TestKeys.make("Thief", 1000, "submit");
        int honest = publish(Ride.on(TRACK).by("Ann").seed(1)).get("id");
        TestDatabase.execute("delete from concern; update run set queued_at = null");
        store(TestKeys.with(key), "runs", Ride.on(TRACK).by("Thief").seed(1).bytes());
        int other = publish(Ride.on(TRACK).by("Cy").seed(1)).get("id");
        String marks = "concern where kind = 'RESEMBLED' and run_id = " + honest;
        assertThat(count(marks)).isEqualTo(2);

        removalOf("key Thief").notice("reason", "Copies");
        assertThat(count(marks + " and detail like 'Run " + other + " %'"))
                .isOne()
                .isEqualTo(count(marks));

        Moderator.act(other, "delete", "reason", "A copy");
        assertThat(count(marks)).isZero();
        assertThat(count("run where queued_at is not null")).isZero();
    }

    @Test
    void cardsAreStoredCompressedAndReplaysAreNot() {
        byte[] card = Arrays.copyOf(SaveBuilder.card(SaveBuilder.colosseum()), 16 << 20);
        SaveBuilder.withCardSums(ByteBuffer.wrap(card).putChar(0x22, (char) 128).array());

        String file = store(given(), "saves", card).get("saves[0].fileUrl");
        publish(Ride.on(TRACK));

        assertThat(TestDatabase.number("select sum(pg_column_size(bytes)) from file_piece"))
                .isLessThan(1 << 20);
        assertThat(Arrays.equals(given().get(file).asByteArray(), card)).isTrue();
        assertThat(
                        count(
                                "file_piece join run using (sha256) where pg_column_size(uncompressed) >= length(uncompressed)"))
                .isPositive()
                .isEqualTo(count("file_piece join run using (sha256)"));
    }

    @Test
    void theBoardAndItsHistoryAreAsIfTheSenderHadNeverPublished() {
        publish(Ride.on(TRACK).by("Ann").in(90_000));
        publish(Ride.on(TRACK).by("Junk").in(80_000));
        publish(Ride.on(TRACK).by("Bo").in(85_000));
        publish(Ride.on(TRACK).by("Junk").in(75_000).seed(1));
        // This run is held as a copy of the one before, until that is removed.
        publish(Ride.on(TRACK).by("Cy").in(75_000).seed(1));
        assertThat(board(TRACK).getList("items.player")).containsExactly("Junk", "Bo", "Ann");
        TestDatabase.execute(
                "update stored_file set sender = 'key Junk' where sha256 in (select sha256 from run where player_name = 'Junk')");

        assertThat(removalOf("key Junk").notice("reason", "Spam")).isEqualTo("You removed 2 runs that key Junk sent.");

        assertThat(board(TRACK).getList("items.player")).containsExactly("Cy", "Bo", "Ann");
        assertThat(json("/api/v1/tracks/" + TRACK + "/records").getList("items.player"))
                .containsExactly("Cy", "Bo", "Ann");
        assertThat(json("/api/v1/events?type=run.removed").getList("items.run.timeMs"))
                .containsExactly(75_000, 80_000);
        assertThat(json("/api/v1/events?type=record.set&order=newest").getString("items[0].run.player"))
                .isEqualTo("Cy");
        assertThat(json("/api/v1/events").getList("items.text", String.class)).noneMatch(text -> text.contains("Junk"));
    }
}

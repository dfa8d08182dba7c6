package org.datkeep.run.moderation;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.Test;

/** A merge changes all of a player's runs at once, so these tests look at everything that is derived from runs. */
class MergingIT extends ServiceTest {
    private static final String EASY = "alpine-easy";
    private static final String HARD = "alpine-hard";

    private static JsonPath ride(String track, String player, int time) {
        return publish(Ride.on(track).by(player).in(time));
    }

    /** Returns the texts of the public events that the merge wrote. */
    private static List<String> mergeIntoAnn(JsonPath runOfAlias) {
        long before = TestDatabase.number("select max(id) from event");
        Moderator.form()
                .formParam("into", "Ann")
                .post("/admin/players/" + runOfAlias.getInt("playerId") + "/merge")
                .then()
                .statusCode(303);
        return json("/api/v1/events?after=" + before).getList("items.text");
    }

    private static List<String> rows(String path) {
        return json("/api/v1/tracks/" + path).getList("items.collect { it.player + ' ' + it.timeMs }");
    }

    @Test
    void everyBoardKeepsTheBetterRunAndTheHistoryAndTheEventsTakeTheNewName() {
        JsonPath slowest = ride(EASY, "Annie", 90_000);
        ride(EASY, "Ann", 88_000);
        ride(EASY, "Bo", 86_000);
        ride(EASY, "Annie", 84_000);
        ride(HARD, "Ann", 80_000);
        ride(HARD, "Annie", 81_000);
        ride(HARD, "Bo", 82_000);
        Moderator.act(ride(HARD, "Annie", 70_000).getInt("id"), "categorise", "category", "tool-assisted");
        Moderator.act(ride(EASY, "Annie", 71_000).getInt("id"), "reject", "reason", "Forged");
        given().contentType(ContentType.JSON)
                .body(Map.of("withdrawn", true))
                .patch("/api/v1" + ride(EASY, "Annie", 72_000).getString("manageUrl"));
        assertThat(rows(HARD + "/leaderboard")).containsExactly("Ann 80000", "Annie 81000", "Bo 82000");

        assertThat(mergeIntoAnn(slowest))
                .containsExactly(
                        "Changed: 1:30.00 by Ann on Alpine Easy.",
                        "Changed: 1:24.00 by Ann on Alpine Easy.",
                        "Changed: 1:21.00 by Ann on Alpine Hard.",
                        "Changed: 1:10.00 by Ann on Alpine Hard (tool-assisted).");

        assertThat(rows(EASY + "/leaderboard")).containsExactly("Ann 84000", "Bo 86000");
        assertThat(rows(HARD + "/leaderboard")).containsExactly("Ann 80000", "Bo 82000");
        assertThat(rows(HARD + "/leaderboard?category=tool-assisted")).containsExactly("Ann 70000");
        assertThat(rows(EASY + "/records")).containsExactly("Ann 84000", "Bo 86000", "Ann 88000", "Ann 90000");
        assertThat(json("/api/v1/standings").getList("items.player")).containsExactly("Ann", "Bo");
        assertThat(TestDatabase.number("select count(*) from run where player_name = 'Ann'"))
                .isEqualTo(8);
        assertThat(json("/api/v1/events?limit=100").getList("items.text", String.class))
                .contains("New record: 1:28.00 by Ann on Alpine Easy, 2.00 s faster than 1:30.00 by Ann.")
                .noneMatch(text -> text.contains("Annie"));
    }

    @Test
    void aRecordThatOnlyEqualsThePlayersEarlierRunPassesToTheNextRider() {
        ride(EASY, "Ann", 80_000);
        int next = ride(EASY, "Bo", 80_000).getInt("id");
        JsonPath record = ride(EASY, "Annie", 80_000);
        Moderator.act(next, "describe", "riddenOn", "2010-01-01");
        Moderator.act(record.getInt("id"), "describe", "riddenOn", "2005-01-01");
        assertThat(rows(EASY + "/leaderboard")).containsExactly("Annie 80000", "Bo 80000", "Ann 80000");
        TestDatabase.execute("delete from concern; update run set queued_at = null");

        assertThat(mergeIntoAnn(record))
                .containsExactly(
                        "Changed: 1:20.00 by Ann on Alpine Easy.",
                        "No longer the record on Alpine Easy: 1:20.00 by Ann. It is now 1:20.00 by Bo.");

        assertThat(rows(EASY + "/leaderboard")).containsExactly("Bo 80000", "Ann 80000");
        assertThat(Moderator.queue("?concern=record")).containsExactly(next);
    }

    @Test
    void anApprovalOfTheRunAsItWasBeforeTheMergeIsRefused() {
        ride(EASY, "Ann", 80_000);
        JsonPath run = ride(EASY, "Annie", 81_000);

        mergeIntoAnn(run);

        refusal(
                Moderator.actAt(run.getInt("revision"), run.getInt("id"), "approve", "reason", "Fine"),
                409,
                "changed-meanwhile");
        Moderator.approve(run.getInt("id"));
    }
}

package org.datkeep.run.moderation;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.datkeep.testing.Moderator.act;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.Test;

/** What an uploader might try, to get round the moderators. */
class OutwittingIT extends ServiceTest {
    private static final String TRACK = "alpine-easy";

    private static JsonPath ride(String player, int time) {
        return publish(Ride.on(TRACK).by(player).in(time));
    }

    private static Response edit(JsonPath run, Map<String, Object> details) {
        return given().contentType(ContentType.JSON).body(details).patch("/api/v1" + run.getString("manageUrl"));
    }

    private static String approvedClaim(JsonPath run) {
        String link = given().redirects()
                .follow(false)
                .formParam("evidence", "ask me")
                .post("/players/" + run.getInt("playerId") + "/claims")
                .header("Location");
        Moderator.form()
                .formParam("action", "approve")
                .post("/admin/claims/" + TestDatabase.number("select max(id) from claim"));
        return link.substring(link.lastIndexOf('/') + 1);
    }

    @Test
    void editingARunStopsAStaleApprovalButNotARejection() {
        JsonPath run = ride("Ann", 80_000);
        edit(run, Map.of("note", "again"));

        refusal(Moderator.actAt(0, run.getInt("id"), "approve", "reason", "fine"), 409, "changed-meanwhile");
        Moderator.actAt(0, run.getInt("id"), "reject", "reason", "forged")
                .then()
                .statusCode(303);
    }

    @Test
    void aRunBehindAWithdrawnDecoyIsQueuedAsTheRecord() {
        JsonPath decoy = ride("Decoy", 75_000);
        int hidden = ride("Ann", 80_000).getInt("id");

        edit(decoy, Map.of("withdrawn", true));

        assertThat(Moderator.queue("?concern=record")).containsExactly(hidden);
    }

    @Test
    void whatAModeratorSetStays() {
        JsonPath run = ride("Ann", 80_000);
        act(run.getInt("id"), "describe", "riddenOn", "2020-01-01");
        act(run.getInt("id"), "assign", "player", "Supreme");

        refusal(edit(run, Map.of("riddenOn", "1999-01-01")), 409, "decided");
        refusal(edit(run, Map.of("player", "Ann")), 409, "decided");
        edit(run, Map.of("riddenOn", "2020-01-01", "note", "fine")).then().statusCode(200);
    }

    @Test
    void anImpostorsLinkEndsWhenTheNamesOwnerWithdrawsTheRunOrIsGivenIt() {
        JsonPath impostor = ride("Ann", 80_000);
        JsonPath thief = ride("Thief", 81_000);
        String secret = approvedClaim(impostor);

        given().contentType(ContentType.JSON)
                .body(Map.of("withdrawn", true))
                .patch("/api/v1" + impostor.getString("url") + "/manage/" + secret)
                .then()
                .statusCode(200);
        act(thief.getInt("id"), "assign", "player", "Ann");

        refusal(edit(impostor, Map.of("withdrawn", false)), 404, "not-found");
        refusal(edit(thief, Map.of("withdrawn", true)), 404, "not-found");
    }

    @Test
    void aNameThatLooksLikeAClaimedOneIsThatName() {
        approvedClaim(ride("Ann M", 90_000));

        for (String name : List.of("Ann  M", "Ann M\u200B", "A\u00ADnn M")) {
            assertThat(publish(Ride.on(TRACK).by(name.getBytes(UTF_8))).getString("status"))
                    .isEqualTo("pending");
        }
    }

    @Test
    void aWithdrawnRunCanStillBeReported() {
        JsonPath run = ride("Ann", 80_000);
        edit(run, Map.of("withdrawn", true));

        assertThat(html(run.getString("url"))).contains("Report this run");
        given().formParam("reason", "that is my file").post(run.getString("url") + "/reports");
        assertThat(Moderator.queue("")).containsExactly(run.getInt("id"));
    }

    @Test
    void deletingAForgeryThatCameFirstClearsTheGenuineRun() {
        Ride ride = Ride.on(TRACK).seed(1);
        int forgery = publish(ride.by("Thief")).getInt("id");
        JsonPath genuine = publish(ride.by("Ann"));
        assertThat(genuine.getString("status")).isEqualTo("pending");

        act(forgery, "delete").then().statusCode(303);

        assertThat(board(TRACK).getList("items.runId")).containsExactly(genuine.getInt("id"));
    }

    @Test
    void aMergeMakesNoRecordNewAndCannotClaimTheDefaultName() {
        ride("Supreme", 95_000);
        JsonPath record = ride("Annie", 80_000);
        ride("Ann", 90_000);
        TestDatabase.execute("delete from concern; update run set queued_at = null");
        String merge = "/admin/players/" + record.getInt("playerId") + "/merge";

        refusal(Moderator.form().formParam("into", "Supreme").post(merge), 422, "invalid-request");
        Moderator.form().formParam("into", "Ann").post(merge).then().statusCode(303);

        assertThat(Moderator.queue("?concern=record")).isEmpty();
    }
}

package org.datkeep.run.moderation;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.TestKeys;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ModerationApiIT extends ServiceTest {
    private static final String API = "/api/v1/moderation/";

    private String key;

    @BeforeEach
    void makeAKey() {
        key = TestKeys.make("Bot", 60, "moderate");
    }

    private JsonPath read(String path) {
        return TestKeys.with(key)
                .get(API + path)
                .then()
                .statusCode(200)
                .header("Cache-Control", "no-store")
                .extract()
                .jsonPath();
    }

    private Response act(String path, Map<String, ?> body) {
        return TestKeys.with(key).contentType(ContentType.JSON).body(body).post(API + path);
    }

    private static Response post(String path, Map<String, ?> body) {
        return given().contentType(ContentType.JSON).body(body).post(path);
    }

    private static JsonPath ride(String player, int timeMs) {
        return publish(Ride.on("alpine-easy").by(player).in(timeMs));
    }

    @Test
    void aReportedRunIsFoundRejectedAndDeletedInTheKeysName() {
        int id = ride("Ann", 71_530).getInt("id");
        post("/api/v1/runs/" + id + "/reports", Map.of("reason", "Spliced"))
                .then()
                .statusCode(204);

        assertThat(read("queue?concern=report&q=ann").getList("items.run.id")).containsExactly(id);
        assertThat(read("queue?q=bob").getMap(""))
                .containsEntry("items", List.of())
                .containsEntry("waiting", 1);
        JsonPath evidence = read("runs/" + id);
        assertThat(evidence.getList("concerns")).contains(Map.of("kind", "report", "detail", "Spliced"));
        int seen = evidence.getInt("run.revision");

        JsonPath rejected = act("runs/" + id, Map.of("action", "reject", "revision", seen, "reason", "A splice"))
                .jsonPath();
        assertThat(rejected.getString("status")).isEqualTo("rejected");
        assertThat(board("alpine-easy").getList("items")).isEmpty();
        refusal(act("runs/" + id, Map.of("action", "approve", "revision", seen)), 409, "changed-meanwhile");

        act("runs/" + id, Map.of("action", "delete", "revision", rejected.getInt("revision")))
                .then()
                .statusCode(204);
        refusal(given().get("/api/v1/runs/" + id), 404, "not-found");
        JsonPath log = read("log?subject=run " + id);
        assertThat(log.getList("items.action")).containsExactly("delete", "reject");
        assertThat(log.getList("items.who")).containsOnly("key Bot");
    }

    @Test
    void aNameIsClaimedApprovedAndManagedWithoutAPage() {
        JsonPath run = ride("Ann", 71_530);
        Response made = post("/api/v1/players/" + run.getInt("playerId") + "/claims", Map.of("evidence", "My channel"));
        String link = made.then()
                .statusCode(201)
                .header("Cache-Control", "no-store")
                .extract()
                .header("Location");
        assertThat(json(link).getString("status")).isEqualTo("waiting");
        assertThat(json(link + "/runs").getList("items")).isEmpty();
        assertThat(read("claims").getList("items.evidence")).containsExactly("My channel");

        act("claims/" + made.path("id"), Map.of("action", "approve")).then().statusCode(200);

        assertThat(read("claims?status=approved").getList("items.player.name")).containsExactly("Ann");
        assertThat(json(link + "/runs").getList("items.id")).containsExactly(run.getInt("id"));
        JsonPath unproven = ride("Ann", 70_000);
        String manage = "/api/v1/runs/" + unproven.getInt("id") + "/manage/";
        assertThat(json(manage + made.path("secret")).getBoolean("confirmable")).isTrue();
        assertThat(json("/api/v1" + unproven.getString("manageUrl")).getMap(""))
                .containsEntry("confirmable", false)
                .containsEntry("choices", List.of("alpine-easy"));
        refusal(given().get(manage + "wrong"), 404, "not-found");
    }

    @Test
    void playersAreMerged() {
        int alias = ride("Annie", 72_000).getInt("playerId");
        ride("Ann", 71_530);

        assertThat(act("players/" + alias + "/merge", Map.of("into", "ann"))
                        .jsonPath()
                        .getString("name"))
                .isEqualTo("Ann");
        assertThat(board("alpine-easy").getList("items.player")).containsExactly("Ann");
    }

    @Test
    void aReportedMapIsHiddenThenBlockedThenAllowedAgain() {
        byte[] file = SampleMaps.bytes("syn-tiny-24x18.dat");
        JsonPath map = upload(file).post("/api/v1/maps").jsonPath();
        String path = "maps/" + map.getInt("id");
        post("/api/v1/" + path + "/reports", Map.of("reason", "Stolen"));
        assertThat(read("maps").getList("items[0].reports")).containsExactly("Stolen");

        act(path, Map.of("action", "hide", "reason", "Not yours")).then().statusCode(204);
        assertThat(read("maps").getList("items")).isEmpty();
        assertThat(read("maps?all=true").getList("items.map.status")).containsExactly("hidden");
        assertThat(json("/api/v1" + map.getString("manageUrl")).getString("hiddenReason"))
                .isEqualTo("Not yours");
        refusal(given().get("/api/v1/" + path + "/manage/wrong"), 404, "not-found");
        assertThat(TestKeys.with(key)
                        .get(API + path + "/preview.png")
                        .then()
                        .contentType("image/png")
                        .extract()
                        .headers()
                        .getValues("Cache-Control"))
                .containsOnly("no-store");

        act(path, Map.of("action", "delete", "block", true)).then().statusCode(204);
        TestKeys.with(key)
                .delete(API + "blocked-maps/" + read("blocked-maps").getInt("items[0].id"))
                .then()
                .statusCode(204);
        upload(file).post("/api/v1/maps").then().statusCode(201);
    }

    @Test
    void aMalformedActionIsRefused() {
        for (String path : List.of("runs/1", "claims/1", "players/1/merge", "maps/1")) {
            for (String body : List.of("", "null", "[]", "{\"verdict\":1}")) {
                refusal(
                        TestKeys.with(key)
                                .contentType(ContentType.JSON)
                                .body(body)
                                .post(API + path),
                        422,
                        "invalid-request");
            }
        }
        refusal(TestKeys.with(key).get(API + "claims?status=lost"), 422, "invalid-request");
    }
}

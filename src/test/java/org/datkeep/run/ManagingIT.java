package org.datkeep.run;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.Map;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class ManagingIT extends ServiceTest {
    private static Response edit(JsonPath run, Map<String, Object> details) {
        return given().contentType(ContentType.JSON).body(details).patch("/api/v1" + run.getString("manageUrl"));
    }

    @Test
    void withdrawingPutsThePlayersNextBestOnTheBoardAndRestoringUndoesIt() {
        int older = publish(Ride.on("alpine-easy").in(90_000)).getInt("id");
        JsonPath best = publish(Ride.on("alpine-easy").in(80_000));

        edit(best, Map.of("withdrawn", true)).then().statusCode(200);
        assertThat(board("alpine-easy").getList("items.runId")).containsExactly(older);
        assertThat(json("/api/v1/runs").getList("items.id")).containsExactly(older);
        assertThat(html(best.getString("url"))).contains("withdrew");
        refusal(given().get(best.getString("fileUrl")), 404, "withdrawn");

        edit(best, Map.of("withdrawn", false)).then().statusCode(200);
        assertThat(board("alpine-easy").getList("items.runId")).containsExactly(best.getInt("id"));
    }

    @Test
    void uploadingAWithdrawnFileDoesNotBringItBack() {
        byte[] replay = Ride.on("alpine-easy").bytes();
        edit(publish(replay), Map.of("withdrawn", true));

        assertThat(upload(replay).post("/api/v1/runs").jsonPath().getMap(""))
                .containsEntry("duplicate", true)
                .containsEntry("withdrawn", true)
                .doesNotContainKey("manageUrl");
        assertThat(board("alpine-easy").getList("items")).isEmpty();
    }

    @Test
    void aDetailThatIsLeftOutStaysAndABlankOneIsCleared() {
        JsonPath run = publish(Ride.on("alpine-easy"));

        edit(run, Map.of("riddenOn", "2020-01-02", "note", "<i>icy</i>\r\nday"));
        JsonPath edited = edit(run, Map.of("riddenOn", "")).jsonPath();

        assertThat(edited.getMap("")).containsEntry("riddenOn", null).containsEntry("note", "<i>icy</i>\nday");
        assertThat(html(run.getString("url"))).contains("&lt;i&gt;icy");
    }

    @Test
    void aRefusedEditChangesNothing() {
        JsonPath run = publish(Ride.on("alpine-easy"));

        refusal(edit(run, Map.of("note", "kept?", "track", "alpine-hard")), 422, "invalid-request");

        assertThat(json("/api/v1" + run.getString("url")).getMap(""))
                .containsEntry("note", null)
                .containsEntry("rank", 1);
    }

    @Test
    void choosingTheOtherForestTrackLeavesTheBoardUntilTheChoiceIsTakenBack() {
        JsonPath run = publish(Ride.on("forest-hard"));

        assertThat(edit(run, Map.of("track", "forest-medium")).jsonPath().getString("status"))
                .isEqualTo("pending");
        assertThat(board("forest-hard").getList("items")).isEmpty();
        assertThat(edit(run, Map.of("track", "")).jsonPath().getInt("rank")).isEqualTo(1);
    }

    @Test
    void oneRunsSecretOpensNoOtherAndItsPageIsNeverCached() {
        JsonPath mine = publish(Ride.on("alpine-easy").by("Me"));
        JsonPath theirs = publish(Ride.on("alpine-easy").by("Them"));
        String crossed = mine.getString("manageUrl").replace(mine.getString("url"), theirs.getString("url"));

        refusal(given().contentType(ContentType.JSON).body("{}").patch("/api/v1" + crossed), 404, "not-found");
        assertThat(given().accept(ContentType.HTML).get(crossed).statusCode()).isEqualTo(404);
        assertThat(given().get(mine.getString("manageUrl")).header("Cache-Control"))
                .isEqualTo("no-store");
    }

    private static String send(String link, Object... fields) {
        RequestSpecification form = StaffLogin.visitor();
        for (int i = 0; i < fields.length; i += 2) {
            form.formParam((String) fields[i], fields[i + 1]);
        }
        return Jsoup.parse(html(form.post(link).header("Location")))
                .select("[data-done]")
                .text();
    }

    @Test
    void aSaveNamesWhatItChanged() {
        JsonPath run = publish(Ride.on("alpine-easy").by("<b>Ann").in(80_000));
        String link = run.getString("manageUrl");
        edit(run, Map.of("note", "newer"));

        assertThat(send(link, "note", "old\r\n", "was.note", "old", "video", "example.org/v", "videoOffset", "3"))
                .isEqualTo("You changed the video and video's start of the run 1:20.00 by <b>Ann, Alpine Easy.");
        assertThat(send(link, "note", "old", "was.note", "old")).startsWith("You changed no field");
        assertThat(json("/api/v1" + run.getString("url")).getString("note")).isEqualTo("newer");
    }

    @Test
    void aNoticeShowsOnlyOnThePageThatItsFormLedTo() {
        JsonPath run = publish(Ride.on("alpine-easy"));
        String next = StaffLogin.visitor()
                .formParam("note", "a")
                .post(run.getString("manageUrl"))
                .header("Location");

        assertThat(html(next)).contains("data-done");
        assertThat(html("/runs" + next.substring(next.indexOf('?')))).doesNotContain("data-done");
        assertThat(html(run.getString("manageUrl") + "?done=made-up")).doesNotContain("data-done");
    }

    @Test
    void onlyAButtonThatSaysSoEndsTheUploadersLinkWhichThenSaysWhy() {
        JsonPath run = publish(Ride.on("alpine-easy"));
        String secret = Moderator.approvedClaim(run.getInt("playerId"));
        String playersLink = run.getString("url") + "/manage/" + secret;
        edit(run, Map.of("withdrawn", true));

        send(playersLink, "note", "Mine");
        assertThat(html(run.getString("manageUrl"))).contains("Restore");
        assertThat(html(playersLink)).contains("End the uploader");

        assertThat(send(playersLink, "withdrawn", true)).endsWith("Its uploader's link no longer works.");
        assertThat(refusal(edit(run, Map.of("withdrawn", false)), 404, "not-found"))
                .contains("This link no longer works", "that player now manages it");
        assertThat(html(playersLink)).doesNotContain("End the uploader");
    }
}

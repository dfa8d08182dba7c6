package org.datkeep.testing;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Acts on runs through the dashboard's forms. */
public final class Moderator {
    private Moderator() {}

    /** With the reason that a run needs if it did not pass a check, as no generated one does. */
    public static void approve(int run) {
        act(run, "approve", "reason", "Generated for a test.").then().statusCode(303);
    }

    /** At the run's current revision. The fields are names and values in turn. */
    public static Response act(int run, String action, String... fields) {
        return actAt(given().get("/api/v1/runs/" + run).jsonPath().getInt("revision"), run, action, fields);
    }

    public static Response actAt(int revision, int run, String action, String... fields) {
        RequestSpecification request = form().formParam("action", action).formParam("revision", revision);
        for (int i = 0; i < fields.length; i += 2) {
            request.formParam(fields[i], fields[i + 1]);
        }
        return request.post("/admin/runs/" + run);
    }

    /** Claims a player's name, approves that claim, and returns the secret of the player link. */
    public static String approvedClaim(int player) {
        String secret = given().contentType(ContentType.JSON)
                .body(Map.of("evidence", "Mine"))
                .post("/api/v1/players/" + player + "/claims")
                .path("secret");
        form().formParam("action", "approve").post("/admin/claims/" + TestDatabase.number("select max(id) from claim"));
        return secret;
    }

    public static RequestSpecification form() {
        return StaffLogin.moderator().contentType(ContentType.URLENC.withCharset(UTF_8));
    }

    public static String page(String path) {
        return StaffLogin.moderator()
                .urlEncodingEnabled(false)
                .get(path)
                .then()
                .statusCode(200)
                .extract()
                .asString();
    }

    /** The ids of the runs that a page of the queue lists. */
    public static List<Integer> queue(String query) {
        return Pattern.compile("name=\"run\" value=\"(\\d+)_")
                .matcher(page("/admin" + query))
                .results()
                .map(match -> Integer.valueOf(match.group(1)))
                .toList();
    }
}

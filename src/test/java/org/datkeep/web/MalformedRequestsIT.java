package org.datkeep.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.datkeep.testing.MainClasses;
import org.datkeep.testing.RawRequest;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.jboss.resteasy.reactive.RestQuery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MalformedRequestsIT extends ServiceTest {
    private static final String PART = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a\"\r\n";

    private static void assertProblem(RawRequest request, int status) throws IOException {
        assertThat(request.status()).isEqualTo(status);
        assertThat(request.header("Content-Type")).startsWith("application/problem+json");
        assertThat(request.json().getString("detail")).isNotBlank();
    }

    @ParameterizedTest
    @CsvSource({
        "GET /api/v1/runs/abc, 404",
        "GET /api/v1/runs/-1/file, 404",
        "GET /api/v1/runs/99999999999999999999, 404",
        "GET /api/v1/runs/%00, 404",
        "GET /api/v1/runs/%, 404",
        "GET /api/v1/runs?track=%zz, 422",
        "GET /api/v1/tracks/%00/leaderboard, 404",
        "GET /api/v1/nothing, 404",
        "GET /api/v1/runs?limit=0, 422",
        "GET /api/v1/runs?limit=201, 422",
        "GET /api/v1/runs?limit=x, 422",
        "GET /api/v1/runs?cursor=x, 422",
        "GET /api/v1/runs?cursor=99999999999999999999, 422",
        "GET /api/v1/tracks/alpine-easy/leaderboard?cursor=1_2_3_4_5, 422",
        "GET /api/v1/runs?track=a%00b, 422",
        "GET /api/v1/runs?status=a%00b, 422",
        "GET /api/v1/runs?playerId=1%002, 422",
        "GET /players?name=a%00b, 404",
        "GET /runs/1/manage/%00, 404",
        "DELETE /api/v1/runs, 405"
    })
    void aBadAddressGetsAProblem(String methodAndPath, int status) throws IOException {
        try (RawRequest request = new RawRequest(port(), methodAndPath)) {
            assertProblem(request, status);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{",
                "[]",
                "null",
                "7",
                "{\"note\":{}}",
                "{\"nope\":1}",
                "{\"riddenOn\":\"+999999999-01-01\"}",
                "{\"riddenOn\":\"-999999999-01-01\"}",
                "\0\0\0{\0\21\0\0"
            })
    void badJsonGetsAProblem(String body) {
        String link = publish(Ride.on("alpine-easy")).getString("manageUrl");

        refusal(given().contentType(ContentType.JSON).body(body).patch("/api/v1" + link), 422, "invalid-request");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A|B", "100%", "[x]^{y}"})
    void signsThatABrowserLeavesUnescapedStandForThemselves(String name) throws IOException {
        long player = publish(Ride.on("alpine-easy").by(name)).getLong("playerId");

        try (RawRequest request = new RawRequest(port(), "GET /players?name=" + name)) {
            assertThat(request.status()).isEqualTo(303);
            assertThat(request.header("Location")).endsWith("/players/" + player);
        }
    }

    /** A parameter that lacks its name in its annotation fails this. */
    @Test
    void aBadValueIsBlamedOnItsOwnParameterOnly() {
        List<String> unnamed = MainClasses.ALL.stream()
                .flatMap(type -> type.getCodeUnits().stream())
                .flatMap(code -> code.getParameters().stream())
                .filter(parameter -> !parameter.getRawType().getSimpleName().matches("String|List"))
                .filter(parameter -> parameter
                        .tryGetAnnotationOfType(RestQuery.class)
                        .filter(query -> query.value().isEmpty())
                        .isPresent())
                .map(Object::toString)
                .toList();

        assertThat(unnamed).isEmpty();
        assertThat(refusal(given().get("/api/v1/runs?status=foo&q=foo"), 422, "invalid-request"))
                .startsWith("status must be ");
        assertThat(refusal(given().get("/api/v1/runs?limit=foo&q=foo"), 422, "invalid-request"))
                .isEqualTo("limit must be a number.");
        assertThat(refusal(given().header("Last-Event-ID", "x").get("/api/v1/events/stream"), 422, "invalid-request"))
                .isEqualTo("Last-Event-ID must be a number.");
    }

    @Test
    void aSwitchIsReadTheSameWayInAFormAndAQuery() {
        JsonPath run = publish(Ride.on("alpine-easy"));
        String link = run.getString("manageUrl");

        given().redirects()
                .follow(false)
                .formParam("withdrawn", "on")
                .post(link)
                .then()
                .statusCode(303);

        assertThat(json("/api/v1/runs/" + run.get("id")).getBoolean("withdrawn"))
                .isTrue();
        assertThat(refusal(given().formParam("withdrawn", "perhaps").post(link), 422, "invalid-request"))
                .isEqualTo("withdrawn must be true or false.");
        assertThat(refusal(StaffLogin.moderator().get("/admin?all=perhaps"), 422, "invalid-request"))
                .isEqualTo("all must be true or false.");
    }

    @Test
    void anOversizedJsonBodyIsToldTheLimit() throws IOException {
        byte[] body = " ".repeat(100_000).getBytes(StandardCharsets.UTF_8);
        String edit = "PATCH /api/v1/runs/1/manage/x";
        String json = "Content-Type: application/json";
        try (RawRequest declared = new RawRequest(port(), edit, json, "Content-Length: " + body.length)) {
            assertProblem(declared.send(body), 413);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "nonsense",
                "--b--\r\n",
                PART,
                PART + "\r\nabc",
                "--b\r\n\r\nabc\r\n--b--\r\n",
                "--b\r\nContent-Disposition: form-data\r\n\r\nabc\r\n--b--\r\n",
                PART + "Content-Type: text/plain; charset=nonsense\r\n\r\nabc\r\n--b--\r\n",
                PART + "Content-Transfer-Encoding: nonsense\r\n\r\nabc\r\n--b--\r\n"
            })
    void badMultipartGetsAProblem(String body) throws IOException {
        try (RawRequest request = new RawRequest(
                port(),
                "POST /api/v1/runs",
                "Content-Type: multipart/form-data; boundary=b",
                "Content-Length: " + body.length())) {
            assertProblem(request.send(body), 422);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"boundary=\"", "boundary=;", "boundary=b; charset=nonsense", "xboundary=b"})
    void aBadMultipartTypeGetsAProblem(String parameters) throws IOException {
        try (RawRequest request = new RawRequest(
                port(), "POST /api/v1/runs", "Content-Type: multipart/form-data; " + parameters, "Content-Length: 3")) {
            assertProblem(request.send("abc"), 422);
        }
    }

    @Test
    void aNulInAStoredParameterIsHarmless() {
        upload(Ride.on("alpine-easy").bytes())
                .queryParams("name", "a\0b", "note", "a\0b")
                .post("/api/v1/runs")
                .then()
                .statusCode(201);
    }

    @Test
    void aFormsFieldsAreLimitedInTotal() throws IOException {
        String body = ("--b\r\nContent-Disposition: form-data; name=\"note\"\r\n\r\n" + "x".repeat(15_000) + "\r\n")
                .repeat(600);
        try (RawRequest request = new RawRequest(
                port(),
                "POST /api/v1/runs",
                "Content-Type: multipart/form-data; boundary=b",
                "Content-Length: " + body.length())) {
            assertProblem(request.send(body), 413);
        }
    }
}

package org.datkeep.web.openapi;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.QueryableRequestSpecification;
import io.restassured.specification.RequestSpecification;
import io.restassured.specification.SpecificationQuerier;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.datkeep.format.cultures.paint.Brush;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SamplePictures;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.TestKeys;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Calls every operation at the address that the document gives, and holds the answer against the document. */
class RealAnswersIT extends ServiceTest {
    private static final String TRACK = "alpine-easy";

    private final Set<String> succeeded = new HashSet<>();
    private Document document;
    private String key;

    @BeforeEach
    void readTheDocument() {
        document = Document.served();
    }

    @Test
    void everyOperationAnswersAsDocumented() throws IOException {
        key = TestKeys.make("Bot", 1000, "moderate");
        runsAndBoards();
        inspecting();
        maps();
        saves();
        events();

        assertThat(document.routes())
                .extracting(Document.Route::id)
                .filteredOn(id -> !succeeded.contains(id))
                .isEmpty();
    }

    @Test
    void anUndocumentedFieldOrAWrongNullIsNoticed() {
        var schema = Document.parse("{\"$ref\": \"#/components/schemas/TrackSummary\"}");
        ObjectNode track = (ObjectNode)
                Document.parse(given().get("/api/v1/tracks/" + TRACK).asString());

        assertThat(document.faults(schema, track)).isEmpty();
        assertThat(document.faults(schema, track.put("extra", 1).putNull("name")))
                .hasSize(2);
    }

    private void runsAndBoards() {
        byte[] replay = Ride.on(TRACK).by("Powder").bytes();
        byte[] zip = new Zip()
                .add("run.dat", replay)
                .add("cut.dat", Arrays.copyOf(replay, 5000))
                .bytes();
        call(200, "previewRun", upload(replay));
        Response run = call(201, "submitRun", upload(replay).queryParam("riddenOn", "2026-01-31"));
        int id = run.path("id");
        call(200, "submitRun", upload(replay));
        call(200, "submitRun", upload(zip));
        call(200, "submitRun", upload(zip).accept("application/x-ndjson"));
        call(200, "submitRun", upload(replay).accept("text/event-stream"));
        call(200, "submitRun", upload(Arrays.copyOf(replay, 5000)).accept("application/x-ndjson"));
        call(422, "submitRun", upload(Ride.on(TRACK).givenUpAt(1000).bytes()));
        call(200, "previewRun", upload(zip));
        call(200, "editRun", body(Map.of("note", "Clean")), id, secretOf(run));
        call(404, "editRun", body(Map.of()), id, "wrong");
        call(204, "reportRun", body(Map.of("reason", "Odd")), id);
        call(422, "listRuns", given().queryParam("limit", 0));
        call(404, "getRun", given(), id + 1);
        readAll(List.of("listRuns", "listTracks", "listStandings", "listPlayers"));
        readAll(
                List.of(
                        "getRun",
                        "getRunFile",
                        "getRunPlayback",
                        "getRunDetail",
                        "getRunTelemetryCsv",
                        "getRunTelemetryJson",
                        "getRunPath"),
                id);
        readAll(
                List.of(
                        "getTrack",
                        "getLeaderboard",
                        "listRecords",
                        "getSectors",
                        "getCourse",
                        "getGround",
                        "getReplays",
                        "getLeaderboardCsv"),
                TRACK);
        readAll(List.of("getPlayer", "listProgress"), run.<Integer>path("playerId"));
        call(200, "compareRuns", given(), id, id);
        call(200, "getManagedRun", given(), id, secretOf(run));
        claims(run.path("playerId"));
        moderating(id);
    }

    private void claims(int player) {
        Response claim = call(201, "claimName", body(Map.of("evidence", "See my channel.")), player);
        call(200, "listClaims", moderator());
        call(200, "decideClaim", moderator("action", "approve"), claim.<Integer>path("id"));
        call(409, "decideClaim", moderator("action", "approve"), claim.<Integer>path("id"));
        readAll(List.of("getClaim", "listClaimedRuns"), claim.<String>path("secret"));
    }

    private void moderating(int run) {
        int other = publish(Ride.on(TRACK).by("Slush").in(80_000)).getInt("playerId");
        call(401, "listQueue", given());
        call(401, "listRuns", given().header("Authorization", "Bearer wrong"));
        call(403, "reportRun", moderator("reason", "Odd"), run);
        call(200, "listQueue", moderator());
        int revision = call(200, "getEvidence", moderator(), run).path("run.revision");
        call(
                200,
                "moderateRun",
                moderator()
                        .contentType(ContentType.JSON)
                        .body(Map.of("action", "reject", "reason", "Cut", "revision", revision)),
                run);
        call(200, "mergePlayer", moderator("into", "Powder"), other);
        call(200, "listAuditLog", moderator());
    }

    private void events() throws IOException {
        readAll(List.of("listEvents", "getEventFeed"));
        call(422, "streamEvents", given().queryParam("type", "gossip"));

        // The stream never ends, so only its first event is read.
        Document.Route stream = document.route("streamEvents");
        URLConnection connection = URI.create("http://localhost:" + port() + stream.path() + "?after=0")
                .toURL()
                .openConnection();
        connection.setReadTimeout(60_000);
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(connection.getInputStream(), StandardCharsets.UTF_8))) {
            String data = lines.lines()
                    .filter(line -> line.startsWith("data:"))
                    .findFirst()
                    .orElseThrow()
                    .substring(5);
            assertThat(document.faults(
                            stream.operation().at("/responses/200/content/text~1event-stream/schema"),
                            Document.parse(data)))
                    .isEmpty();
        }
        succeeded.add(stream.id());
    }

    private void inspecting() throws IOException {
        byte[] unfinished = Ride.on(TRACK).givenUpAt(700).bytes();
        byte[] zip = new Zip()
                .add("run.dat", unfinished)
                .add("save.gci", sample("colosseum.gci"))
                .add("isle.c2m", sample("tiny-isle.c2m"))
                .bytes();
        for (String id : List.of("inspect", "inspectPlayback", "inspectDetail", "inspectTelemetryJson")) {
            call(200, id, upload(unfinished));
            call(200, id, upload(zip));
        }
        call(
                200,
                "inspectComparison",
                given().multiPart("file", "a.dat", unfinished)
                        .multiPart("other", "b.dat", Ride.on(TRACK).bytes()));
        call(200, "inspectTelemetryCsv", upload(unfinished));
        call(422, "inspect", upload(new byte[1000]));
    }

    private void maps() throws IOException {
        byte[] file = sample("tiny-isle.c2m");
        Response map = call(201, "publishMap", given().multiPart("file", "isle.c2m", file));
        int id = map.path("id");
        call(200, "publishMap", upload(file).accept("application/x-ndjson"));
        call(200, "packMap", upload(call(200, "extractMap", upload(file)).asByteArray()));
        call(200, "updateMap", upload(file).accept("text/event-stream"));
        byte[] island = SamplePictures.island();
        call(200, "paintMap", upload(island).queryParams("width", 60, "name", "Isle"));
        call(200, "paintMap", upload(island).queryParam("width", 60).accept("application/x-ndjson"));
        call(200, "previewPainting", upload(island).queryParam("width", 60));
        call(200, "previewPainting", upload(SamplePictures.patch(Brush.MEADOW)).queryParam("width", 60));
        call(422, "previewPainting", upload(SamplePictures.jpeg()));
        call(200, "drawMapInBrushes", upload(file));
        call(200, "getMapInBrushes", given(), id);
        call(200, "paintMap", upload(island).queryParam("map", id));
        call(404, "paintMap", upload(island).queryParam("map", id + 1));
        byte[] edited = call(
                        200, "editMapVertices", upload(file).queryParam("edits", "[{\"x\":20,\"y\":16,\"height\":90}]"))
                .asByteArray();
        call(201, "reviseMap", upload(edited), id, secretOf(map));
        call(200, "reviseMap", upload(edited), id, secretOf(map));
        call(200, "getMapVertex", given().queryParams("x", 20, "y", 16), id);
        call(200, "getMapVertex", given().queryParams("x", 21, "y", 17), id);
        call(204, "reportMap", body(Map.of("reason", "Odd")), id);
        readAll(List.of("listMaps", "listMapLayers"));
        readAll(
                List.of("getMap", "getMapFile", "getMapPreview", "getMapHealth", "getRepairedMap", "getMapAsArchive"),
                id);
        call(200, "editMap", body(Map.of("withdrawn", true)), id, secretOf(map));
        call(404, "getMap", given(), id);
        call(200, "getManagedMap", given(), id, secretOf(map));
        call(200, "listReportedMaps", moderator());
        Response other = call(201, "publishMap", upload(SampleMaps.bytes("syn-edge-47x33.dat")));
        call(204, "deleteMap", given(), other.<Integer>path("id"), secretOf(other));
        call(200, "getModeratedMapPreview", moderator(), id);
        call(
                204,
                "moderateMap",
                moderator()
                        .contentType(ContentType.JSON)
                        .body(Map.of("action", "delete", "reason", "Copied", "block", true)),
                id);
        call(422, "publishMap", upload(file));
        call(
                204,
                "unblockMap",
                moderator(),
                call(200, "listBlockedMaps", moderator()).<Integer>path("items[0].id"));
    }

    private void saves() throws IOException {
        String id = call(201, "uploadSave", upload(sample("colosseum.gci"))).path("id");
        int number =
                call(201, "editSave", body(Map.of("playtimeSeconds", 3600)), id).path("number");
        call(422, "editSave", body(Map.of()), id);
        call(200, "getSave", given(), id);
        call(200, "getSaveFile", given(), id, number);
        call(204, "deleteSave", given(), id);
    }

    private void readAll(List<String> ids, Object... pathValues) {
        ids.forEach(id -> call(200, id, given(), pathValues));
    }

    private Response call(int status, String id, RequestSpecification request, Object... pathValues) {
        Document.Route route = document.route(id);
        Response answer = request.request(route.method(), route.path(), pathValues);
        assertThat(answer.statusCode()).as(() -> id + ": " + answer.asString()).isEqualTo(status);
        document.assertDescribes(id, answer);
        if (status < 300) {
            succeeded.add(id);
        }
        if (status == 200 && route.operation().path("responses").has("304")) {
            assertThat(answer.header("ETag")).as(id).isNotNull();
            QueryableRequestSpecification sent = SpecificationQuerier.query(request);
            call(
                    304,
                    id,
                    given().headers(sent.getHeaders())
                            .queryParams(sent.getQueryParams())
                            .header("If-None-Match", answer.header("ETag")),
                    pathValues);
        }
        return answer;
    }

    private RequestSpecification moderator() {
        return given().header("Authorization", "Bearer " + key);
    }

    private RequestSpecification moderator(String field, String value) {
        return moderator().contentType(ContentType.JSON).body(Map.of(field, value));
    }

    private static RequestSpecification body(Map<String, Object> json) {
        return given().contentType(ContentType.JSON).body(json);
    }

    private static String secretOf(Response published) {
        return published.<String>path("manageUrl").replaceFirst(".*/", "");
    }

    private static byte[] sample(String name) throws IOException {
        return Files.readAllBytes(Path.of("samples", name));
    }
}

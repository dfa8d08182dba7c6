package org.datkeep.run.board;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.datkeep.format.replay.GateKind;
import org.datkeep.format.replay.Times;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class TrackPageIT extends ServiceTest {
    private static final String API = "/api/v1/tracks/alpine-easy";

    private static Ride ride(String player, int time) {
        return Ride.on("alpine-easy").by(player).in(time);
    }

    @Test
    void anEmptyTrackStillHasItsBoardElementAndItsMap() {
        assertThat(html("/tracks/alpine-easy"))
                .contains("data-board=\"alpine-easy\"", "class=\"gate finish\"", "class=\"slot\"")
                .doesNotContain("Best sectors", "Record history");
        assertThat(json(API + "/sectors").getMap(""))
                .containsEntry("sumMs", null)
                .containsEntry("sectors", List.of());
    }

    @Test
    void theMapDrawsTheLeadersAndOnRequestTheTracksThatShareTheStart() {
        int run = publish(ride("<b>Ann", 80_000)).getInt("id");

        assertThat(html("/tracks/alpine-easy"))
                .containsOnlyOnce("<polyline")
                .contains("<a href=\"/runs/" + run + "\"><bdi>&lt;b&gt;Ann</bdi> 1:20.00", "?gates=all")
                .doesNotContain("Alpine Hard: Finish", "<b>");
        assertThat(html("/tracks/alpine-easy?gates=all")).contains("Alpine Hard: Finish");
        assertThat(html("/tracks/village-hard")).doesNotContain("?gates=all");
    }

    @Test
    void aVideoThatIsAddedOrRemovedLaterShowsOnTheBoardAndItsEmbed() {
        publish(ride("Ann", 80_000));
        JsonPath run = publish(ride("Bo", 81_000));

        for (String video : List.of("", "https://example.org/v", "")) {
            given().contentType(ContentType.JSON)
                    .body(Map.of("video", video))
                    .patch("/api/v1" + run.getString("manageUrl"))
                    .then()
                    .statusCode(200);
            for (String path : List.of("/tracks/alpine-easy", "/embed/tracks/alpine-easy")) {
                assertThat(Jsoup.parse(html(path)).select(".board td.name").eachText())
                        .containsExactly("Ann", video.isEmpty() ? "Bo" : "Bo video");
            }
        }
    }

    @Test
    void theCourseListsGatesInTheOrderRidden() {
        JsonPath course = json(API + "/course");

        assertThat(course.getList("gates.kind.unique()"))
                .containsExactly("start", "checkpoint-1", "checkpoint-2", "finish");
        assertThat(course.getList("startSlots"))
                .hasSameSizeAs(Ride.track("alpine-easy").startSlots());
        assertThat(course.getList("sharesStartWith")).containsExactly("alpine-medium", "alpine-hard");
    }

    @Test
    void aSectorMayBeHeldByASupersededRunButNotByAWithdrawnOne() {
        // The two gates stand at different distances down the hill.
        JsonPath best = publish(Ride.on("forest-easy").by("Ann").in(80_000).through(GateKind.CHECKPOINT_2, 335));
        JsonPath slower = publish(Ride.on("forest-easy").by("Ann").in(81_000).through(GateKind.CHECKPOINT_2, 672));
        int sum = best.getInt("checkpoint2Ms") + 81_000 - slower.getInt("checkpoint2Ms");

        JsonPath sectors = json("/api/v1/tracks/forest-easy/sectors");
        assertThat(sectors.getList("sectors.runId"))
                .containsExactly(best.getInt("id"), best.getInt("id"), slower.getInt("id"));
        assertThat(sectors.getInt("sectors[2].recordRunMs")).isEqualTo(80_000 - best.getInt("checkpoint2Ms"));
        assertThat(sectors.getMap("")).containsEntry("sumMs", sum).containsEntry("underRecordMs", 80_000 - sum);
        assertThat(html("/tracks/forest-easy")).contains(Times.clock(sum), "different routes");

        given().contentType(ContentType.JSON)
                .body(Map.of("withdrawn", true))
                .patch("/api/v1" + slower.getString("manageUrl"));
        assertThat(json("/api/v1/tracks/forest-easy/sectors").getInt("sumMs")).isEqualTo(80_000);
    }

    @Test
    void theZipHoldsTheBoardsFilesUnderSafeNamesAndUploadsAgain() throws IOException {
        byte[] first = ride("../Zoë", 80_000).bytes();
        byte[] second = ride("..\\Zoë", 80_000).bytes();
        publish(first);
        publish(second);
        publish(ride("../Zoë", 85_000));

        byte[] zip = given().get(API + "/replays.zip")
                .then()
                .contentType("application/zip")
                .extract()
                .asByteArray();

        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                entries.put(entry.getName(), in.readAllBytes());
            }
        }
        assertThat(entries.keySet()).containsExactly("0001_1.20.00____Zoë.dat", "0002_1.20.00____Zoë.dat");
        assertThat(entries.values()).containsExactly(first, second);
        assertThat(upload(zip).post("/api/v1/runs").jsonPath().getList("items.result.duplicate"))
                .containsExactly(true, true);
    }

    @Test
    void anUnknownTrackIsNotFound() {
        for (String part : List.of("records", "sectors", "course", "replays.zip")) {
            refusal(given().get("/api/v1/tracks/moon/" + part), 404, "not-found");
        }
    }
}

package org.datkeep.run.telemetry;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.datkeep.format.replay.GateKind;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TelemetryIT extends ServiceTest {
    private final Ride ride = Ride.on("alpine-easy").by("A\"nn").in(70_000).offCentre(GateKind.CHECKPOINT_1, 30);

    @Test
    void thePlaybackAddsUpToTheRecordedPath() {
        JsonPath playback = json("/api/v1/runs/" + publish(ride).getLong("id") + "/playback");

        double z = playback.getList("columns.z", Integer.class).stream()
                        .limit(5001)
                        .mapToInt(change -> change)
                        .sum()
                / 1000.0;
        assertThat(z).isCloseTo(ride.file().position(5000).z(), within(0.001));
        assertThat(playback.getInt("finish") - playback.getInt("start")).isEqualTo(7000);
        assertThat(playback.getList("gates.findAll { it.crossedAt }.kind"))
                .containsExactlyInAnyOrder("start", "checkpoint-1", "checkpoint-2", "finish");
        assertThat(playback.getInt("layout.fields.find { it.name == 'steer' }.offset"))
                .isEqualTo(ReplayFile.STEER);
    }

    @Test
    void theLongestRealRunIsUnder150kBOnTheWireStoredOrDropped() throws Exception {
        byte[] longest =
                Collections.max(Corpus.finishedReplays().values(), Comparator.comparingInt(file -> file.length));
        String api = "http://localhost:" + port() + "/api/v1/";
        for (HttpRequest.Builder request : List.of(
                HttpRequest.newBuilder(
                        URI.create(api + "runs/" + publish(longest).getLong("id") + "/playback")),
                HttpRequest.newBuilder(URI.create(api + "inspect/playback"))
                        .POST(HttpRequest.BodyPublishers.ofByteArray(longest)))) {
            HttpResponse<byte[]> answer = HttpClient.newHttpClient()
                    .send(request.header("Accept-Encoding", "gzip").build(), HttpResponse.BodyHandlers.ofByteArray());
            assertThat(answer.statusCode()).isEqualTo(200);
            assertThat(answer.body().length).isLessThan(150_000);
        }
    }

    @Test
    void theDetailGivesCrossingsScoresAndTheHighScoreLine() {
        long id = upload(ride.bytes())
                .post("/api/v1/runs?riddenOn=2020-03-04")
                .jsonPath()
                .getLong("id");
        JsonPath detail = json("/api/v1/runs/" + id + "/detail");

        assertThat(detail.getDouble("crossings[1].metresFromCentre")).isCloseTo(30, within(0.5));
        assertThat(detail.getList("scores.score", Integer.class)).hasSize(9).startsWith(5);
        assertThat(detail.getString("highScoreLine"))
                .matches("\"A'nn\",\\d+\\.\\d\\d,\\d+\\.\\d\\d,70\\.00,\"Cloudy\",\"2020/3/4\",1");
        assertThat(html("/runs/" + id)).contains("&quot;2020/3/4&quot;,1", "Top speed");
    }

    @Test
    void telemetryHasARowForEachFrameAndADroppedReplayGivesTheSame() {
        String run = "/api/v1/runs/" + publish(ride).getLong("id");
        Response csv = given().get(run + "/telemetry.csv");
        List<String> lines = csv.asString().lines().toList();

        assertThat(csv.header("Content-Disposition")).contains("1.10.00 A_nn.csv");
        assertThat(lines).hasSize(ride.file().frames.size() + 1);
        assertThat(lines.get(1 + Ride.START))
                .startsWith(Ride.START + ",0,"
                        + (float) ride.file().position(Ride.START).x() + ",");
        String rows = given().get(run + "/telemetry.json").asString();
        assertThat(JsonPath.from(rows).getMap("[0]").keySet())
                .containsExactly((Object[]) lines.get(0).split(",", -1));
        assertThat(upload(ride.bytes()).post("/api/v1/inspect/telemetry.csv").asString())
                .isEqualTo(csv.asString());
        assertThat(upload(ride.bytes()).post("/api/v1/inspect/telemetry.json").asString())
                .isEqualTo(rows);
    }

    @Test
    void aComparisonGivesTheSameCausesForAStoredAndADroppedRun() {
        byte[] slower = Corpus.bytes("replays/alpine-easy/1.16.00 SESH.dat");
        byte[] faster = Corpus.bytes("replays/alpine-easy/1.11.53 Matt.dat");
        long record = publish(faster).getLong("id");
        JsonPath stored = json("/api/v1/runs/" + publish(slower).getLong("id") + "/comparison/" + record);
        List<Integer> costs = stored.getList("causes.costMs", Integer.class);

        assertThat(costs.stream().mapToInt(cost -> cost).sum())
                .isEqualTo(stored.getInt("gapMs"))
                .isEqualTo(4480);
        assertThat(stored.getList("causes.kind")).startsWith("landing").contains("extra-jump", "line", "start");
        JsonPath dropped =
                upload(slower).post("/api/v1/inspect/comparison?run=" + record).jsonPath();
        assertThat(dropped.getList("causes.costMs", Integer.class)).isEqualTo(costs);
        assertThat(dropped.getString("causes[0].text"))
                .startsWith("0.9 s lost at the ")
                .contains(", and you ");
        assertThat(given().multiPart("file", "a.dat", slower)
                        .multiPart("other", "b.dat", faster)
                        .post("/api/v1/inspect/comparison")
                        .jsonPath()
                        .getList("causes.costMs", Integer.class))
                .isEqualTo(costs);

        assertThat(upload(slower).post("/api/v1/inspect/comparison").jsonPath().getString("detail"))
                .contains("Say what");
        assertThat(upload(Ride.on("village-easy").bytes())
                        .post("/api/v1/inspect/comparison?run=" + record)
                        .jsonPath()
                        .getString("detail"))
                .contains("not on the same track");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 302, 900})
    void anUnfinishedReplayOfAnyLengthPlaysAndIsNotStored(int frames) {
        byte[] file = ride.givenUpAt(frames).bytes();

        assertThat(upload(file).post("/api/v1/inspect/playback").jsonPath().getList("columns.x"))
                .hasSize(frames);
        assertThat(upload(file)
                        .post("/api/v1/inspect/detail")
                        .then()
                        .statusCode(200)
                        .extract()
                        .jsonPath()
                        .getString("highScoreLine"))
                .isNull();
        assertThat(storedFiles()).isZero();
    }

    @Test
    void aLinkUnfurlsWithPlayerTimeAndPathUntilTheRunIsWithdrawn() throws IOException {
        JsonPath run = publish(ride);
        String picture = "/api/v1/runs/" + run.getLong("id") + "/path.png";

        assertThat(html(run.getString("url")))
                .contains(
                        "og:title\" content=\"1:10.00 by A&quot;nn on Alpine Easy",
                        "og:image\" content=\"http://localhost:" + port() + picture);
        BufferedImage image = ImageIO.read(given().get(picture).asInputStream());
        assertThat(IntStream.of(image.getRGB(600, 0, 1, 630, null, 0, 1))
                        .distinct()
                        .count())
                .isGreaterThan(1);

        given().contentType(ContentType.JSON)
                .body("{\"withdrawn\":true}")
                .patch("/api/v1" + run.getString("manageUrl"))
                .then()
                .statusCode(200);
        for (String part : List.of("path.png", "playback", "detail", "telemetry.csv", "telemetry.json")) {
            refusal(given().get(picture.replace("path.png", part)), 404, "withdrawn");
        }
    }

    @Test
    void theUploaderAddsAVideoWithAnOffset() {
        String manage = "/api/v1" + publish(ride).getString("manageUrl");

        JsonPath run = given().contentType(ContentType.JSON)
                .body(Map.of("video", "youtu.be/abcDEF_12-3", "videoOffset", 12.5))
                .patch(manage)
                .jsonPath();
        assertThat(run.getString("youTubeId")).isEqualTo("abcDEF_12-3");
        assertThat(run.getInt("videoOffsetMs")).isEqualTo(12_500);
        assertThat(refusal(
                        given().contentType(ContentType.JSON)
                                .body(Map.of("videoOffset", "soon"))
                                .patch(manage),
                        422,
                        "invalid-request"))
                .contains("videoOffset");
    }
}

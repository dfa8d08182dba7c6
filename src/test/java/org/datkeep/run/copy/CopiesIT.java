package org.datkeep.run.copy;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.replay.copy.Probe;
import org.datkeep.testing.AtOnce;
import org.datkeep.testing.Disguise;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.Test;

class CopiesIT extends ServiceTest {
    private static final String TRACK = "alpine-easy";
    private static final byte[] GENUINE = Ride.on(TRACK).by("Ann").bytes();
    private static final byte[] STOLEN =
            ReplayFile.of(GENUINE).with(CopiesIT::disguise).bytes();

    /** So gently that only the copy check can object. */
    private static void disguise(ReplayFile file) {
        file.name = "Thief".getBytes(US_ASCII);
        IntStream.range(0, file.frames.size())
                .mapToObj(file::frame)
                .forEach(frame -> frame.putFloat(ReplayFile.X, frame.getFloat(ReplayFile.X) + 0.015f));
    }

    private static Map<String, Object> copyCheck(JsonPath run) {
        return run.getMap("checks.find { it.code == 'copy' }");
    }

    private static void assertHeldAsCopy(JsonPath run, JsonPath original) {
        assertThat(run.getString("status")).isEqualTo("pending");
        assertThat(run.getInt("copyOf")).isEqualTo(original.getInt("id"));
        assertThat(copyCheck(run)).containsEntry("result", "fail");
        assertThat(copyCheck(run).get("detail")).asString().contains("run " + original.getInt("id") + " ", "steering");
    }

    private static long timesQueuedAsResembled(JsonPath run) {
        return TestDatabase.number("select count(*) from concern join run on run.id = run_id "
                + "where kind = 'RESEMBLED' and queued_at is not null and run_id = " + run.getInt("id"));
    }

    private static byte[] withWrongFinish(byte[] replay) {
        return ReplayFile.of(replay).with(file -> file.finish -= 100).bytes();
    }

    @Test
    void aDifferentRidePasses() {
        publish(GENUINE);
        JsonPath other = publish(Ride.on(TRACK).by("Bo"));

        assertThat(other.getString("status")).isEqualTo("verified");
        assertThat(other.getString("copyOf")).isNull();
        assertThat(copyCheck(other)).containsEntry("result", "pass").containsEntry("limit", 5f);
    }

    @Test
    void aCopyIsHeldAndNamesItsOriginalAmongOthers() {
        publish(Ride.on(TRACK).by("Bo"));
        JsonPath original = publish(GENUINE);
        publish(Ride.on(TRACK).by("Cy"));
        JsonPath copy = publish(STOLEN);

        assertHeldAsCopy(json("/api/v1/runs/" + copy.getInt("id")), original);
        assertThat(board(TRACK).getList("items.player")).containsExactlyInAnyOrder("Ann", "Bo", "Cy");
    }

    /** The crowd exists only in the index, and matches nothing. */
    @Test
    void aCrowdDoesNotPushTheOriginalOutOfTheSearch() {
        JsonPath original = publish(GENUINE);
        TestDatabase.execute("""
                begin;
                set local session_replication_role = replica;
                create temporary table crowd (key, run_id) on commit drop as
                -- Each of the original's keys is held by 20 earlier runs, and by 40 later ones that have them all.
                select key, -row_number() over () from fingerprint_key, generate_series(1, 20)
                union all
                select key, run_id + n from fingerprint_key, generate_series(1, 40) n
                union all
                -- Another 20 share five keys with the copy that no other run has.
                (select key, %1$d + 50 + row_number() over () %% 20 from unnest(array%2$s) key
                 where key not in (select key from fingerprint_key) limit 100);
                insert into fingerprint (run_id, bytes) select distinct run_id, ''::bytea from crowd;
                insert into fingerprint_key (key, run_id) select key, run_id from crowd;
                select setval(pg_get_serial_sequence('run', 'id'), %1$d + 100);
                commit
                """.formatted(
                        original.getInt("id"), Arrays.toString(new Probe(ReplayParser.parse(STOLEN)).searchKeys())));

        assertHeldAsCopy(publish(STOLEN), original);
    }

    @Test
    void aCopyOfAWithdrawnRunIsHeld() {
        JsonPath original = publish(GENUINE);
        given().contentType(ContentType.JSON)
                .body(Map.of("withdrawn", true))
                .patch("/api/v1" + original.getString("manageUrl"))
                .then()
                .statusCode(200);

        assertHeldAsCopy(publish(STOLEN), original);
        assertThat(board(TRACK).getList("items")).isEmpty();
    }

    @Test
    void aCopyOfARejectedRunIsHeld() {
        JsonPath original = publish(withWrongFinish(GENUINE));

        assertThat(original.getString("status")).isEqualTo("rejected");
        assertHeldAsCopy(publish(STOLEN), original);
    }

    @Test
    void aForestRunCannotRankOnBothTracks() {
        byte[] hard = Ride.on("forest-hard").bytes();
        JsonPath original = publish(hard);

        assertHeldAsCopy(
                upload(Disguise.RENAMED.of(hard))
                        .post("/api/v1/runs?track=forest-medium")
                        .jsonPath(),
                original);
    }

    @Test
    void whenTheForgeryCameFirstTheModeratorSeesBoth() {
        JsonPath forgery = publish(STOLEN);

        assertHeldAsCopy(publish(GENUINE), forgery);
        assertThat(timesQueuedAsResembled(forgery)).isOne();
        assertThat(json("/api/v1/runs/" + forgery.getInt("id")).getString("status"))
                .isEqualTo("verified");
    }

    @Test
    void aCopyThatIsRejectedAnywayDoesNotQueueTheOriginal() {
        JsonPath original = publish(GENUINE);

        assertThat(publish(withWrongFinish(STOLEN)).getInt("copyOf")).isEqualTo(original.getInt("id"));
        assertThat(timesQueuedAsResembled(original)).isZero();
    }

    @Test
    void ofTwinsSentAtOnceOnlyOneIsListed() {
        List<JsonPath> twins = AtOnce.run(
                        4,
                        number -> publish(ReplayFile.of(GENUINE)
                                .with(file -> file.name[0] += (byte) number)
                                .bytes()))
                .stream()
                .sorted(Comparator.comparingInt(run -> run.getInt("id")))
                .toList();

        twins.stream().skip(1).forEach(twin -> assertHeldAsCopy(twin, twins.get(0)));
        assertThat(board(TRACK).getList("items.runId"))
                .containsExactly(twins.get(0).getInt("id"));
    }

    @Test
    void theCopiesOfADeletedRunAreComparedAgainOneByOneSoADamagedOneStopsNothing() {
        int original = publish(GENUINE).getInt("id");
        List<JsonPath> copies =
                IntStream.range(0, 3).mapToObj(CopiesIT::publishCopy).toList();
        TestDatabase.execute("update file_piece set bytes = 'damaged' where number = 0 and sha256 = '"
                + copies.get(1).getString("sha256") + "'");

        Moderator.act(original, "delete").then().statusCode(303);

        assertThat(board(TRACK).getList("items.player")).containsExactly("Thief 0");
        assertThat(json("/api/v1/tracks/" + TRACK + "/records").getList("items.player"))
                .containsExactly("Thief 0");
        assertThat(json("/api/v1" + copies.get(1).getString("url")).getString("status"))
                .isEqualTo("pending");
        assertHeldAsCopy(json("/api/v1" + copies.get(2).getString("url")), copies.get(0));
        assertThat(json("/api/v1/events?order=newest&limit=4").getList("items.type"))
                .containsExactly("record.set", "run.verified", "record.reverted", "run.removed");
    }

    @Test
    void aRunWithManyCopiesNamesTheLatestTwentyAndKeepsItsReports() {
        JsonPath original = publish(GENUINE);
        given().formParam("reason", "Look at this").post(original.getString("url") + "/reports");
        List<Integer> copies = IntStream.range(0, 21)
                .mapToObj(n -> publishCopy(n).getInt("id"))
                .toList();

        assertThat(timesQueuedAsResembled(original)).isEqualTo(20);
        assertThat(Moderator.page("/admin" + original.getString("url")))
                .contains("Look at this", "Run " + copies.get(20) + " resembles it.")
                .doesNotContain("Run " + copies.get(0) + " resembles it.");
    }

    private static JsonPath publishCopy(int number) {
        return publish(ReplayFile.of(GENUINE)
                .with(file -> file.name = ("Thief " + number).getBytes(US_ASCII))
                .bytes());
    }

    @Test
    void aDeletedRunLeavesTheIndex() {
        int id = publish(GENUINE).getInt("id");
        assertThat(TestDatabase.number("select count(*) from fingerprint_key")).isPositive();
        Moderator.act(id, "delete");

        assertThat(TestDatabase.number("select count(*) from fingerprint_key")).isZero();
        assertThat(publish(STOLEN).getString("status")).isEqualTo("verified");
    }
}

package org.datkeep.run.history;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordHistoryIT extends ServiceTest {
    private static final String RECORDS = "/api/v1/tracks/alpine-easy/records";

    /** Approved, which confirms its date. */
    private static JsonPath ride(String player, int time, String day) {
        JsonPath run = unconfirmed(player, time, day);
        Moderator.approve(run.getInt("id"));
        return run;
    }

    private static JsonPath unconfirmed(String player, int time, String day) {
        return upload(Ride.on("alpine-easy").by(player).in(time).bytes())
                .post("/api/v1/runs?riddenOn=" + day)
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
    }

    private static void edit(JsonPath run, String field, Object value) {
        given().contentType(ContentType.JSON)
                .body(Map.of(field, value))
                .patch("/api/v1" + run.getString("manageUrl"))
                .then()
                .statusCode(200);
    }

    @Test
    void recordsFallByTheDayRiddenAndSupersededOnesStay() {
        ride("Ann", 80_000, "2020-05-01");
        ride("Bo", 84_000, "2010-05-01");
        ride("Ann", 82_500, "2015-05-01");
        ride("Slower", 83_000, "2016-05-01");
        ride("Equal", 80_000, "2021-05-01");

        JsonPath records = json(RECORDS + "?limit=2");
        assertThat(records.getList("items.timeMs")).containsExactly(80_000, 82_500);
        assertThat(records.getList("items.improvementMs")).containsExactly(2500, 1500);
        assertThat(json(records.getString("next")).getMap("items[0]"))
                .containsEntry("player", "Bo")
                .containsEntry("day", "2010-05-01")
                .containsEntry("improvementMs", null);
        assertThat(html("/tracks/alpine-easy")).contains("The record from 1 May 2010 to 1 May 2020", "−2.50");
    }

    @Test
    void aRunFromLongAgoErasesRecordsThatNeverWereUntilItIsRejected() {
        ride("Ann", 84_000, "2015-05-01");
        ride("Bo", 82_000, "2016-05-01");
        int old = ride("Cy", 81_000, "2005-05-01").getInt("id");
        assertThat(json(RECORDS).getList("items.player")).containsExactly("Cy");

        Moderator.act(old, "reject", "reason", "Not ridden").then().statusCode(303);

        assertThat(json(RECORDS).getList("items.player")).containsExactly("Bo", "Ann");
    }

    @Test
    void aStrangersDateIsShownAsTheirsAndQueuedButRewritesNothing() {
        ride("Ann", 84_000, "2004-05-01");
        ride("Bo", 83_000, "2005-05-01");
        ride("Cy", 80_000, "2007-05-01");

        JsonPath stranger = unconfirmed("Stranger", 81_000, "1999-01-01");
        unconfirmed("Harmless", 85_000, "2010-01-01");

        assertThat(json(RECORDS).getList("items.player")).containsExactly("Cy", "Bo", "Ann");
        assertThat(stranger.getMap(""))
                .containsEntry("rank", 2)
                .containsEntry("riddenOn", "1999-01-01")
                .containsEntry("riddenOnConfirmed", false);
        assertThat(html(stranger.getString("url"))).contains("1 Jan 1999, says its uploader");
        assertThat(Moderator.queue("?concern=date")).containsExactly(stranger.getInt("id"));

        Moderator.act(stranger.getInt("id"), "describe", "riddenOn", "2006-01-01");

        assertThat(json(RECORDS).getList("items.player")).containsExactly("Cy", "Stranger", "Bo", "Ann");
        assertThat(Moderator.queue("?concern=date")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1999-01-01", "2020-01-01", ""})
    void anApprovedRunKeepsItsPlaceInHistoryUntilItsNewDateIsApprovedToo(String day) {
        ride("Ann", 84_000, "2004-05-01");
        JsonPath bo = ride("Bo", 83_000, "2005-05-01");
        ride("Cy", 80_000, "2007-05-01");

        edit(bo, "riddenOn", day);

        assertThat(json(RECORDS).getList("items.day")).containsExactly("2007-05-01", "2005-05-01", "2004-05-01");
        assertThat(Moderator.queue("")).containsExactly(bo.getInt("id"));

        Moderator.approve(bo.getInt("id"));

        assertThat(json(RECORDS).getList("items.player")).containsExactly("Cy", day.startsWith("1999") ? "Bo" : "Ann");
    }

    @Test
    void deletingTheRecordLetsInTheRunThatItHadBeaten() {
        int record = ride("Ann", 81_000, "2015-05-01").getInt("id");
        ride("Bo", 82_000, "2016-05-01");

        Moderator.act(record, "delete", "reason", "Asked for").then().statusCode(303);

        assertThat(json(RECORDS).getList("items.player")).containsExactly("Bo");
    }

    @Test
    void theHistoryStaysTrueThroughAnyChangesOfDatesAndWithdrawals() {
        Random random = new Random(1);
        List<JsonPath> runs = IntStream.range(0, 8)
                .mapToObj(i -> ride("P" + i, 86_000 - 1000 * (i * 3 / 4), "2010-01-0" + (i + 1)))
                .toList();
        for (int change = 0; change < 60; change++) {
            JsonPath run = runs.get(random.nextInt(runs.size()));
            if (random.nextBoolean()) {
                Moderator.act(run.getInt("id"), "describe", "riddenOn", "2010-01-0" + (1 + random.nextInt(6)));
            } else {
                edit(run, "withdrawn", random.nextBoolean());
            }
            assertThat(json(RECORDS).getList("items.runId"))
                    .as("change %d", change)
                    .isEqualTo(recordsFromAllRuns());
        }
    }

    private static List<Object> recordsFromAllRuns() {
        List<Map<String, Object>> runs =
                new ArrayList<>(json("/api/v1/runs?status=verified").getList("items"));
        runs.sort(Comparator.<Map<String, Object>, String>comparing(run -> (String) run.get("riddenOn"))
                .thenComparing(run -> (Integer) run.get("id")));
        List<Object> newestFirst = new ArrayList<>();
        int toBeat = Integer.MAX_VALUE;
        for (Map<String, Object> run : runs) {
            if ((int) run.get("timeMs") < toBeat) {
                toBeat = (int) run.get("timeMs");
                newestFirst.add(0, run.get("id"));
            }
        }
        return newestFirst;
    }

    @Test
    void aPlayersProgressIsTheirOwnBestsOldestFirst() {
        int ann = ride("Ann", 82_000, "2020-05-01").getInt("playerId");
        ride("Ann", 85_000, "2010-05-01");
        ride("Ann", 86_000, "2012-05-01");
        ride("Bo", 80_000, "2005-05-01");
        publish(Ride.on("village-easy").by("Ann").in(95_000));
        String progress = "/api/v1/players/" + ann + "/progress";

        JsonPath first = json(progress + "?limit=1");
        assertThat(first.getList("items.timeMs")).containsExactly(85_000);
        assertThat(json(first.getString("next")).getList("items.improvementMs")).containsExactly(3000);
        assertThat(json(progress).getList("items.timeMs")).containsExactly(85_000, 82_000, 95_000);
        assertThat(json(progress + "?track=village-easy").getList("items.timeMs"))
                .containsExactly(95_000);
        assertThat(html("/players/" + ann)).contains("3.00 s faster").containsOnlyOnce("class=\"steps\"");
    }
}

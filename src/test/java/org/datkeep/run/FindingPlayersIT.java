package org.datkeep.run;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.Test;

class FindingPlayersIT extends ServiceTest {
    private static List<String> found(String list, String field, String q) {
        return given().queryParam("q", q).get("/api/v1/" + list).jsonPath().getList("items." + field);
    }

    private static void ride(String name, int timeMs) {
        upload(Ride.on("alpine-easy").by("Supreme").in(timeMs).bytes())
                .queryParam("player", name)
                .post("/api/v1/runs")
                .then()
                .statusCode(201);
    }

    @Test
    void searchIgnoresAccentsAndCaseAndPutsTheVeryNameFirst() {
        ride("Irenee", 80_000);
        ride("Renée", 81_000);
        ride("renee", 82_000);
        ride("ŁÖß Юля", 83_000);

        assertThat(found("players", "name", "RENEE")).containsExactly("renee", "Renée", "Irenee");
        assertThat(found("players", "name", "renée")).containsExactly("Renée", "renee", "Irenee");
        assertThat(found("runs", "player", "loss юЛЯ")).containsExactly("ŁÖß Юля");
        assertThat(json(json("/api/v1/players?q=renee&limit=1").getString("next"))
                        .getList("items.name"))
                .containsExactly("Renée");
        assertThat(html("/players?q=loss") + html("/runs?q=loss"))
                .contains("ŁÖß Юля")
                .doesNotContain("Irenee");

        TestDatabase.execute(
                "insert into audit_entry (who, action, subject, why) values ('a', 'b', 'c', 'ÉCLAIR für Юля')");
        assertThat(StaffLogin.admin()
                        .queryParam("q", "éclair FÜR юля")
                        .get("/admin/log")
                        .asString())
                .contains("ÉCLAIR für Юля");
    }

    @Test
    void aPlayerHasOneSpellingAndRunsCanBeListedByTime() {
        publish(Ride.on("alpine-easy").by("Ann").in(85_000));
        publish(Ride.on("alpine-hard").by("ANN ").in(80_000));
        publish(Ride.on("village-easy").by("ann").in(85_000));

        JsonPath first = json("/api/v1/runs?order=time&limit=2");
        assertThat(first.getList("items.track")).containsExactly("alpine-hard", "alpine-easy");
        assertThat(json(first.getString("next")).getList("items.track")).containsExactly("village-easy");
        assertThat(first.getList("items.player")).containsOnly("Ann");
    }

    @Test
    void aBriefListEmptiesOnlyThePointsAndTheChecksOnEveryPage() {
        publish(Ride.on("alpine-easy").by("Ann").in(85_000));
        publish(Ride.on("alpine-easy").by("Bob").in(80_000));

        for (String order : List.of("newest", "oldest", "time")) {
            List<Map<String, Object>> runs = json("/api/v1/runs?order=" + order).getList("items");
            for (Map<String, Object> run : runs) {
                assertThat((List<?>) run.put("points", List.of())).isNotEmpty();
                assertThat((List<?>) run.put("checks", List.of())).isNotEmpty();
            }
            JsonPath first = json("/api/v1/runs?brief=true&limit=1&order=" + order);
            assertThat(first.getList("items")).containsExactly(runs.get(0));
            assertThat(json(first.getString("next")).getList("items")).containsExactly(runs.get(1));
        }
        refusal(given().get("/api/v1/runs?brief=perhaps"), 422, "invalid-request");
    }

    @Test
    void aLaunchersNameGivesTheDayUnlessOneIsTyped() {
        Zip zip = new Zip()
                .add("x/2026-03-01-202000-Replay.dat", Ride.on("alpine-easy").bytes())
                .add("1980-01-01-000000-Replay.dat", Ride.on("alpine-hard").bytes());

        assertThat(upload(zip.bytes())
                        .post("/api/v1/runs")
                        .jsonPath()
                        .getList("items.result.collect { [it.riddenOn] }"))
                .containsExactly(List.of("2026-03-01"), Arrays.asList((String) null));
        assertThat(upload(Ride.on("village-easy").bytes())
                        .queryParams("name", "2026-03-01-202000-Replay.dat", "riddenOn", "2020-02-02")
                        .post("/api/v1/runs")
                        .jsonPath()
                        .getString("riddenOn"))
                .isEqualTo("2020-02-02");
    }
}

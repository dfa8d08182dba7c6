package org.datkeep.run.player;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import java.util.List;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.StaffLogin;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** The pages tell a runner whom to beat next, and open the viewer against that run. */
class TargetsIT extends BrowserTest {
    private static JsonPath ride(String track, String player, int timeMs) {
        return publish(Ride.on(track).by(player).in(timeMs));
    }

    private static Document pageOf(JsonPath run) {
        return Jsoup.parse(html(run.getString("url")));
    }

    private static String player(JsonPath run) {
        return "/players/" + run.getInt("playerId");
    }

    private static String race(JsonPath run, JsonPath ghost) {
        return run.getString("url") + "?ghosts=" + ghost.getInt("id");
    }

    private static void assertNextIs(JsonPath run, JsonPath next, String gap) {
        Document page = pageOf(run);
        assertThat(page.select("[data-next]").text()).contains(gap + " s behind " + next.getString("player"));
        assertThat(page.select("[data-next] .button").attr("href")).isEqualTo(race(run, next));
        assertThat(Jsoup.parse(html(player(run)))
                        .select(".placings a[href='" + race(run, next) + "']")
                        .text())
                .isEqualTo("+" + gap + " Race " + next.getString("player"));
    }

    @Test
    void theNextPlaceIsTheNearestFasterTimeOnTheSameBoardAndTheFirstListedOfATie() {
        JsonPath ann = ride("alpine-easy", "Ann", 80_000);
        JsonPath bo = ride("alpine-easy", "Bo", 82_000);
        JsonPath cy = ride("alpine-easy", "Cy", 82_000);
        JsonPath di = ride("alpine-easy", "Di", 82_500);
        ride("village-easy", "Ed", 82_400);
        upload(Ride.on("alpine-easy").by("Bot").in(82_300).bytes())
                .post("/api/v1/runs?category=tool-assisted")
                .then()
                .statusCode(201);

        assertThat(pageOf(ann).select(".targets")).isEmpty();
        assertNextIs(cy, ann, "2.00");
        assertNextIs(di, bo, "0.50");

        Moderator.act(bo.getInt("id"), "reject", "reason", "Not ridden");
        assertNextIs(di, cy, "0.50");
        assertThat(pageOf(bo).select(".targets")).isEmpty();
    }

    @Test
    void anObsoleteRunRacesItsPlayersBestOrAnotherPlayerAndOnlyPlacesGetAMedal() {
        JsonPath ann = ride("alpine-easy", "Ann", 80_000);
        JsonPath old = ride("alpine-easy", "Bo", 83_000);
        JsonPath best = ride("alpine-easy", "Bo", 82_000);

        assertThat(pageOf(old).select(".targets .button").eachAttr("href"))
                .containsExactly(race(old, ann), race(old, best));
        assertThat(pageOf(best).select("[data-best]")).isEmpty();

        Document runs = Jsoup.parse(html("/runs"));
        assertThat(runs.select("tbody td:eq(3)").eachText()).containsExactly("2nd", "obsolete", "1st");
        assertThat(runs.select("tbody .place-1").text()).isEqualTo("1st");
        assertThat(runs.select("tbody .badge")).isEmpty();
        assertThat(runs.text()).doesNotContainIgnoringCase("standing");
    }

    @Test
    void twoPlayersAreComparedOnEveryTrackAndAPairOpensInTheViewer() {
        JsonPath ann = ride("alpine-easy", "Ann", 80_000);
        ride("village-easy", "Ann", 90_000);
        ride("alpine-hard", "Ann", 70_000);
        ride("forest-easy", "Ann", 85_000);
        ride("alpine-easy", "<b>Bo", 81_500);
        ride("village-easy", "<b>Bo", 89_750);
        ride("alpine-hard", "<b>Bo", 70_000);
        ride("alpine-easy", "Cy", 79_000);

        page.navigate(player(ann));
        assertThat(page.locator("[data-total]").innerText()).isEqualTo("5:25.00");
        page.getByLabel("Compare with another player").fill("bo");
        press("Compare");
        follow("<b>Bo");
        see("Ann is faster on 1, and <b>Bo on 1. They are tied on 1.");

        assertThat(Jsoup.parse(page.content()).select("tbody tr, tfoot tr").eachText())
                .hasSize(10)
                .contains(
                        "Alpine Easy 1:20.00 1:21.50 −1.50 Race",
                        "Village Easy 1:30.00 1:29.75 +0.25 Race",
                        "Alpine Hard 1:10.00 1:10.00 0.00 Race",
                        "Forest Easy 1:25.00 No time",
                        "Total 4:00.00 4:01.25 −1.25");
        assertFitsAPhone();

        follow("Race on Alpine Easy");
        page.locator(".run-study:not([inert])").waitFor();
        assertThat(page.locator("[data-entrants]").innerText())
                .contains("Ann", "<b>Bo")
                .doesNotContain("Cy");
    }

    @Test
    void aWholeNameLeadsToTheComparisonAndNobodyIsComparedWithThemselves() {
        String ann = player(ride("alpine-easy", "Ann", 80_000));
        int anna = ride("village-easy", "Anna", 90_000).getInt("playerId");

        assertThat(html(ann + "/compare?q=ANNA")).contains("no track in common");
        for (String query : List.of("", "?q=Ann")) {
            assertThat(Jsoup.parse(html(ann + "/compare" + query))
                            .select(".players a")
                            .eachAttr("href"))
                    .containsExactly(ann + "/compare/" + anna);
        }
        assertThat(html(ann + "/compare?q=%00zz")).contains("No other name");
        given().get(ann + "/compare/0").then().statusCode(404);

        StaffLogin.admin().formParam("into", "Ann").post("/admin/players/" + anna + "/merge");
        assertThat(html(ann + "/compare/" + anna)).contains("Also rode as");
    }

    @Test
    void aRunsPageFoldsItsTechnicalDetailAndSaysWhereTheGameKeepsAReplay() {
        Document run = pageOf(ride("village-hard", "Ann", 80_000));
        String[] folded = {"Lag before start", "Cloudy", "Crossed at frame", "Frame Off centre"};

        assertThat(run.text()).contains(folded).contains("Data\\Levels\\Village\\Tracks\\Hard\\Replays\\Replay.dat");
        run.select("details:not([open])").remove();
        assertThat(run.text()).doesNotContain(folded).contains("Checkpoint 1", "Top speed");
    }
}

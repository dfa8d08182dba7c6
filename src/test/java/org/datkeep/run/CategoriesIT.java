package org.datkeep.run;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import java.util.List;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.Test;

class CategoriesIT extends BrowserTest {
    private static final String TRACK = "/api/v1/tracks/alpine-easy";
    private static final String ASSISTED = "?category=tool-assisted";

    private static JsonPath ride(String player, int time, String query) {
        return upload(Ride.on("alpine-easy").by(player).in(time).bytes())
                .post("/api/v1/runs" + query)
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
    }

    @Test
    void aToolAssistedRunHasItsOwnBoardAndRecordsAndGivesNoPoints() {
        JsonPath ridden = ride("Ann", 80_000, "");
        Moderator.approve(ridden.getInt("id"));
        ride("Ann", 72_000, ASSISTED);
        JsonPath bot = ride("Bot", 70_000, ASSISTED);

        assertThat(ridden.getString("category")).isEqualTo("standard");
        assertThat(bot.getMap("")).containsEntry("category", "tool-assisted").containsEntry("rank", 1);
        assertThat(json(ridden.getString("url").replace("/runs", "/api/v1/runs"))
                        .getInt("rank"))
                .isOne();
        for (String list : List.of("/leaderboard", "/records")) {
            assertThat(json(TRACK + list).getList("items.timeMs")).containsExactly(80_000);
            assertThat(json(TRACK + list + ASSISTED).getList("items.timeMs")).containsExactly(70_000, 72_000);
        }
        assertThat(json(json(TRACK + "/leaderboard" + ASSISTED + "&limit=1").getString("next"))
                        .getList("items.gapMs"))
                .containsExactly(2000);
        assertThat(json(TRACK + "/sectors").getList("sectors.player")).containsOnly("Ann");
        assertThat(json(TRACK + "/sectors" + ASSISTED).getList("sectors.player"))
                .containsOnly("Bot");
        assertThat(json(TRACK).getInt("players")).isOne();
        assertThat(given().get(TRACK + "/leaderboard.csv" + ASSISTED).asString())
                .contains("Bot");
        assertThat(json("/api/v1/runs" + ASSISTED).getList("items.timeMs")).containsExactly(70_000, 72_000);
        assertThat(json("/api/v1/standings").getList("items.points")).containsExactly(1000);
        String ann = "/api/v1/players/" + ridden.getInt("playerId");
        assertThat(json(ann).getMap("tracks.find { it.track == 'alpine-easy' }.best"))
                .containsEntry("timeMs", 80_000)
                .containsEntry("gapMs", 0)
                .containsEntry("rank", 1);
        assertThat(json(ann + "/progress").getList("items.timeMs")).containsExactly(80_000);
    }

    @Test
    void aModeratorChangesTheCategoryAndTheEventsNameBothBoards() {
        ride("Ann", 80_000, "");
        JsonPath bot = ride("Bot", 70_000, "");
        String news = "/api/v1/events?after=" + TestDatabase.number("select max(id) from event");

        refusal(Moderator.act(bot.getInt("id"), "categorise"), 422, "invalid-request");
        Moderator.act(bot.getInt("id"), "categorise", "category", "tool-assisted")
                .then()
                .statusCode(303);

        assertThat(json(TRACK + "/records").getList("items.player")).containsExactly("Ann");
        assertThat(json(TRACK + "/records" + ASSISTED).getList("items.player")).containsExactly("Bot");
        assertThat(json(news).getList("items.text"))
                .containsExactly(
                        "Removed: 1:10.00 by Bot on Alpine Easy. It moved to the tool-assisted board.",
                        "Verified: 1:10.00 by Bot on Alpine Easy (tool-assisted). It ranks 1st.",
                        "No longer the record on Alpine Easy: 1:10.00 by Bot. It is now 1:20.00 by Ann.",
                        "New record: 1:10.00 by Bot on Alpine Easy (tool-assisted).");
        assertThat(json(news).getList("items.category"))
                .containsExactly("standard", "tool-assisted", "standard", "tool-assisted");
    }

    @Test
    void anUnknownCategoryIsRefusedAndAnUploaderCannotChangeTheirs() {
        assertThat(refusal(
                        upload(Ride.on("alpine-easy").bytes()).post("/api/v1/runs?category=tas"),
                        422,
                        "invalid-request"))
                .contains("standard or tool-assisted");
        refusal(given().get(TRACK + "/leaderboard?category=tas"), 422, "invalid-request");
        assertThat(storedFiles()).isZero();

        JsonPath bot = ride("Bot", 70_000, ASSISTED);
        given().formParam("category", "standard").post(bot.getString("manageUrl"));

        assertThat(json(TRACK + "/leaderboard" + ASSISTED).getList("items.player"))
                .containsExactly("Bot");
    }

    @Test
    void itIsChosenInTheDropZoneAndLabelledOnEachPage() {
        page.navigate("/");
        choose("bot.dat", Ride.on("alpine-easy").by("Bot").bytes());
        page.getByLabel("Tool-assisted").check();
        press("Publish");
        see("What was published");
        JsonPath run = json("/api/v1/runs");

        for (String path : List.of(
                "/",
                "/runs",
                run.getString("items[0].url"),
                "/players/" + run.getInt("items[0].playerId"),
                "/tracks/alpine-easy" + ASSISTED,
                "/embed/tracks/alpine-easy" + ASSISTED)) {
            assertThat(html(path)).as(path).contains("Bot", ">tool-assisted</span>");
        }
        page.navigate("/tracks/alpine-easy");
        see("Nobody has a time here yet");
        follow("Tool-assisted");
        see("Bot");
        assertFitsAPhone();
    }
}

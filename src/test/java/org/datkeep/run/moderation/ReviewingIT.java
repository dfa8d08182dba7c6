package org.datkeep.run.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.stream.Stream;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.Test;

class ReviewingIT extends BrowserTest {
    @Test
    void aModeratorReviewsAForgedRunRejectsItAndFindsThatInTheLog() {
        ReplayFile forged = Ride.on("alpine-easy").by("Cheat").file();
        forged.frames.subList(5500, 5550).clear();
        forged.finish -= 50;
        JsonPath run = publish(forged.bytes());
        assertThat(run.getMap("")).containsEntry("score", 5).containsEntry("status", "pending");

        logIn();
        page.navigate("/admin");
        page.keyboard().press("j");
        page.keyboard().press("Enter");
        see("The band marks frame 5500");
        assertFitsAPhone();
        page.keyboard().press("r");
        page.keyboard().type("Half a second is cut out");
        page.keyboard().press("Enter");
        see("Nothing waits for you");

        page.navigate("/admin/log");
        assertThat(page.locator("main").innerText())
                .contains("reject", "run " + run.getInt("id"), "Half a second is cut out");
        page.navigate(run.getString("url"));
        see("A moderator rejected it: Half a second is cut out");
        page.getByText("Report this run").click();
        page.getByLabel("What is wrong").fill("The game lagged");
        press("Send the report");
        see("A moderator will look");
    }

    @Test
    void tickedRunsAreApprovedTogetherByKeyboard() {
        List<Integer> records = Stream.of(0, 3, 6)
                .map(i -> publish(Forgery.realSources().get(i).bytes()).getInt("id"))
                .toList();
        logIn();
        page.navigate("/admin");
        assertFitsAPhone();

        List.of("j", "x", "j", "j", "x", "a").forEach(page.keyboard()::press);
        see("Bulk decision");

        assertThat(Moderator.queue("")).containsExactly(records.get(1));
    }

    @Test
    void theBrowserSendsARememberedPlayerLinkWithLaterUploads() {
        page.navigate("/players/" + publish(Ride.on("alpine-easy").by("Ann")).getInt("playerId"));
        page.getByText("Claim the name").click();
        page.getByLabel("How can a moderator").fill("I am ann on the forum");
        press("Claim");
        see("waits for a moderator");
        logIn();
        page.navigate("/admin/claims");
        press("Approve");
        see("No claims here");

        page.navigate("/");
        choose("run.dat", Ride.on("alpine-easy").by("Ann").in(85_000).bytes());
        press("Publish");

        see("What was published");
        assertThat(board("alpine-easy").getList("items.timeMs")).containsExactly(85_000);
    }
}

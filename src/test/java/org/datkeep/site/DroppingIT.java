package org.datkeep.site;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import io.restassured.path.json.JsonPath;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.TestDatabase;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.Test;

class DroppingIT extends BrowserTest {
    @Test
    void aRealReplayDroppedAndPublishedLandsOnItsBoard() {

        page.navigate("/");

        drop(Map.of("replay.dat", Corpus.bytes("replays/forest-medium/0.54.35 Matt.dat")));
        see("Would take 1st place");
        assertThat(storedFiles()).isZero();
        press("Publish");
        see("What was published");

        page.navigate("/tracks/forest-medium");
        assertThat(page.locator(".board tbody tr").innerText())
                .containsSubsequence("1", "Matt", "0:54.35", "20.24", "40.14");
    }

    @Test
    void severalFilesEachGetAResultAndOnlyTheTickedOnesArePublished() {
        byte[] slow = Ride.on("alpine-easy").by("Slow").in(95_000).bytes();
        page.navigate("/");

        drop(new TreeMap<>(Map.of(
                "a.dat", slow,
                "b.zip",
                        new Zip()
                                .add(
                                        "fast.dat",
                                        Ride.on("alpine-easy")
                                                .by("Fast")
                                                .in(85_000)
                                                .bytes())
                                .add("cut.dat", Arrays.copyOf(slow, 5000))
                                .add("copy.dat", slow)
                                .bytes(),
                "c.dat", Ride.on("alpine-hard").by("Shy").bytes())));

        see("Your 5 files");
        see("3 ready to publish");
        see("1 refused");
        assertThat(page.locator(".practice tbody tr, .results > li").allInnerTexts())
                .satisfiesExactly(
                        first -> assertThat(first).contains("Fast", "1st place"),
                        second -> assertThat(second).contains("Slow", "2nd place"),
                        third -> assertThat(third).contains("c.dat"),
                        fourth -> assertThat(fourth).contains("cut.dat", "cut off"));
        assertFitsAPhone();
        page.getByLabel("Publish 1:30.00").uncheck();
        page.getByText("Details").nth(1).click();
        page.getByLabel("Ridden on").nth(1).fill("2019-05-04");
        press("Publish");
        see("What was published");
        assertThat(json("/api/v1/runs").getList("items.collect { [it.player, it.riddenOn] }"))
                .containsExactly(Arrays.asList("Fast", null), List.of("Slow", "2019-05-04"));
    }

    @Test
    void theBrowserRemembersTheSecretLinkWhichWithdrawsAndRestores() {
        page.navigate("/");
        choose("run.dat", Ride.on("alpine-easy").by("Ann").bytes());
        press("Publish");
        see("Secret link");

        page.locator(".records:has-text('1:30.00')").waitFor();
        follow("1:30.00 by Ann, Alpine Easy");
        press("Withdraw");
        see("This run is withdrawn");
        assertThat(board("alpine-easy").getList("items")).isEmpty();
        press("Restore");
        see("1st place");
    }

    @Test
    void aMistypedRiderIsCorrectedAndTheHomePageFollows() {
        page.navigate("/");
        choose("run.dat", Ride.on("alpine-easy").by("Supreme").bytes());
        page.getByLabel("Who rode").fill("Mtat");
        press("Publish");
        follow("Secret link");
        page.getByLabel("Who rode").fill("Matt");
        press("Save");
        see("You changed the");

        page.navigate("/");
        see("1:30.00 by Matt, Alpine Easy");
        assertThat(page.content()).doesNotContain("Mtat");
        assertThat(json("/api/v1/players").getList("items.name")).containsExactly("Matt");
    }

    @Test
    void publishingWorksWithoutJavaScript() {
        byte[] replay = Ride.on("forest-hard").bytes();
        page = newPage(new Browser.NewContextOptions().setJavaScriptEnabled(false));
        page.navigate("/");

        choose("run.dat", replay);
        press("Check");
        see("inferred from the route");
        page.getByRole(AriaRole.COMBOBOX).selectOption("forest-medium");
        choose("run.dat", replay);
        press("Publish");

        see("What was published");
        assertThat(json("/api/v1/runs").getMap("items[0]"))
                .containsEntry("track", "forest-medium")
                .containsEntry("status", "pending");
    }

    /** @param promise is what the card must say, and then the status and the place that the run must get */
    private record Case(
            String rider,
            int timeMs,
            boolean assisted,
            String track,
            String day,
            String promise,
            String status,
            Integer rank) {}

    @Test
    void theCardPromisesWhatPublishGivesUnderEveryOption() {
        Moderator.approve(publish(forest("Ann", 80_000)).getInt("id"));
        JsonPath claimed = publish(forest("Cy", 84_000));
        given().formParam("evidence", "Mine").post("/players/" + claimed.getInt("playerId") + "/claims");
        Moderator.form()
                .formParam("action", "approve")
                .post("/admin/claims/" + TestDatabase.number("select max(id) from claim"));
        page.addInitScript("HTMLCanvasElement.prototype.getContext ="
                + " (real => function (kind) { return kind === '2d' ? real.call(this, kind) : null; })"
                + "(HTMLCanvasElement.prototype.getContext)");
        page.navigate("/");

        for (Case it : List.of(
                new Case("Bo", 82_000, false, "", "2020-02-03", "Would take 2nd place", "verified", 2),
                new Case("Ann", 81_000, false, "", "", "Does not beat this player's best, 1:20.00", "verified", null),
                new Case("Cy", 83_000, false, "", "", "came without their link", "pending", null),
                new Case("Di", 79_000, false, "", "", "waits only because it is a record", "pending", null),
                new Case("Di", 78_000, true, "", "", "Would take 1st place", "verified", 1),
                new Case(
                        "Ed",
                        85_000,
                        false,
                        "forest-medium",
                        "",
                        "hints at the other Forest track",
                        "pending",
                        null))) {
            choose(it.timeMs() + ".dat", forest("Supreme", it.timeMs()));
            Locator card = page.locator("[data-results]:not([inert]) [data-card][data-name='" + it.timeMs() + ".dat']");
            card.waitFor();
            card.getByLabel("Who rode").fill(it.rider());
            card.getByLabel("Tool-assisted").setChecked(it.assisted());
            card.locator("[name^=track]").selectOption(it.track());
            card.getByLabel("Ridden on").fill(it.day());
            String promised = page.innerText("[data-results]:not([aria-busy]) [data-card] [data-outlook]");
            assertThat(promised).as("%s", it).startsWith(it.status()).contains(it.promise());

            press("Publish");
            see("What was published");
            assertThat(json("/api/v1/runs").getMap("items[0]"))
                    .as("%s", it)
                    .containsEntry("timeMs", it.timeMs())
                    .containsEntry("player", it.rider())
                    .containsEntry("status", it.status())
                    .containsEntry("rank", it.rank());
        }

        page.setViewportSize(390, 740);
        choose("late.dat", forest("Supreme", 99_000));
        Locator card = page.locator("[data-results]:not([inert]) [data-card]");
        card.waitFor();
        card.getByLabel("Ridden on").fill("2999-01-01");
        see("It cannot be published like this. The day ridden must be a day from 1999 to today");
        assertThat(page.locator("[data-card] .fields label").evaluateAll("""
                labels => labels.map(label => {
                  label.scrollIntoView({ block: "end", behavior: "instant" });
                  const box = label.getBoundingClientRect();
                  return label.contains(document.elementFromPoint(box.x + 8, box.bottom - 8));
                })"""))
                .as("whether each option can be seen at the foot of a phone's screen")
                .isEqualTo(List.of(true, true, true, true));
    }

    private static byte[] forest(String player, int milliseconds) {
        return Ride.on("forest-hard").by(player).in(milliseconds).bytes();
    }

    @Test
    void withoutJavaScriptAWrongOrMissingFileLosesNoOption() {
        byte[] replay = Ride.on("alpine-easy").by("Supreme").bytes();
        byte[] map = SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m");
        publish(Ride.on("alpine-easy").by("Bo").in(80_000));
        page = newPage(new Browser.NewContextOptions().setJavaScriptEnabled(false));
        FormWalk forms = new FormWalk(page);
        page.navigate("/");
        forms.send("Check", "file", replay);
        see("Would take 2nd place");
        forms.send("See the status and place with my options", "player", "Ann", "category.", true);
        see("1st place");

        for (byte[] wrong : List.of(Ride.on("alpine-hard").bytes(), map, new byte[9])) {
            forms.send("Publish", "file", wrong, "riddenOn.", "2020-02-03");
            see("These are not the files that were checked");
            assertThat(page.inputValue("[name=player]")).isEqualTo("Ann");
            assertThat(page.isChecked("[name^=category]")).isTrue();
        }
        forms.send("Publish", "file", replay);
        assertThat(json("/api/v1/runs").getList("items.collect { [it.player, it.category, it.riddenOn] }"))
                .containsExactly(List.of("Ann", "tool-assisted", "2020-02-03"), Arrays.asList("Bo", "standard", null));

        byte[] other = Ride.on("alpine-hard").by("Cy").bytes();
        page.navigate("/");
        forms.send(
                "Check", "file", new Zip().add("a.dat", other).add("b.c2m", map).bytes());
        forms.send("Publish", "file", other, "title.", "Isle");
        see("Some of the ticked files were not among those that you chose");
        forms.send("Publish", "file", map);
        assertThat(json("/api/v1/maps").getList("items.title")).containsExactly("Isle");
        assertThat(board("alpine-hard").getList("items.player")).containsExactly("Cy");
    }

    @Test
    void everyPageFitsAPhoneEvenWithALongName() {
        JsonPath run = publish(Ride.on("village-easy").by("W".repeat(60)));

        for (String path : List.of(
                "/",
                "/runs",
                "/tracks/village-easy",
                run.getString("url"),
                run.getString("manageUrl"),
                "/players/" + run.getInt("playerId"))) {
            assertThat(page.navigate(path).status()).isEqualTo(200);
            assertFitsAPhone();
        }
    }
}

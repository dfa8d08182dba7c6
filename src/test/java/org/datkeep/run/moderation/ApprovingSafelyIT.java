package org.datkeep.run.moderation;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.StoppedClock;
import org.datkeep.testing.TestDatabase;
import org.datkeep.testing.TestKeys;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApprovingSafelyIT extends BrowserTest {
    /** Real runs pass every check, so one click approves them. As its board's first, each is in the queue. */
    private static List<Integer> realRecords(int count) {
        List<Forgery.Source> sources = Forgery.realSources();
        return IntStream.range(0, count)
                .mapToObj(track -> publish(sources.get(3 * track).bytes()).getInt("id"))
                .toList();
    }

    private static int forgery() {
        return publish(Forgery.RESAMPLED_3_PERCENT.of(
                        Ride.on("village-hard").by("Cheat").bytes()))
                .getInt("id");
    }

    private static void report(int run, String reason) {
        given().contentType(ContentType.JSON)
                .body(Map.of("reason", reason))
                .post("/api/v1/runs/" + run + "/reports")
                .then()
                .statusCode(204);
    }

    private static Pattern reviewOf(int run) {
        return Pattern.compile(".*/admin/runs/" + run + "\\b.*");
    }

    private void awaitReviewOf(int run) {
        page.waitForURL(reviewOf(run));
        page.locator("[value=approve]").click(new Locator.ClickOptions().setTrial(true));
    }

    /** Does something twice: either at once, or with the second time 300 ms after the next run's page has appeared. */
    private void twice(Runnable action, boolean onTheNextPage, int nextRun) {
        try (StoppedClock clock = new StoppedClock(page)) {
            action.run();
            if (onTheNextPage) {
                page.waitForURL(reviewOf(nextRun));
                clock.setTo(300);
            }
            action.run();
            page.waitForURL(reviewOf(nextRun));
        }
        awaitReviewOf(nextRun);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDoubleClickOrAKeyPressedTwiceApprovesOneRun(boolean onTheNextPage) {
        List<Integer> runs = realRecords(3);
        logIn();
        page.navigate("/admin/runs/" + runs.get(0));
        awaitReviewOf(runs.get(0));
        BoundingBox approve = page.locator("[value=approve]").boundingBox();

        twice(() -> page.mouse().click(approve.x + 5, approve.y + 5), onTheNextPage, runs.get(1));
        assertThat(Moderator.queue("")).isEqualTo(runs.subList(1, 3));

        twice(() -> List.of("a", "Control+Enter").forEach(page.keyboard()::press), onTheNextPage, runs.get(2));
        assertThat(Moderator.queue("")).containsExactly(runs.get(2));
    }

    @Test
    void aSuspectRunNeedsItsOwnReviewAndAReason() {
        int original = realRecords(1).get(0);
        int forged = forgery();
        int copy = publish(Forgery.RENAMED.of(Forgery.realSources().get(0).bytes()))
                .getInt("id");
        logIn();
        page.getByLabel("Reason").fill("All fine");

        List.of("Escape", "*", "a", "Control+Enter").forEach(page.keyboard()::press);
        see("Not approved: Run " + original + " resembles another run");
        assertThat(Moderator.queue("")).containsExactly(original, forged, copy);
        refusal(Moderator.act(forged, "approve"), 422, "invalid-request");
        refusal(Moderator.act(original, "approve"), 422, "invalid-request");

        follow("Open run " + forged);
        awaitReviewOf(forged);
        List.of("a", "Control+Enter").forEach(page.keyboard()::press);
        page.keyboard().type("The video shows it");
        page.keyboard().press("Control+Enter");
        awaitReviewOf(copy);
        assertThat(json("/api/v1/runs/" + forged).getString("status")).isEqualTo("verified");
    }

    private static JsonPath real(String file) {
        return publish(Corpus.bytes("replays/" + file + ".dat"));
    }

    @Test
    void aTickApprovesOnlyAListedRunThatNobodyDoubtsAndTheApiApprovesTheOthers() {
        Moderator.approve(real("forest-hard/0.56.06 Michael").getInt("id"));
        JsonPath held = real("forest-hard/0.55.44 SESH");
        assertThat(held.getBoolean("heldAsRecord")).isTrue();
        JsonPath record = real("forest-medium/1.05.43 Hape");
        given().contentType(ContentType.JSON)
                .body(Map.of("evidence", "Mine"))
                .post("/api/v1/players/" + record.getInt("playerId") + "/claims");
        Moderator.form()
                .formParam("action", "approve")
                .post("/admin/claims/" + TestDatabase.number("select id from claim"));
        int claimed = real("forest-hard/1.08.65 Hape").getInt("id");
        int rejected = real("forest-hard/1.13.42 Vanish").getInt("id");
        Moderator.act(rejected, "reject", "reason", "Cut");
        report(rejected, "It is honest");
        int reopened = real("forest-hard/1.09.15 akkico").getInt("id");
        Moderator.act(reopened, "reopen");
        int second = real("forest-hard/0.57.06 Dom").getInt("id");
        int reportedLater = real("forest-medium/1.15.04 Sam").getInt("id");
        int harmless = real("forest-medium/1.36.14 JV").getInt("id");
        Map<Integer, String> refused = Map.of(
                held.getInt("id"),
                "is queued for its place on a board",
                record.getInt("id"),
                "is queued for its place on a board",
                second,
                "is queued for its place on a board",
                claimed,
                "came under a claimed name",
                rejected,
                "is reported",
                reopened,
                "is not listed",
                reportedLater,
                "is reported");
        logIn();
        assertThat(page.locator("[data-row]").count()).isEqualTo(8);
        assertThat(page.getByText("Open it to approve").count()).isEqualTo(6);
        report(reportedLater, "Odd");

        page.getByLabel("Tick all").check();
        press("Approve ticked");

        see("Run " + harmless + " (1:36.14 by JV, Forest Medium) is approved.");
        refused.forEach((id, why) -> see("Not approved: Run " + id + " " + why));
        assertThat(Moderator.queue("")).containsExactlyInAnyOrderElementsOf(refused.keySet());
        String key = TestKeys.make("Bot", 100, "moderate");
        for (int id : refused.keySet()) {
            TestKeys.with(key)
                    .contentType(ContentType.JSON)
                    .body(Map.of(
                            "action",
                            "approve",
                            "revision",
                            json("/api/v1/runs/" + id).getInt("revision")))
                    .post("/api/v1/moderation/runs/" + id)
                    .then()
                    .statusCode(200);
        }
        assertThat(Moderator.queue("")).isEmpty();
    }

    @Test
    void tickingARunDoesNotConfirmADateThatWouldChangeHistory() {
        int id = upload(Forgery.realSources().get(0).bytes())
                .post("/api/v1/runs?riddenOn=1999-01-01")
                .path("id");

        String outcome = Moderator.page(Moderator.form()
                .formParams("action", "approve", "run", id + "_0")
                .post("/admin/runs")
                .header("Location"));

        assertThat(outcome).contains("Not approved: Run " + id + " has a date");
        assertThat(html("/tracks/alpine-easy")).contains("(submitted)");
        Moderator.act(id, "approve").then().statusCode(303);
        assertThat(html("/tracks/alpine-easy")).doesNotContain("(submitted)");
    }

    @Test
    void aReportThatCameAfterOpeningLetsTheApprovalThroughAndStaysOpen() {
        int id = forgery();
        report(id, "Seen before");
        int opened = json("/api/v1/runs/" + id).getInt("revision");
        report(id, "Came later");

        Moderator.actAt(opened, id, "approve", "reason", "Watched").then().statusCode(303);

        assertThat(json("/api/v1/runs/" + id).getInt("rank")).isOne();
        assertThat(Moderator.queue("?concern=report")).containsExactly(id);
        assertThat(Moderator.page("/admin/runs/" + id)).contains("Came later").doesNotContain("Seen before");
    }

    @Test
    void theNextRunAndTheWayBackKeepTheFilter() {
        List<Integer> runs = realRecords(3);
        report(runs.get(0), "Odd");
        report(runs.get(2), "Odd");
        logIn();
        page.navigate("/admin?concern=report");

        List.of("j", "Enter").forEach(page.keyboard()::press);
        awaitReviewOf(runs.get(0));
        press("Approve");
        awaitReviewOf(runs.get(2));
        page.keyboard().press("q");

        page.waitForURL("**/admin?concern=report");
        assertThat(page.locator("[data-row]").count()).isOne();
    }

    @Test
    void onAPhoneTheFirstScreenShowsRuns() {
        realRecords(3);
        logIn();

        assertFitsAPhone();

        BoundingBox second = page.locator("[data-row]").nth(1).boundingBox();
        assertThat(second.y + second.height).isLessThan(640);
        assertThat(page.locator(".sticky").isVisible()).isFalse();
        page.getByLabel("Tick all").check();
        press("Approve ticked");
        see("Ticked runs");
    }
}

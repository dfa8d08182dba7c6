package org.datkeep.run.moderation;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import io.restassured.http.ContentType;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.StoppedClock;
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
        page.navigate("/admin/runs/" + runs.get(0) + "?done=" + runs.get(0));
        awaitReviewOf(runs.get(0));
        BoundingBox approve = page.locator("[value=approve]").boundingBox();

        twice(() -> page.mouse().click(approve.x + 5, approve.y + 5), onTheNextPage, runs.get(1));
        assertThat(Moderator.queue("")).isEqualTo(runs.subList(1, 3));

        twice(() -> page.keyboard().press("a"), onTheNextPage, runs.get(2));
        assertThat(Moderator.queue("")).containsExactly(runs.get(2));
    }

    @Test
    void tickingAllApprovesTheHarmlessRunsAndASuspectOneNeedsItsOwnReviewAndAReason() {
        List<Integer> harmless = realRecords(2);
        int forged = forgery();
        int copy = publish(Forgery.RENAMED.of(Forgery.realSources().get(0).bytes()))
                .getInt("id");
        logIn();
        page.getByLabel("Reason").fill("All fine");

        List.of("Escape", "*", "a").forEach(page.keyboard()::press);
        see("Not approved");
        assertThat(Moderator.queue("")).containsExactly(harmless.get(0), forged, copy);
        refusal(Moderator.act(forged, "approve"), 422, "invalid-request");
        refusal(Moderator.act(harmless.get(0), "approve"), 422, "invalid-request");

        follow("Run " + forged);
        awaitReviewOf(forged);
        page.keyboard().press("a");
        page.keyboard().type("The video shows it");
        page.keyboard().press("Enter");
        awaitReviewOf(copy);
        assertThat(json("/api/v1/runs/" + forged).getString("status")).isEqualTo("verified");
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

        assertThat(outcome).contains("Not approved: its date");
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
        see("Bulk decision");
    }
}

package org.datkeep.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Track;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.DefaultRules;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleRun;
import org.datkeep.testing.TestDatabase;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What "verified" means on a site that has changed no rule.  */
@ExtendWith(DefaultRules.class)
class DefaultRulesIT extends BrowserTest {
    private static final String RECORD = "replays/forest-medium/0.54.35 Matt.dat";
    private static final String RUNNER_UP = "replays/forest-medium/0.56.78 SESH.dat";

    @Test
    void theRealRunsVerifyOnANewSiteWithNoCheckFailedOrSkipped() {
        JsonPath answer =
                upload(Zip.of(Corpus.finishedReplays())).post("/api/v1/runs").jsonPath();

        assertThat(answer.getList("items.result.status")).hasSize(78).containsOnly("verified");
        assertThat(answer.getList("items.result.checks.result.flatten()")).containsOnly("pass");
        assertThat(answer.getList("items.result.id.unique()")).hasSize(77);
        Map<String, Map<String, Integer>> bests = expectedBests();
        assertThat(bests).hasSize(9);
        bests.forEach((track, times) -> assertThat(board(track).getList("items.timeMs"))
                .as(track)
                .isEqualTo(times.values().stream().sorted().toList()));
    }

    private static Map<String, Map<String, Integer>> expectedBests() {
        return Corpus.table("replays/expected.tsv").stream()
                .filter(row -> !row.get("time_ms").isEmpty())
                .collect(Collectors.groupingBy(
                        row -> row.get("forest_route").isEmpty()
                                ? row.get("track")
                                : "forest-" + row.get("forest_route"),
                        Collectors.toMap(
                                row -> row.get("player").strip().toLowerCase(Locale.ROOT),
                                row -> Integer.valueOf(row.get("time_ms")),
                                Math::min)));
    }

    @Test
    void aGeneratedRunIsHeldOnEachTrack() {
        for (Track track : GameTracks.ALL) {
            JsonPath run = publish(Ride.on(track.slug()));

            assertThat(run.getMap(""))
                    .as(track.slug())
                    .containsEntry("score", 5)
                    .containsEntry("status", "pending");
            assertThat(run.getString("reason")).startsWith("It failed a check");
            assertThat(board(track.slug()).getList("items")).isEmpty();
        }
        assertThat(json("/api/v1/events").getList("items")).isEmpty();
    }

    @Test
    void aRealRunThatIsSpedUpWithItsAirborneFlagsClearedIsHeld() {
        JsonPath run = publish(ReplayFile.of(Forgery.PATH_1_PERCENT.of(Corpus.bytes(RECORD)))
                .with(file ->
                        file.frames.stream().skip(Ride.COUNTDOWN).forEach(frame -> frame[ReplayFile.AIRBORNE] = 0))
                .bytes());

        assertThat(run.getMap("")).containsEntry("score", 5).containsEntry("status", "pending");
        assertThat(run.getList("checks.findAll { it.result == 'fail' }.code")).contains("flags");
    }

    @Test
    void theSampleWaitsAndSaysWhyUntilTheAdminApprovesItAsTheReadmeSays() throws IOException {
        page.navigate("/");
        drop(Map.of("slow-run.dat", Files.readAllBytes(SampleRun.FILE)));
        see("It failed a check");
        press("Publish");
        see("What was published");

        logIn();
        follow("2:00.00");
        page.locator(".decision").getByLabel("Reason").fill("It is the sample");
        press("Approve");
        see("Nothing waits for you");

        page.navigate("/tracks/alpine-easy");
        assertThat(page.locator(".board tbody").innerText()).contains("Sample", "2:00.00");
    }

    @Test
    void aRealRunPastAnEstablishedRecordWaitsAndIsAnnouncedOnceWhenItIsApproved() {
        Moderator.approve(publish(Corpus.bytes(RUNNER_UP)).getInt("id"));
        String news = "/api/v1/events?after=" + TestDatabase.number("select max(id) from event");

        page.navigate("/");
        drop(Map.of("record.dat", Corpus.bytes(RECORD)));
        see("waits only because it is a record");
        press("Publish");
        see("What was published");
        Page board = newPage(new Browser.NewContextOptions());
        board.navigate("/tracks/forest-medium");
        assertThat(board.locator("[data-live]").innerText())
                .contains("A new record waits")
                .doesNotContain("Matt");
        page.navigate(board.getByText("A new record").getAttribute("href"));
        see("It passed every check, and waits only because it is a record");
        assertFitsAPhone();
        assertThat(json(news).getList("items")).isEmpty();

        logIn();
        follow("0:54.35");
        press("Approve");
        see("Nothing waits for you");

        board.locator(".board").getByText("Matt").waitFor();
        assertThat(board.locator("[data-live]").innerText()).doesNotContain("waits");
        assertThat(json(news).getList("items.text"))
                .containsExactly(
                        "Verified: 0:54.35 by Matt on Forest Medium. It ranks 1st.",
                        "New record: 0:54.35 by Matt on Forest Medium, 2.43 s faster than 0:56.78 by SESH.");
    }
}

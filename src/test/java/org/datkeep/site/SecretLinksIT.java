package org.datkeep.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.LoadState;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SaveBuilder;
import org.junit.jupiter.api.Test;

/** The site keeps a browser's secret links, and every list shows the same ones. */
class SecretLinksIT extends BrowserTest {
    /** Returns the link of an approved claim to the run's player. */
    private static String playerLink(JsonPath run) {
        String secret = Moderator.approvedClaim(run.getInt("playerId"));
        return "/players/link/" + secret;
    }

    private static String mapLink() {
        return upload(SampleMaps.bytes("syn-edge-47x33.dat"))
                .post("/api/v1/maps")
                .path("manageUrl");
    }

    private static String saveLink() {
        return upload(SaveBuilder.colosseum().gci()).post("/api/v1/saves").path("url");
    }

    /** Returns the links that the home page, the map library and the saves' page list. */
    private List<String> listed() {
        return List.of("/", "/maps", "/saves").stream()
                .flatMap(path -> {
                    page.navigate(path);
                    page.waitForLoadState(LoadState.NETWORKIDLE);
                    return page.locator("[data-remembered] a:visible").all().stream()
                            .map(link -> link.getAttribute("href"))
                            .toList()
                            .stream();
                })
                .toList();
    }

    @Test
    void aPlayerLinksRunsIncludeWhatWasJustPublishedThere() {
        page.navigate(playerLink(publish(Ride.on("alpine-easy").by("Ann"))));

        choose("run.dat", Ride.on("alpine-easy").by("Ann").in(85_000).bytes());
        press("Publish");

        page.locator("tr:has-text('1:25.00'):has-text('Manage')").waitFor();
        assertThat(page.locator("tr:has-text('Manage') .time").allInnerTexts()).containsExactly("1:25.00", "1:30.00");
    }

    @Test
    void aPageFromTheBackForwardCacheListsALinkThatWasOpenedMeanwhile() {
        String link = publish(Ride.on("alpine-easy").by("Ann")).getString("manageUrl");
        page.navigate("/");
        page.evaluate("window.wasLeftOpen = true");
        page.navigate(link);

        new FormWalk(page).back();

        assertThat(page.getAttribute("[data-remembered=run] a", "href")).isEqualTo(link);
        assertThat(page.evaluate("window.wasLeftOpen")).isEqualTo(true);
    }

    @Test
    void openedLinksOfEveryKindAreListedOnceWithoutScripts() {
        JsonPath run = publish(Ride.on("alpine-easy").by("Ann"));
        String bob = playerLink(publish(Ride.on("alpine-hard").by("Bob")));
        List<String> links = List.of(run.getString("manageUrl"), playerLink(run), bob, mapLink(), saveLink());
        page = newPage(new Browser.NewContextOptions().setJavaScriptEnabled(false));

        links.forEach(page::navigate);
        links.forEach(page::navigate);

        assertThat(listed()).containsExactlyInAnyOrderElementsOf(links);
        page = newPage(new Browser.NewContextOptions());
        assertThat(listed()).as("in another browser").isEmpty();
    }

    @Test
    void theLinksThatTheLastReleaseLeftInLocalStorageMoveToTheSite() {
        JsonPath run = publish(Ride.on("alpine-easy").by("Ann"));
        Map<String, String> links = Map.of(
                "run", run.getString("manageUrl"), "player", playerLink(run), "map", mapLink(), "save", saveLink());
        page.navigate("/rules");
        page.evaluate("""
                links => Object.entries(links).forEach(([kind, path]) =>
                  localStorage.setItem(`datkeep.link.${kind}.${path}`, "An old label"))""", links);

        assertThat(listed()).as("at the first visit").containsExactlyInAnyOrderElementsOf(links.values());
        // The browser loses its cookie before the site has listed the links, so it must still have them.
        page.context().clearCookies();
        assertThat(listed()).containsExactlyInAnyOrderElementsOf(links.values());
        assertThat(listed()).containsExactlyInAnyOrderElementsOf(links.values());

        assertThat(page.evaluate("localStorage.length")).isEqualTo(0);
        assertThat(listed()).as("from the site alone").containsExactlyInAnyOrderElementsOf(links.values());
    }
}

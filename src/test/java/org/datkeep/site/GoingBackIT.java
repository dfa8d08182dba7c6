package org.datkeep.site;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import io.restassured.http.ContentType;
import java.util.List;
import java.util.Map;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SaveBuilder;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Back and Forward show fresh pages, and lose nothing. The browser's back/forward cache is on. */
class GoingBackIT extends BrowserTest {
    private static final byte[] CARD = SaveBuilder.card(
            SaveBuilder.colosseum().playtime(3600), SaveBuilder.xd().playtime(7200));

    private BrowserContext unwatched;
    private FormWalk forms;

    /** This browser's console is not watched, since pages that are gone are part of the tests. */
    private void open(boolean scripts, String path) {
        unwatched = page.context()
                .browser()
                .newContext(new Browser.NewContextOptions()
                        .setJavaScriptEnabled(scripts)
                        .setBaseURL("http://localhost:" + port()));
        unwatched.setDefaultTimeout(60_000);
        page = unwatched.newPage();
        forms = new FormWalk(page);
        page.navigate(path);
    }

    /**
     * A secret page renews a cookie, which makes Chromium drop that page from its cache. Other browsers may keep it. The site
     * sets no cookie for a conditional request, so with this header Chromium keeps the page too.
     */
    private void openCached(boolean scripts, String path) {
        open(scripts, "/rules");
        unwatched.setExtraHTTPHeaders(Map.of("If-None-Match", "\"none\""));
        page.navigate(path);
    }

    @AfterEach
    void close() {
        unwatched.close();
    }

    private static String card() {
        return upload(CARD).post("/api/v1/saves").path("url");
    }

    private static String mapLink() {
        return upload(SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m"))
                .post("/api/v1/maps")
                .path("manageUrl");
    }

    private static void change(String link, Map<String, String> fields) {
        given().contentType(ContentType.JSON)
                .body(fields)
                .patch("/api/v1" + link)
                .then()
                .statusCode(200);
    }

    private void set(int index, int hours) {
        String before = page.url();
        page.fill("[name='hours." + index + "']", String.valueOf(hours));
        page.click("form:has([name='hours." + index + "']) button");
        page.waitForURL(url -> !url.equals(before));
        see("was set to " + hours + ":00:00.");
    }

    private List<Integer> hoursInTheDownload() {
        byte[] file = given().get(page.getByText("Download the edited file").getAttribute("href"))
                .asByteArray();
        return upload(file).post("/api/v1/inspect").jsonPath().getList("saves.playtimeSeconds", Double.class).stream()
                .map(seconds -> (int) (seconds / 3600))
                .toList();
    }

    private void awaitValue(String name, String value) {
        page.waitForFunction(
                "([name, value]) => [...document.getElementsByName(name)].some(field => field.value === value && field.checkVisibility({visibilityProperty: true}))",
                List.of(name, value));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theLastPlaytimeThatWasSetIsInTheFile(boolean scripts) {
        openCached(scripts, card());
        set(0, 10);
        forms.back();
        set(0, 20);
        forms.back();
        set(0, 10);
        assertThat(hoursInTheDownload()).containsExactly(10, 2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDeletedSaveStaysGone(boolean scripts) {
        if (scripts) {
            openCached(true, card());
        } else {
            open(false, card());
        }
        forms.send("Delete for good");
        see("Your 2 saves and all their edits are deleted.");
        forms.back();
        see("There is no such save.");
    }

    @Test
    void onACardSetChangesOnlyItsOwnGameAlsoFromAStaleTabWithoutScripts() {
        String editor = card();
        open(false, editor);
        Page stale = unwatched.newPage();
        stale.navigate(editor);
        page.fill("[name='hours.1']", "99");
        set(0, 7);
        assertThat(hoursInTheDownload()).containsExactly(7, 2);

        page = stale;
        set(1, 8);
        assertThat(hoursInTheDownload()).containsExactly(7, 8);
    }

    @Test
    void backShowsACardsNewestTimesAndNoOutdatedNotice() {
        openCached(true, card());
        set(0, 10);
        set(0, 20);
        set(1, 30);
        forms.back();
        awaitValue("hours.1", "30");
        forms.back();
        awaitValue("hours.1", "30");
        awaitValue("hours.0", "20");
        assertThat(page.getByText("was set to")).hasCount(0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPageIsFreshWithTheTextThatWasNotSentAndWithoutTheTextThatWas(boolean cached) {
        String link = mapLink();
        if (cached) {
            openCached(true, link);
        } else {
            open(true, link);
        }
        page.fill("[name=description]", "Half\nwritten");
        forms.send("Withdraw");
        change(link, Map.of("title", "Newer"));
        page.navigate(link);
        forms.back();
        see("This map is withdrawn");
        forms.back();
        awaitValue("title", "Newer");
        awaitValue("description", "Half\nwritten");
        see("This map is withdrawn");

        forms.send("Save");
        see("The description of “Newer” is saved.");
        change(link, Map.of("description", "Newest"));
        forms.back();
        awaitValue("description", "Newest");

        change(link, Map.of("author", "Ann"));
        page.evaluate("history.forward()");
        awaitValue("author", "Ann");
    }

    @Test
    void aPageFromTheHttpCacheReloadsToo() {
        open(true, "/players/" + publish(Ride.on("alpine-easy").by("Ann")).getInt("playerId"));
        // A page that holds a lock cannot enter the back/forward cache.
        page.evaluate("new Promise(held => navigator.locks.request('page', () => new Promise(() => held())))");
        page.navigate("/rules");
        publish(Ride.on("alpine-easy").by("Ann").in(85_000));
        forms.back();
        see("1:25.00");
    }

    @Test
    void theTextOfAFormThatFailedComesBack() {
        String link = mapLink();
        open(true, link);
        page.route("**" + link, route -> {
            if (route.request().method().equals("POST")) {
                route.fulfill(new Route.FulfillOptions()
                        .setStatus(502)
                        .setContentType("text/html")
                        .setBody("<footer>Bad gateway</footer>"));
            } else {
                route.resume();
            }
        });
        forms.send("Save", "author", "Ann");
        forms.back();
        awaitValue("author", "Ann");
    }

    @Test
    void aPlayerLinkAndTheDashboardAreFreshAndASecretStays() {
        int player = publish(Ride.on("alpine-easy").by("Ann")).getInt("playerId");
        String secret = given().contentType(ContentType.JSON)
                .body(Map.of("evidence", "Mine"))
                .post("/api/v1/players/" + player + "/claims")
                .path("secret");
        openCached(true, "/players/link/" + secret);
        see("waits for a moderator");
        page.navigate("/rules");
        Moderator.form()
                .formParam("action", "approve")
                .post("/admin/claims/" + TestDatabase.number("select id from claim"));
        forms.back();
        see("This name is yours");

        logIn();
        page.navigate("/admin/keys");
        forms.send("Make the key", "name", "Courier");
        String key = page.innerText(".new-password");
        page.navigate("/rules");
        TestDatabase.execute("delete from receipt");
        forms.back();
        see(key);
        forms.back();
        page.waitForSelector(".accounts li:has-text('Courier')");
    }

    @Test
    void aDropZonesResultsAndADryRunStay() {
        open(true, "/");
        choose("card.raw", CARD);
        see("Open in the playtime editor");
        String key = page.inputValue(".drop [name=once]");
        page.navigate("/rules");
        forms.back();
        page.waitForFunction("old => document.querySelector('.drop [name=once]').value !== old", key);
        see("Open in the playtime editor");

        logIn();
        page.navigate("/admin/import");
        page.locator("[name=file]")
                .setInputFiles(new FilePayload(
                        "a.dat",
                        "application/octet-stream",
                        Ride.on("alpine-easy").by("Ann").bytes()));
        press("Dry run");
        see("Will be imported");
        page.navigate("/rules");
        forms.back();
        see("Will be imported");
    }
}

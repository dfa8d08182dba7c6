package org.datkeep.site;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.Cookie;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.specification.SpecificationQuerier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.datkeep.format.binary.Sha256;
import org.datkeep.format.replay.Track;
import org.datkeep.site.FormWalk.Row;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.LevelFile;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Receiver;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SaveBuilder;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.datkeep.testing.TestKeys;
import org.datkeep.testing.Zip;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every form is safe to send twice, and loses nothing. Scripts are off unless a test is about them. */
class FormsIT extends BrowserTest {
    private static final Path TEMPLATES = Path.of("src/main/resources/templates");
    private static final Set<String> STORE_NOTHING = Set.of("tags/tool.html", "run/importing/start.html");

    private static final String RUN_LINK = "a[href^='/runs/'][href*='/manage/']";

    private static final byte[] RUN = ride("Ann", 85_000);
    private static final byte[] MAP = SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m");
    private static final byte[] REVISION = SampleMaps.bytes("syn-edge-47x33.dat");
    private static final byte[] SAVE = SaveBuilder.colosseum().gci();
    private static final Track GLACIER = LevelFile.moved(Ride.track("alpine-easy"), 5000, 0);

    private final List<AutoCloseable> opened = new ArrayList<>();
    private FormWalk forms;

    // What earlier rows of the walk have left for later ones.
    private JsonPath run;
    private JsonPath map;
    private String path;
    private String password;
    private Receiver receiver;

    @AfterEach
    void cleanUp() throws Exception {
        for (AutoCloseable resource : opened) {
            resource.close();
        }
        TestDatabase.execute("delete from account where name = 'walker'");
    }

    private static byte[] ride(String player, int milliseconds) {
        return Ride.on("alpine-easy")
                .by(player)
                .in(milliseconds)
                .seed(milliseconds)
                .bytes();
    }

    private static JsonPath store(String kind, byte[] file) {
        return upload(file)
                .post("/api/v1/" + kind)
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
    }

    private static void post(String path, Object body) {
        assertThat(given().contentType(ContentType.JSON)
                        .body(body)
                        .post("/api/v1" + path)
                        .statusCode())
                .isLessThan(300);
    }

    private static long count(String rows) {
        return TestDatabase.number("select count(*) from " + rows);
    }

    private static void awaitRows(String rows, boolean any) {
        await().atMost(Duration.ofMinutes(1)).pollDelay(Duration.ZERO).until(() -> count(rows) > 0 == any);
    }

    /** Logged in as the admin. Its console is not watched, since pages that are gone or cut off are part of the tests. */
    private void open(boolean scripts) {
        BrowserContext context = page.context()
                .browser()
                .newContext(new Browser.NewContextOptions()
                        .setJavaScriptEnabled(scripts)
                        .setBaseURL("http://localhost:" + port()));
        opened.add(context);
        context.setDefaultTimeout(60_000);

        String login =
                SpecificationQuerier.query(StaffLogin.admin()).getCookies().getValue("datkeep-login");
        context.addCookies(List.of(
                new Cookie("datkeep-login", login).setDomain("localhost").setPath("/admin")));
        page = context.newPage();
        forms = new FormWalk(page);
    }

    @TestFactory
    Stream<DynamicTest> eachFormIsDoneOnceDespiteADoubleClickAReloadAndBack() {
        open(false);
        return rows().stream()
                .map(row -> DynamicTest.dynamicTest(row.template + ": " + row.button, () -> forms.walk(row)));
    }

    @Test
    void theWalkCoversEveryFormOfEveryTemplate() throws IOException {
        List<Row> rows = rows();
        List<String> missed = new ArrayList<>();
        try (Stream<Path> files = Files.walk(TEMPLATES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String template = TEMPLATES.relativize(file).toString().replace('\\', '/');
                for (Element form : Jsoup.parse(file).select("form[method=post]")) {
                    if (!STORE_NOTHING.contains(template)
                            && rows.stream().noneMatch(row -> row.template.equals(template) && has(form, row.button))) {
                        missed.add(template + ": " + form.select("button").text());
                    }
                }
            }
        }
        assertThat(missed).isEmpty();
    }

    /** A button's label is one of the pieces between the template's tags, or goes on from one. */
    private static boolean has(Element form, String label) {
        return form.select("button").stream()
                .flatMap(button -> Stream.of(button.text().split("\\{[^}]*}", -1)))
                .anyMatch(piece -> label.equals(piece) || (piece.endsWith(" ") && label.startsWith(piece)));
    }

    private List<Row> rows() {
        return Stream.of(tracks(), uploads(), runs(), maps(), saves(), webhooks(), site(), accounts())
                .flatMap(List::stream)
                .toList();
    }

    private List<Row> tracks() {
        byte[] level = LevelFile.of(GLACIER).getBytes(UTF_8);
        return List.of(
                new Row("run/track/admin/tracks", "Preview", () -> "/admin/tracks", "name", "Glacier", "level", level)
                        .adds("track_draft")
                        .then(draft -> path = draft),
                new Row(
                                "run/track/admin/trackDraft",
                                "Use this replay",
                                () -> path,
                                "reference",
                                Ride.on(GLACIER).bytes())
                        .adds("track_draft where reference is not null")
                        .then(draft -> path = draft)
                        .endsItsPage(),
                new Row("run/track/admin/trackDraft", "Add the track", () -> path)
                        .adds("custom_track")
                        .endsItsPage(),
                new Row("run/track/admin/track", "Rename", () -> "/admin/tracks/glacier", "name", "Big Ice"),
                new Row("run/track/admin/track", "Remove", () -> "/admin/tracks/glacier")
                        .removes("custom_track")
                        .endsItsPage(),
                new Row("run/analysis/analysis", "Analyse all runs again", () -> {
                            awaitRows("analysis where finished_at is null", false);
                            return "/admin/analysis";
                        })
                        .adds("analysis"));
    }

    private List<Row> uploads() {
        byte[] old = ride("Old", 95_000);
        return List.of(
                new Row("site/checked", "Publish", () -> "/", "file", RUN)
                        .after(() -> forms.send("Check", "file", RUN))
                        .adds("run")
                        .then(link -> assertThat(html(link)).contains("Manage your run")),
                new Row("run/importing/dryRun", "Import 1 run", () -> "/admin/import", "file", old)
                        .after(() -> forms.send("Dry run", "file", old)));
    }

    private List<Row> runs() {
        Supplier<String> review = () -> "/admin" + run.getString("url");
        Supplier<String> player = () -> "/players/" + run.getInt("playerId");
        return List.of(
                new Row(
                                "run/manage",
                                "Save",
                                () -> {
                                    run = publish(Ride.on("forest-medium").by("Cy"));
                                    return run.getString("manageUrl");
                                },
                                "note",
                                "Clean")
                        .raises("select sum(revision) from run"),
                new Row(
                                "run/manage",
                                "Withdraw",
                                () -> publish(ride("Di", 90_000)).getString("manageUrl"))
                        .adds("run where withdrawn"),
                new Row("run/run", "Send the report", () -> run.getString("url"), "reason", "An odd line")
                        .adds("concern where detail = 'An odd line'")
                        .then(next -> assertThat(Moderator.page(review.get())).containsOnlyOnce("An odd line")),
                new Row("run/player/player", "Claim", player, "evidence", "See my channel.")
                        .adds("claim")
                        .then(link -> assertThat(json("/api/v1" + link).getString("evidence"))
                                .isEqualTo("See my channel.")),
                new Row("run/moderation/claims", "Approve", () -> "/admin/claims"),
                new Row(
                        "run/moderation/queue",
                        "Reject ticked",
                        () -> "/admin?all=true&q=Di",
                        "run",
                        true,
                        "reason",
                        "Cut"),
                new Row("run/moderation/review", "Move", review, "track", "forest-hard"),
                new Row("run/moderation/review", "Change the category", review),
                new Row("run/moderation/review", "Confirm this date", review, "riddenOn", "2020-02-03"),
                new Row("run/moderation/review", "Save the video", review, "video", "example.org/video"),
                new Row("run/moderation/review", "Clear the note", review)
                        .then(next -> assertThat(html(run.getString("url"))).doesNotContain("Clean")),
                new Row("run/moderation/review", "Assign", review, "player", "Ann"),
                new Row("run/moderation/review", "Reject", review, "reason", "Cut"),
                new Row("run/moderation/review", "Delete for good", review, "reason", "Cut").endsItsPage(),
                new Row("run/moderation/players", "Merge", () -> "/admin/players?q=Old", "into", "Ann"));
    }

    private List<Row> maps() {
        Supplier<String> manage = () -> map.getString("manageUrl");
        return List.of(
                new Row(
                                "map/map",
                                "Send the report",
                                () -> {
                                    map = store("maps", MAP);
                                    return map.getString("url");
                                },
                                "reason",
                                "Copied")
                        .adds("map_complaint"),
                new Row("map/manage", "Save", manage, "title", "Isle").adds("library_map where title = 'Isle'"),
                new Row("map/manage", "Add the revision", manage, "file", REVISION).adds("map_revision"),
                new Row("map/manage", "Go back to revision 1", manage).adds("library_map where revision = 1"),
                new Row("map/manage", "Withdraw", manage).adds("library_map where withdrawn"),
                new Row("map/moderation/maps", "Hide", () -> "/admin/maps", "reason", "Copied", "block", true)
                        .then(next -> assertThat(count("blocked_map")).isEqualTo(2)),
                new Row("map/moderation/maps", "Allow again", () -> "/admin/maps"),
                new Row("map/manage", "Delete for good", manage)
                        .removes("library_map")
                        .endsItsPage());
    }

    private List<Row> saves() {
        return List.of(
                new Row("tags/drop", "Check", () -> "/saves", "file", SAVE)
                        .adds("save_upload")
                        .then(editor -> path = editor),
                new Row("save/editor", "Set the playtime", () -> path, "hours.0", "7").adds("save_version"),
                new Row("save/editor", "Delete for good", () -> path)
                        .removes("save_upload")
                        .endsItsPage());
    }

    private List<Row> webhooks() {
        Supplier<String> hook = () -> "/admin/webhooks/" + TestDatabase.number("select id from webhook");
        return List.of(
                new Row(
                                "feed/webhook/list",
                                "Add",
                                () -> "/admin/webhooks",
                                "name",
                                "Bot",
                                "format",
                                "standard",
                                "type",
                                "run.verified")
                        .after(() -> page.fill("[name=url]", listen().url()))
                        .then(secret -> assertThat(count("webhook where secret = '" + secret + "'"))
                                .isOne()),
                new Row("feed/webhook/webhook", "New secret", hook)
                        .then(secret -> assertThat(count("webhook where secret = '" + secret + "'"))
                                .isOne()),
                new Row("feed/webhook/webhook", "Send a test", hook)
                        .then(next -> assertThat(receiver.unread()).hasSize(1)),
                new Row("feed/webhook/webhook", "Pause", hook).adds("webhook where paused_because is not null"),
                new Row("feed/webhook/webhook", "Skip", () -> {
                    publish(ride("Flo", 99_000));
                    awaitRows("webhook_delivery where state = 'WAITING'", true);
                    return hook.get();
                }),
                new Row("feed/webhook/webhook", "Delete", hook).endsItsPage());
    }

    private Receiver listen() {
        try {
            receiver = Receiver.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        opened.add(receiver);
        return receiver;
    }

    private List<Row> site() {
        return List.of(
                new Row("map/moderation/gameTables", "Use these tables", () -> "/admin/game-tables")
                        .after(() -> choose("pattern.ini", SampleMaps.bytes("tables/pattern.ini"))),
                new Row("map/moderation/gameTables", "Go back to the inferred tables", () -> "/admin/game-tables"),
                new Row("account/keys", "Make the key", () -> "/admin/keys", "name", "Bot").then(key -> {
                    TestKeys.with(key)
                            .body(SampleMaps.bytes("syn-lakes-old-64x50.dat"))
                            .post("/api/v1/maps")
                            .then()
                            .statusCode(201);
                }),
                new Row("site/storage", "Remove for good", () -> "/admin/storage", "reason", "Junk")
                        .within("details:has-text('Bot')"),
                new Row("account/keys", "Set the limit", () -> "/admin/keys", "perMinute", "90"),
                new Row("account/keys", "Revoke", () -> "/admin/keys"));
    }

    private List<Row> accounts() {
        String walker = "li:has-text('walker')";
        String logins = "login join account on id = account_id where name = 'walker'";
        return List.of(
                new Row("account/staff", "Add", () -> "/admin/staff", "name", "walker"),
                new Row("account/staff", "Make admin", () -> "/admin/staff").within(walker),
                new Row("account/staff", "Reset password", () -> "/admin/staff")
                        .within(walker)
                        .then(secret -> password = secret),
                new Row(
                                "account/login",
                                "Log in",
                                () -> {
                                    page.context().clearCookies();
                                    return "/admin/login";
                                },
                                "username",
                                "walker")
                        .after(() -> page.fill("[name=password]", password))
                        .adds("account where name = 'walker' and last_login_at is not null"),
                new Row(
                                "account/password",
                                "Change password",
                                () -> "/admin/password",
                                "password",
                                StaffLogin.PASSWORD,
                                "again",
                                StaffLogin.PASSWORD)
                        .after(() -> page.fill("[name=current]", password))
                        .then(next -> assertThat(next).isEqualTo("/admin/password?changed=true")),
                new Row("account/layout", "Log out", () -> "/admin").removes(logins));
    }

    @Test
    void aPublicationWhoseAnswerIsLostKeepsItsLinks() {
        open(true);
        byte[] zip = new Zip().add("a.dat", RUN).add("b.c2m", MAP).bytes();
        page.navigate("/");
        choose("both.zip", zip);
        // The site gets the form, and the browser only a broken connection.
        page.route("**/publish", route -> {
            StaffLogin.visitor()
                    .multiPart("file", "both.zip", zip)
                    .multiPart("browser", page.inputValue("[name=browser]"))
                    .multiPart("publish", Sha256.of(RUN))
                    .multiPart("publish", Sha256.of(MAP))
                    .post("/publish");
            route.abort();
        });
        press("Publish");
        see("The upload broke off");
        page.unroute("**/publish");
        Page reloaded = page.context().newPage();

        reloaded.navigate("/");
        String link = reloaded.getAttribute("[data-remembered=run] a", "href");
        assertThat(html(link)).contains("Manage your run");
        reloaded.navigate("/maps");
        assertThat(html(reloaded.getAttribute("[data-remembered=map] a", "href")))
                .contains("Manage your map");
        reloaded.close();

        press("Publish");
        see("What was published");
        assertThat(page.getAttribute(".results " + RUN_LINK, "href")).isEqualTo(link);
        assertThat(storedFiles()).isEqualTo(2);
    }

    @Test
    void withoutScriptsARefusedPublicationComesBackAndItsLinkIsKept() {
        open(false);
        page.navigate("/");
        forms.send("Check", "file", RUN);
        forms.send("Publish", "file", ride("Bo", 86_000));
        see("These are not the files that were checked");

        page.navigate("/");
        forms.send("Check", "file", RUN);
        forms.send("Publish", "file", RUN, "riddenOn.", "2999-01-01", "category.", true);
        assertRefused("riddenOn.", "2999-01-01", "“Ridden on” must be a day from 1999 to today");
        assertThat(page.isChecked("[name^=category]")).isTrue();
        forms.send("Publish", "file", RUN, "riddenOn.", "2020-02-03");
        String link = page.getAttribute(RUN_LINK, "href");

        page.navigate("/");
        assertThat(page.getAttribute("[data-remembered=run] a", "href")).isEqualTo(link);
        forms.send("Check", "file", RUN);
        assertThat(page.getAttribute(".notice " + RUN_LINK, "href")).isEqualTo(link);
    }

    @Test
    void withScriptsARefusedPublicationKeepsItsFiles() {
        open(true);
        page.navigate("/");
        drop(Map.of("a.dat", RUN, "b.c2m", MAP));
        page.getByText("Details").click();
        page.fill("[name^=riddenOn]", "2999-01-01");
        press("Publish");
        assertRefused("riddenOn.", "2999-01-01", "“Ridden on” must be a day");
        assertThat(page.evaluate("document.activeElement.type")).isEqualTo("date");
        see("This browser has published some of these");

        page.fill("[name^=riddenOn]", "2020-02-03");
        press("Publish");
        see("What was published");
        assertThat(storedFiles()).isEqualTo(2);
    }

    @Test
    void onlyADeleteThatSucceedsForgetsASavesLink() {
        open(true);
        page.navigate("/saves");
        choose("a.gci", SAVE);
        page.waitForURL("**/saves/*");
        String editor = page.url();
        page.route(
                "**/delete",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setStatus(502)
                        .setContentType("text/html")
                        .setBody("<footer>Bad gateway</footer>")));
        forms.send("Delete for good");
        page.unroute("**/delete");
        page.navigate("/saves");
        page.click("[data-remembered=save] a");
        page.waitForURL(editor);

        forms.send("Delete for good");
        see("Your Pokémon Colosseum save and all its edits are deleted.");
        assertThat(page.locator("[data-remembered=save] a").count()).isZero();
    }

    @Test
    void dismissingClosesOnlyTheReportsThatWereSeen() {
        open(false);
        String reports = store("maps", MAP).getString("url") + "/reports";
        post(reports, Map.of("reason", "Seen"));
        page.navigate("/admin/maps");
        post(reports, Map.of("reason", "Later"));
        forms.send("Dismiss the reports");

        assertThat(page.locator(".notice.lines").allInnerTexts()).containsExactly("Later");
    }

    @Test
    void aRefusedFormComesBackFilledInWithTheMessageBesideItsField() {
        open(false);
        JsonPath own = publish(RUN);
        page.navigate(own.getString("manageUrl"));
        forms.send("Save", "riddenOn", "2999-01-01", "note", "Two\nlines");
        assertRefused("riddenOn", "2999-01-01", "“Ridden on” must be a day from 1999 to today");
        forms.send("Withdraw", "riddenOn", "", "videoOffset", "1m02s");
        assertRefused("videoOffset", "1m02s", "“When in a YouTube video the timer starts” must be a time in the video");
        assertThat(page.inputValue("[name=note]")).isEqualTo("Two\nlines");

        page.navigate("/admin" + own.getString("url"));
        forms.send("Reject", "reason", " ");
        assertRefused("reason", " ", "Give a reason for rejecting.");
        forms.send("Save the video", "video", "no address", "reason", "Asked");
        assertRefused("video", "no address", "“Video” must be a web address");
        assertThat(page.inputValue("form:has(#refusal) [name=reason]")).isEqualTo("Asked");

        page.navigate("/admin/players");
        forms.send("Merge", "into", "Nobody");
        assertRefused("into", "Nobody", "There is no player called");

        page.navigate("/admin?all=true");
        page.check("[name=run]");
        forms.send("Reject ticked");
        assertRefused("reason", "", "Give a reason for rejecting.");
        assertThat(page.isChecked("[name=run]")).isTrue();

        page.navigate("/admin/keys");
        forms.send("Make the key", "name", "Bot", "scope", false);
        see("Tick at least one scope.");
        assertThat(page.inputValue("[name=name]")).isEqualTo("Bot");

        page.navigate("/admin/import");
        forms.send("Dry run", "file", RUN, "manifest", "date\n2020-02-03".getBytes(UTF_8), "codePage", "GBK");
        assertRefused("manifest", "", "cannot be read");
        assertThat(page.inputValue("[name=codePage]")).isEqualTo("GBK");

        page.navigate("/admin/tracks");
        forms.send("Preview", "name", "Glacier", "level", SAVE);
        assertThat(page.isVisible("form #refusal")).isTrue();
        assertThat(page.inputValue("[name=name]")).isEqualTo("Glacier");

        page.navigate("/admin/game-tables");
        forms.send("Use these tables", "tables", RUN);
        assertThat(page.isVisible("form #refusal")).isTrue();
    }

    @Test
    void aRefusedMapFormChangesNothing() {
        open(false);
        JsonPath own = store("maps", MAP);
        page.navigate(own.getString("manageUrl"));
        forms.send("Add the revision");
        assertRefused("file", "", "Choose the new revision's file first.");
        forms.send("Save", "title", "x".repeat(101), "author", "Eve");
        assertRefused("title", "x".repeat(101), "“Title”");
        assertThat(count("library_map where author is null")).isOne();
    }

    private void assertRefused(String name, String typed, String message) {
        Locator field = page.locator("[aria-invalid]");
        assertThat(field.getAttribute("name")).startsWith(name);
        assertThat(field.inputValue()).isEqualTo(typed);
        assertThat(page.innerText("[aria-invalid] + #refusal")).contains(message);
        assertThat(page.isVisible("#refusal")).isTrue();
        assertFitsAPhone();
    }

    @Test
    void aPlayerLinkSaysThatWithdrawingEndsTheUploadersLinkAndWhatWasTypedIsKept() {
        open(false);
        JsonPath own = publish(RUN);
        String secret = given().contentType(ContentType.JSON)
                .body(Map.of("evidence", "Mine"))
                .post("/api/v1/players/" + own.getInt("playerId") + "/claims")
                .path("secret");
        Moderator.form()
                .formParam("action", "approve")
                .post("/admin/claims/" + TestDatabase.number("select id from claim"));
        String notice = "also ends the link that the run's uploader got";
        assertThat(html(own.getString("manageUrl"))).doesNotContain(notice);

        page.navigate(own.getString("url") + "/manage/" + secret);
        see(notice);
        forms.send("Withdraw", "note", "Not my line");
        assertThat(page.inputValue("[name=note]")).isEqualTo("Not my line");
        given().get(own.getString("manageUrl")).then().statusCode(404);
    }

    @Test
    void aMapThatItsUploaderDeletesLeavesNothingAndItsLinkIsForgotten() {
        open(true);
        page.navigate("/maps");
        choose("a.c2m", MAP);
        press("Publish");
        follow("Secret link");
        see("Manage your map");
        page.waitForLoadState();
        forms.send("Delete for good");

        see("The map “Tiny Green Isle” is deleted");
        assertThat(page.locator("[data-remembered=map] a").count()).isZero();
        assertThat(storedFiles() + count("library_map") + count("blocked_map")).isZero();
    }
}

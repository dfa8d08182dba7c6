package org.datkeep.site;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.assertj.core.api.SoftAssertions;
import org.datkeep.account.Section;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.LevelFile;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Receiver;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SaveBuilder;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.datkeep.testing.TestKeys;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** Holds the public pages to the contrast and the touch targets of WCAG, and their links to a preview. The dashboard must fit its window. */
class LooksIT extends BrowserTest {
    /** Text on a gradient is held against its lightest colour. A link within a sentence may be small. */
    private static final String FAULTS = """
            () => {
              const colours = text => [...text.matchAll(/rgba?\\((.*?)\\)/g)].map(found => found[1].split(",").map(Number));
              const over = ([r, g, b, a = 1], under) => [r, g, b].map((part, i) => a * part + (1 - a) * under[i]);
              const light = colour => colour.slice(0, 3).map(part => part / 255)
                .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
                .reduce((sum, part, i) => sum + part * [0.2126, 0.7152, 0.0722][i], 0.05);
              const behind = element => {
                if (!element) return [255, 255, 255];
                const style = getComputedStyle(element);
                const [lightest] = colours(style.backgroundImage).sort((a, b) => light(b) - light(a));
                return over(lightest ?? colours(style.backgroundColor)[0] ?? [0, 0, 0, 0], behind(element.parentElement));
              };
              const faults = [];
              for (const element of document.querySelectorAll("body *:not(svg *, option, .skip, [type=file])")) {
                const box = element.getBoundingClientRect();
                if (!element.checkVisibility() || box.width === 0) continue;
                const what = `${element.tagName}.${element.className} ${element.textContent.trim().slice(0, 20)}`;
                if ([...element.childNodes].some(node => node.nodeType === 3 && node.data.trim())) {
                  const ratio = light(colours(getComputedStyle(element).color)[0]) / light(behind(element));
                  if (Math.max(ratio, 1 / ratio) < 4.5) faults.push(`${what}: contrast ${ratio}`);
                }
                const target = element.matches("button, .button, summary, select, input:not([type=checkbox]), .tick, :is(nav, td, th, header:not(.hero)) > a");
                if (target && Math.min(box.width, box.height) < 43.9) faults.push(`${what}: ${box.width} × ${box.height}`);
              }
              return [...new Set(faults)];
            }""";

    /** Finds text that leaves its menu item, items that cover each other, and a page that is wider than the window. */
    private static final String DASHBOARD_FAULTS = """
            () => {
              const faults = [];
              const items = [...document.querySelectorAll(".dashboard :is(a, button)")];
              const boxes = items.map(item => item.getBoundingClientRect());
              boxes.forEach((box, i) => {
                if (items[i].matches("nav a") && items[i].scrollWidth > box.width + 1) faults.push(`${items[i].text} overflows`);
                if (boxes.slice(0, i).some(other => box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom)) {
                  faults.push(`${items[i].textContent} overlaps`);
                }
                if (innerWidth >= 1280 && box.top >= boxes[0].bottom) faults.push(`${items[i].textContent} wraps`);
                if (items[i].ariaCurrent && box.right > innerWidth) faults.push("the open section is out of sight");
              });
              if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
              return faults;
            }""";

    private static void post(String path, Map<String, String> body) {
        assertThat(given().contentType(ContentType.JSON)
                        .body(body)
                        .post("/api/v1" + path)
                        .statusCode())
                .isLessThan(300);
    }

    /** Gives every page of the dashboard something to show, and returns the pages that its menu does not list. */
    private static List<String> fillTheDashboard(Receiver receiver) {
        String hook = StaffLogin.admin()
                .formParams("name", "Records channel", "url", receiver.url(), "format", "discord", "type", "record.set")
                .post("/admin/webhooks")
                .header("Location");
        receiver.willAnswer(503, Map.of("Retry-After", "3600"), "The service is being upgraded.");
        JsonPath run = publish(Ride.on("forest-hard").by("Maximilian_Schneeberger"));
        int forged = publish(Forgery.RESAMPLED_3_PERCENT.of(
                        Ride.on("village-hard").by("Cheat").in(20_000).bytes()))
                .getInt("id");
        Moderator.act(publish(Ride.on("alpine-easy").by("Ann").in(20_000)).getInt("id"), "reject", "reason", "Spliced");
        post(run.getString("url") + "/reports", Map.of("reason", "See https://example.org/" + "long".repeat(20)));
        post("/players/" + run.getInt("playerId") + "/claims", Map.of("evidence", "I am max on the forum."));
        String map = upload(SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m"))
                .post("/api/v1/maps")
                .path("url");
        post(map + "/reports", Map.of("reason", "It is a copy."));
        TestKeys.make("Speedrun bot", 120, "submit", "moderate");
        Function<String, String> draft = slug -> StaffLogin.admin()
                .multiPart("name", "Beside " + slug)
                .multiPart(
                        "level",
                        "Level_Data.txt",
                        LevelFile.of(LevelFile.moved(Ride.track(slug), slug.startsWith("alpine") ? 5000 : 0, 0))
                                .getBytes(StandardCharsets.UTF_8))
                .post("/admin/tracks/drafts")
                .header("Location");
        String added = draft.apply("alpine-easy");
        String impact = Jsoup.parse(StaffLogin.admin().get(added).asString())
                .select("[name=impact]")
                .val();
        String track = StaffLogin.admin()
                .formParam("impact", impact)
                .post(added + "/confirm")
                .header("Location");
        StaffLogin.admin().post("/admin/analysis");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> TestDatabase.number("select count(*) from analysis where finished_at is null"
                                + " and id = (select max(id) from analysis)")
                        == 0);
        return List.of(
                "/admin" + run.getString("url"),
                "/admin/runs/" + forged,
                "/admin" + map,
                "/admin/password",
                hook,
                track,
                draft.apply("village-hard"));
    }

    @Test
    void everyDashboardPageFitsAndItsMenuIsOneRowOnADesktop() throws IOException {
        try (Receiver receiver = Receiver.start()) {
            List<String> paths = new ArrayList<>(fillTheDashboard(receiver));
            Stream.of(Section.values()).forEach(section -> paths.add(section.path));
            logIn();
            SoftAssertions softly = new SoftAssertions();
            for (String path : paths) {
                page.navigate(path);
                page.evaluate("document.querySelectorAll('details').forEach(box => box.open = true)");
                for (int width : List.of(390, 1280)) {
                    page.setViewportSize(width, 800);
                    softly.assertThat((List<?>) page.evaluate(DASHBOARD_FAULTS))
                            .as("%s at %d px", path, width)
                            .isEmpty();
                }
            }
            softly.assertAll();
        }
    }

    @Test
    void pagesAreLegibleAndCanBeTouchedInBothThemesAndUnfurl() throws IOException {
        JsonPath record = publish(Ride.on("alpine-easy").by("Ann").in(80_000));
        JsonPath run = publish(Ride.on("alpine-easy").by("Bo").in(81_000));
        publish(Ride.on("alpine-easy").by("Cy").in(82_000));
        String map = upload(SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m"))
                .post("/api/v1/maps")
                .path("url");
        String save =
                upload(SaveBuilder.colosseum().gci()).post("/api/v1/saves").path("url");
        List<String> shared = List.of(
                "/",
                "/tracks",
                "/tracks/alpine-easy",
                "/standings",
                "/players",
                "/players/" + run.getInt("playerId"),
                "/players/" + run.getInt("playerId") + "/compare/" + record.getInt("playerId"),
                run.getString("url"),
                "/maps",
                map,
                "/paint",
                "/saves");
        page.addInitScript(
                "HTMLCanvasElement.prototype.getContext = (real => function (kind) { return kind === '2d' ? real.call(this, kind) : null; })(HTMLCanvasElement.prototype.getContext)");

        SoftAssertions softly = new SoftAssertions();
        for (String path : Stream.concat(
                        shared.stream(), Stream.of("/runs", "/rules", "/map-tools", run.getString("manageUrl"), save))
                .toList()) {
            page.navigate(path);
            if (path.equals(run.getString("url"))) {
                page.locator(".run-study:not([inert])").waitFor();
            } else if (path.equals("/paint")) {
                press("Start from open sea");
                page.locator(".easel img").waitFor();
            } else if (path.equals("/tracks")) {
                drop(Map.of(
                        "a.dat",
                        Ride.on("alpine-easy").by("Bo").in(79_000).bytes(),
                        "b.dat",
                        Ride.on("alpine-easy").by("Bo").bytes()));
                see("2 ready to publish");
            }
            assertFitsAPhone();
            for (ColorScheme scheme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
                page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
                softly.assertThat((List<?>) page.evaluate(FAULTS))
                        .as("%s %s", path, scheme)
                        .isEmpty();
            }
        }
        softly.assertAll();

        for (String path : shared) {
            Document head = Jsoup.parse(html(path));
            assertThat(head.select("[property=og:title], [property=og:description]")
                            .eachAttr("content"))
                    .as(path)
                    .hasSize(2)
                    .noneMatch(String::isBlank);
            byte[] picture = given().get(head.select("[property=og:image]").attr("content"))
                    .asByteArray();
            assertThat(ImageIO.read(new ByteArrayInputStream(picture)).getWidth())
                    .as(path)
                    .isGreaterThanOrEqualTo(600);
        }
    }
}

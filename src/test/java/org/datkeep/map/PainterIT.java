package org.datkeep.map;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import io.restassured.path.json.JsonPath;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.datkeep.format.cultures.paint.Brush;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.SampleMaps;
import org.junit.jupiter.api.Test;

/** Paints maps in the browser, and reads from each finished map what was painted. Places are shares of the map's sides. */
class PainterIT extends BrowserTest {
    private static final String PREVIEW = "**/map-tools/preview";
    private static final String SETTLED = ".easel-view[aria-busy=false] img";
    private static final String FLAT_IN_THE_MIDDLE =
            "document.querySelector('.easel canvas').getContext('2d').getImageData(40, 40, 1, 1).data.join()";

    @Test
    void anIslandIsPaintedReloadedUndoneAndPublishedOnce() throws IOException {
        page.navigate("/maps");
        page.click("header.site >> text=Paint");
        see("No painted map has been tried in the game.");
        startFromSea();
        page.fill("[name=mapName]", "Twin <Isle>");
        page.selectOption("[name=mirror]", "turn");
        page.fill("[name=size]", "30");
        drag(0.3, 0.45, 0.5, 0.5);
        page.fill("[name=size]", "8");
        pick("forest");
        drag(0.3, 0.25, 0.35, 0.25);
        pick("Start");
        drag(0.5, 0.3, 0.5, 0.3);
        drag(0.5, 0.3, 0.5, 0.3);
        assertThat(page.locator(".pin.start")).hasCount(0);
        drag(0.4, 0.6, 0.4, 0.6);
        drag(0.4, 0.6, 0.3, 0.5);
        assertThat(page.locator(".pin.start")).hasCount(2);
        pick("lava");
        drag(0.5, 0.5, 0.5, 0.5);
        settle();
        assertThat(page.locator("[data-warnings]")).containsText("stone");
        assertThat(page.locator(".pin.warning").first()).isVisible();

        page.reload();
        settle();
        assertThat(page.locator("[name=mirror]")).hasValue("turn");
        press("Undo");
        page.keyboard().press("Control+z");
        page.keyboard().press("Control+y");
        press("Check it for publishing");
        page.locator("[data-publish]").waitFor();
        press("Undo");
        see("The painting has changed. Check it again");
        press("Redo");
        press("Check it for publishing");
        page.locator("[data-publish] button:text-is('Publish')").dblclick();
        see("Secret link to edit or withdraw it");

        JsonPath maps = json("/api/v1/maps");
        assertThat(maps.getList("items.title")).containsExactly("Twin <Isle>");
        assertThat(maps.getList("items[0].players.x", Integer.class))
                .satisfiesExactlyInAnyOrder(
                        x -> assertThat(x).isBetween(46, 50), x -> assertThat(x).isBetween(109, 113));
        BufferedImage map = brushesOf(maps.getString("items[0].url"));
        assertThat(List.of(at(map, 0.5, 0.5), at(map, 0.32, 0.25), at(map, 0.68, 0.75), at(map, 0.9, 0.1)))
                .containsExactly(Brush.MEADOW, Brush.FOREST, Brush.FOREST, Brush.SEA);

        // The browser has the secret link now, so the same page can revise the map.
        pick("desert");
        pick("Fill");
        drag(0.5, 0.5, 0.5, 0.5);
        page.selectOption("[name=own]", "Twin <Isle>");
        press("Add as a revision");
        see("Revision 2 of “Twin <Isle>” is added");
        map = brushesOf(maps.getString("items[0].url"));
        assertThat(List.of(at(map, 0.5, 0.5), at(map, 0.32, 0.25))).containsExactly(Brush.DESERT, Brush.FOREST);
    }

    @Test
    void aFingerPaintsAndASecondOneZoomsWithoutPainting() {
        page = newPage(new Browser.NewContextOptions().setHasTouch(true).setViewportSize(390, 800));
        page.navigate("/paint");
        startFromSea();
        CDPSession screen = page.context().newCDPSession(page);

        touch(screen, "touchStart", 0.4);
        touch(screen, "touchStart", 0.4, 0.6);
        touch(screen, "touchMove", 0.2, 0.8);
        touch(screen, "touchEnd");
        assertThat(page.locator(".easel-view.zoomed")).hasCount(1);
        assertThat(page.locator("[data-step=undo]")).isDisabled();

        touch(screen, "touchStart", 0.4);
        touch(screen, "touchMove", 0.6);
        touch(screen, "touchEnd");
        press("Undo");
        assertThat(page.locator("[data-step=undo]")).isDisabled();
        assertFitsAPhone();
    }

    @Test
    void aJpegLiesUnderTheStrokesAndNoWorkIsLostToAnotherTabOrARefusal() throws IOException {
        page.navigate("/paint");
        startFromSea();
        drag(0.4, 0.5, 0.6, 0.5);
        settle();
        Page first = page;
        page = first.context().newPage();
        page.navigate("/paint");
        settle();
        drag(0.5, 0.3, 0.5, 0.7);
        settle();
        page.close();
        page = first;
        drag(0.2, 0.2, 0.2, 0.2);
        see("this tab goes on with a copy");

        page.click("[data-chooser] summary");
        bring("notes.txt", "Not a map".getBytes(UTF_8));
        page.locator("[data-news] .bad").waitFor();
        bring("isle.jpg", island("jpg"));
        see("80 × 80 cells");
        assertThat(page.locator("[name=mapName]")).hasValue("isle");
        settle();
        assertThat(page.locator("[data-warnings]")).containsText("colour");

        // The site's real refusals are tested with its limits. Here the network hands the page one of each kind.
        page.route(PREVIEW, route -> refuse(route, 422), new Page.RouteOptions().setTimes(1));
        page.route(PREVIEW, route -> refuse(route, 429), new Page.RouteOptions().setTimes(1));
        pick("snow");
        drag(0.5, 0.5, 0.5, 0.5);
        see("Refused with 422. Your painting is unharmed.");
        assertThat(page.evaluate(FLAT_IN_THE_MIDDLE)).isEqualTo("255,255,255,255");
        press("Try again");
        settle();
        assertThat(page.evaluate(FLAT_IN_THE_MIDDLE)).isEqualTo("0,0,0,0");
        assertThat(page.locator("[data-failure]")).isHidden();

        Download folder = page.waitForDownload(() -> press("Download as a folder"));
        assertThat(folder.suggestedFilename()).isEqualTo("isle.zip");
        BufferedImage map = brushesOf(
                upload(Files.readAllBytes(folder.path())).post("/api/v1/maps").path("url"));
        assertThat(List.of(at(map, 0.5, 0.5), at(map, 0.3, 0.5), at(map, 0.9, 0.9)))
                .containsExactly(Brush.SNOW, Brush.MEADOW, Brush.SEA);

        page.click("[data-chooser] summary");
        assertThat(page.locator("[data-works] li")).hasCount(2);
        page.locator("[data-works] button:text-is('Open')").first().click();
        assertThat(page.locator("[name=mapName]")).hasValue("My map");
        press("Undo");
    }

    @Test
    void aMapOfTheLibraryIsRepaintedAndRevisedByItsSecretLink() throws IOException {
        byte[] original = SampleMaps.bytes("syn-isles-120x100.c2m");
        JsonPath published = upload(original).post("/api/v1/maps").jsonPath();
        String url = published.getString("url");
        BufferedImage before = brushesOf(url);
        page.navigate(url);
        follow("Paint on this map");
        settle();
        assertThat(page.locator("[name=tool][value=start]")).isHidden();
        pick("ice");
        drag(0.25, 0.25, 0.25, 0.25);
        settle();
        page.navigate("/paint?map=" + published.getInt("id"));
        settle();
        Page other = page.context().newPage();
        other.navigate(page.url());
        String preview = other.getAttribute(SETTLED, "src");
        int height = heightInTheMiddle(url);
        pick("Raise");
        drag(0.5, 0.5, 0.5, 0.5);
        settle();
        // The preview on show has the undone hill, so a stroke must not build on its heights.
        page.route(PREVIEW, route -> refuse(route, 422), new Page.RouteOptions().setTimes(1));
        press("Undo");
        see("Refused with 422.");
        drag(0.5, 0.5, 0.5, 0.5);
        see("This tool needs the preview.");
        press("Try again");
        settle();
        for (String tool : List.of("Raise", "Raise", "Lower")) {
            pick(tool);
            drag(0.5, 0.5, 0.5, 0.5);
        }
        page.fill("[name=link]", "http://localhost:" + port() + published.getString("manageUrl"));
        press("Add as a revision");
        see("Revision 2");

        BufferedImage after = brushesOf(url);
        assertThat(at(after, 0.25, 0.25)).isEqualTo(Brush.ICE).isNotEqualTo(at(before, 0.25, 0.25));
        assertThat(at(after, 0.75, 0.75)).isEqualTo(at(before, 0.75, 0.75));
        assertThat(heightInTheMiddle(url) - height).isBetween(20, 24);

        // A tab that began on the first revision goes on showing that, since its download is made from that.
        other.fill("[name=variation]", "00");
        assertThat(preview.equals(other.getAttribute(SETTLED, "src"))).isTrue();

        page.navigate("/map-tools");
        page.setInputFiles("#tool-file", new FilePayload("mine.c2m", "application/octet-stream", original));
        press("Repaint");
        settle();
        assertThat(page.waitForDownload(() -> press("Download as a .c2m")).suggestedFilename())
                .isEqualTo("mine.c2m");
    }

    @Test
    void aFullStorageIsReportedWhereThePainterLooks() {
        page.navigate("/maps");
        send(
                page.context().newCDPSession(page),
                "Storage.overrideQuotaForOrigin",
                Map.of("origin", page.evaluate("location.origin"), "quotaSize", 1));
        page.navigate("/paint");
        press("Start from open sea");
        assertThat(page.getByText("This browser cannot keep your painting.")).isInViewport();

        page.navigate(page.url());
        see("That painting is not in this browser.");
    }

    @Test
    void withoutScriptsAFormTakesAPicture() throws IOException {
        page = newPage(new Browser.NewContextOptions().setJavaScriptEnabled(false));
        page.navigate("/paint");
        see("shallow water #46aadc");
        page.setInputFiles("[name=file]", new FilePayload("isle.png", "image/png", island("png")));
        page.fill("[name=name]", "Plain");
        page.fill("[name=width]", "40");
        page.press("[name=width]", "Enter");

        see("Download Plain.zip");
        assertThat(page.locator(".notice.warn").allTextContents()).anyMatch(text -> text.contains("start"));
    }

    private void startFromSea() {
        page.selectOption("[data-chooser] select", "80");
        press("Start from open sea");
        settle();
    }

    /** Waits until the work is stored, and the preview has every stroke. */
    private void settle() {
        page.locator(SETTLED).waitFor();
        see("Saved in this browser.");
    }

    private void pick(String toolOrGround) {
        page.getByRole(
                        AriaRole.RADIO,
                        new Page.GetByRoleOptions().setName(toolOrGround).setExact(true))
                .click();
    }

    private void bring(String name, byte[] content) {
        page.setInputFiles("[data-chooser] [type=file]", new FilePayload(name, "application/octet-stream", content));
    }

    private BoundingBox easel() {
        page.locator(".easel-view").evaluate("view => view.scrollIntoView({ block: 'center' })");
        return page.locator(".easel-view").boundingBox();
    }

    private void drag(double x, double y, double toX, double toY) {
        BoundingBox box = easel();
        page.mouse().move(box.x + x * box.width, box.y + y * box.height);
        page.mouse().down();
        page.mouse().move(box.x + toX * box.width, box.y + toY * box.height);
        page.mouse().up();
    }

    /** Puts fingers on the map's middle row. */
    private void touch(CDPSession screen, String type, double... across) {
        BoundingBox box = easel();
        List<?> fingers = IntStream.range(0, across.length)
                .mapToObj(id -> Map.of("id", id, "x", box.x + across[id] * box.width, "y", box.y + box.height / 2))
                .toList();
        send(screen, "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }

    private static void send(CDPSession browser, String command, Map<String, ?> parameters) {
        browser.send(command, new Gson().toJsonTree(parameters).getAsJsonObject());
    }

    private static void refuse(Route route, int status) {
        route.fulfill(new Route.FulfillOptions()
                .setStatus(status)
                .setHeaders(Map.of("Retry-After", "1"))
                .setBody("{\"detail\":\"Refused with " + status + ".\"}"));
    }

    /** Draws a meadow in the sea, with a patch in a colour that is near no brush. */
    private static byte[] island(String format) throws IOException {
        BufferedImage picture = new BufferedImage(680, 380, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < 380; y++) {
            for (int x = 0; x < 680; x++) {
                Brush ground = Math.hypot(x - 340, 1.4 * (y - 190)) < 220 ? Brush.MEADOW : Brush.SEA;
                picture.setRGB(x, y, Math.hypot(x - 450, y - 190) < 40 ? 0x8000ff : ground.rgb());
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(picture, format, bytes);
        return bytes.toByteArray();
    }

    private static BufferedImage brushesOf(String map) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(
                given().get("/api/v1" + map + "/brushes.png").asByteArray()));
    }

    private static Brush at(BufferedImage map, double x, double y) {
        int colour = map.getRGB((int) (x * map.getWidth()), (int) (y * map.getHeight())) & 0xffffff;
        return Arrays.stream(Brush.values())
                .filter(brush -> brush.rgb() == colour)
                .findFirst()
                .orElseThrow();
    }

    private static int heightInTheMiddle(String map) {
        return json("/api/v1" + map + "/vertex?x=120&y=100").getInt("height");
    }
}

package org.datkeep.run.viewer;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.SelectOption;
import io.restassured.path.json.JsonPath;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterInputStream;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.datkeep.format.replay.Keys;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WatchingADropIT extends ViewerTest {
    @BeforeEach
    void drawFlat() {
        withoutWebGl();
    }

    @Test
    void anUnfinishedReplayIsWatchedInspectedAndExportedWithoutBeingStored() throws IOException {
        ReplayFile replay = Ride.on("alpine-easy").givenUpAt(2000).file();
        List<String> scripts = new ArrayList<>();
        page.onRequest(request -> {
            if (request.resourceType().equals("script")) {
                scripts.add(request.url());
            }
        });
        page.navigate("/");
        assertThat(scripts)
                .isNotEmpty()
                .allSatisfy(url -> assertThat(given().get(url).asString())
                        .doesNotContain("THREE.WebGLRenderer", "u-cursor-x", "Zip64"));

        choose("half.dat", replay.bytes());
        awaitViewer();
        scrubTo(1500);
        assertThat(text("timer")).isEqualTo("0:08.59");
        page.getByText("Frame inspector").click();
        see("Frame 1500 of 0 to 1999");
        assertThat(String.join(" ", page.locator("[data-inspector] code").allTextContents()))
                .isEqualTo(HexFormat.ofDelimiter(" ").formatHex(replay.frames.get(1500)));
        String x = page.locator("[data-inspector] tr:has(td:first-child:text-is('44')) .number")
                .textContent();
        assertThat(Float.parseFloat(x)).isEqualTo((float) replay.position(1500).x());

        Download csv = page.waitForDownload(() -> press("Frames as CSV"));
        assertThat(csv.suggestedFilename()).isEqualTo("half.csv");
        assertThat(Files.readAllLines(csv.path())).hasSize(2001);
        assertThat(storedFiles()).isZero();
    }

    @Test
    void aRunnerDropsAttemptsReadsACauseAndPlaysItsMoment() {
        int record =
                publish(Corpus.bytes("replays/alpine-easy/1.11.53 Matt.dat")).getInt("id");
        byte[] slow = Corpus.bytes("replays/alpine-easy/1.19.93 Dom.dat");
        byte[] fast = Corpus.bytes("replays/alpine-easy/1.16.00 SESH.dat");
        page.navigate("/");
        drop(Map.of("slow.dat", slow, "fast.dat", fast));
        page.locator("tr:has-text('fast.dat') [data-watch]").click();

        JsonPath comparison =
                upload(fast).post("/api/v1/inspect/comparison?run=" + record).jsonPath();
        assertThat(causes()).isEqualTo(leading(comparison));
        assertThat(causes().get(0)).contains("0.9 s", "landing", "Matt", "km/h");
        assertThat(page.locator("[data-overview] :is(.loss, .gain)").allTextContents())
                .containsExactly("A", "B", "C", "D");
        assertThat(page.locator("[data-overview] .landing").allTextContents()).contains("1", "3");

        page.locator(".causes button").first().click();
        assertPlaysUpTo(comparison.getInt("causes[0].frame"));
        page.locator("[data-overview]").scrollIntoViewIfNeeded();
        BoundingBox pin = page.locator("[data-overview] .gain").boundingBox();
        page.mouse().click(pin.x + pin.width / 2, pin.y + pin.height / 2);
        assertPlaysUpTo(comparison.getInt("causes[-1].frame"));

        page.selectOption("[data-from-board]", new SelectOption().setIndex(1));
        page.locator(".entrants button:has-text('Dom')").click();
        assertThat(causes())
                .isEqualTo(leading(given().multiPart("file", "a.dat", fast)
                        .multiPart("other", "b.dat", slow)
                        .post("/api/v1/inspect/comparison")
                        .jsonPath()));
        assertThat(page.locator(".charts bdi").allTextContents()).containsExactly("SESH", "dom");
    }

    /** The riders are level shortly before the frame, and play on through it. */
    private void assertPlaysUpTo(int frame) {
        page.waitForFunction("frame => document.querySelector('[data-scrub]').valueAsNumber > frame", frame);
        press("Pause");
        Matcher level = Pattern.compile("Lined up at (\\d+) m").matcher(text("level"));
        assertThat(level.find()).isTrue();
        scrubTo(frame);
        assertThat(Integer.parseInt(text("place").replaceAll("\\D", "")) - Integer.parseInt(level.group(1)))
                .isBetween(10, 250);
    }

    @Test
    void jumpsTricksAndFlightsShowInTheOverlayAndTheTimeline() {
        byte[] replay = Corpus.finishedReplays().values().stream()
                .filter(file ->
                        new Keys(ReplayParser.parse(file)).jumps().stream().anyMatch(Keys.Jump::trick))
                .findFirst()
                .orElseThrow();
        JsonPath playback = upload(replay).post("/api/v1/inspect/playback").jsonPath();
        Map<String, Object> jump = playback.getMap("jumps.find { it.trick }");
        page.navigate("/");
        choose("trick.dat", replay);
        awaitViewer();
        see("Jump, Trick: inferred");
        scrubTo((int) jump.get("press") - 1);
        assertThat(page.locator("[data-state=on]").allTextContents()).doesNotContain("Jump", "Trick");
        scrubTo((int) jump.get("press"));
        assertThat(page.locator("[data-state=on]").allTextContents())
                .contains("Jump")
                .doesNotContain("Trick");
        scrubTo((int) jump.get("takeOff") + 20);
        assertThat(page.locator("[data-state=on]").allTextContents())
                .contains("Trick")
                .doesNotContain("Jump");
        assertThat(text("chart=run")).containsPattern("flight \\d+.*trick");
    }

    @Test
    void replaysInDeflate64AndZip64ZipsAreWatched() throws IOException {
        page.navigate("/");
        drop(Map.of(
                "deflate64.zip", deflate64Zip(Ride.on("alpine-easy").by("Ann").bytes()),
                "zip64.zip", zip64(Ride.on("alpine-easy").by("Bob").bytes())));

        for (String player : List.of("Ann", "Bob")) {
            page.locator("tr:has-text('" + player + "') [data-watch]").click();
            page.locator(".entrants:has-text('" + player + "')").waitFor();
            assertThat(racing()).containsExactly(player);
        }
    }

    /** A Deflate stream that has no matches is also a Deflate64 stream, since the two differ only in their matches. */
    private static byte[] deflate64Zip(byte[] replay) throws IOException {
        Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        deflater.setStrategy(Deflater.HUFFMAN_ONLY);
        byte[] packed = new DeflaterInputStream(new ByteArrayInputStream(replay), deflater).readAllBytes();
        CRC32 crc = new CRC32();
        crc.update(replay);
        ZipArchiveEntry entry = new ZipArchiveEntry("Replay.dat");
        entry.setMethod(ZipMethod.ENHANCED_DEFLATED.getCode());
        entry.setSize(replay.length);
        entry.setCompressedSize(packed.length);
        entry.setCrc(crc.getValue());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            zip.addRawArchiveEntry(entry, new ByteArrayInputStream(packed));
        }
        return bytes.toByteArray();
    }

    private static byte[] zip64(byte[] replay) throws IOException {
        SeekableInMemoryByteChannel bytes = new SeekableInMemoryByteChannel();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            zip.setUseZip64(Zip64Mode.Always);
            zip.putArchiveEntry(new ZipArchiveEntry("Replay.dat"));
            zip.write(replay);
            zip.closeArchiveEntry();
            zip.finish();
            return Arrays.copyOf(bytes.array(), (int) bytes.size());
        }
    }

    @Test
    void ofSeveralReplaysOneIsWatchedAtATimeAndEnterInTheViewerPublishesNothing() {
        page.navigate("/");
        drop(new TreeMap<>(Map.of(
                "a.dat", Ride.on("alpine-easy").by("Ann").bytes(),
                "b.dat", Ride.on("alpine-easy").by("Bob").bytes())));
        for (String player : List.of("Ann", "Bob")) {
            page.locator("tr:has-text('" + player + "') [data-watch]").click();
            page.locator(".entrants:has-text('" + player + "')").waitFor();
            assertThat(racing()).containsExactly(player);
        }
        page.locator("[data-by-number]").press("Enter");
        see("Paste the link to a run's page");
        assertThat(page.isVisible(".progress")).isFalse();
        assertThat(storedFiles()).isZero();
    }

    @Test
    void theOverlayShowsTheKeysThatWereHeldInRealRecordings() {
        page.navigate("/");
        Map.of("KSHIFTLEFT", List.of("Shift", "Left"), "KFORRIGHT", List.of("Tuck", "Right"))
                .forEach((name, held) -> {
                    choose(name, Corpus.bytes("replays/keypress/" + name + ".dat"));
                    see(name);
                    awaitViewer();
                    scrubTo(0);
                    assertThat(page.locator("[data-state=unknown]").count()).isEqualTo(4);
                    scrubTo(450);
                    assertThat(page.locator("[data-state=on]").allTextContents())
                            .isEqualTo(held);
                });
    }
}

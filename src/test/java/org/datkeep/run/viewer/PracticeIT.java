package org.datkeep.run.viewer;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import com.microsoft.playwright.options.WaitForSelectorState;
import com.microsoft.playwright.options.WaitUntilState;
import io.restassured.path.json.JsonPath;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.datkeep.format.binary.Sha256;
import org.datkeep.format.replay.GateKind;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.datkeep.testing.Zip;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PracticeIT extends ViewerTest {
    private static final String REPLAYS = "Data/Levels/Alpine/Tracks/Easy/Replays/";
    private final byte[] fastest = real("1.11.53 Matt");
    private final byte[] good = real("1.16.00 SESH");
    private final byte[] fair = real("1.19.93 Dom");
    private final byte[] poor = real("1.24.41 Oleg M");

    private static byte[] real(String name) {
        return Corpus.bytes("replays/alpine-easy/" + name + ".dat");
    }

    /** The real rides, as one runner's evening. */
    private static byte[] byAnn(byte[] replay) {
        ReplayFile file = ReplayFile.of(replay);
        file.name = "Ann".getBytes(StandardCharsets.US_ASCII);
        return file.bytes();
    }

    private List<String> times() {
        return page.locator(".practice [data-time]").allTextContents();
    }

    /** Writes into the browser's private file system, which stands in for the folder that only a person could pick. */
    private void gameSaves(String path, byte[] replay) {
        page.evaluate("""
                async ([path, base64]) => {
                  const names = path.split("/");
                  let folder = await navigator.storage.getDirectory();
                  for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
                  const out = await (await folder.getFileHandle(names.at(-1), { create: true })).createWritable();
                  await out.write(Uint8Array.from(atob(base64), c => c.charCodeAt(0)));
                  await out.close();
                }""", List.of(path, Base64.getEncoder().encodeToString(replay)));
    }

    private void folderPickerGivesData() {
        page.context().addInitScript("""
                        window.showDirectoryPicker = async () =>
                          (await navigator.storage.getDirectory()).getDirectoryHandle("Data", { create: true })""");
    }

    private static byte[] ride(String player, int milliseconds) {
        return Ride.on("alpine-easy").by(player).in(milliseconds).bytes();
    }

    private Locator row(String time) {
        return page.locator(".practice tbody tr:has([data-time]:text-is('" + time + "'))");
    }

    private void awaitRow(String time, String text) {
        row(time).filter(new Locator.FilterOptions().setHasText(text)).waitFor();
    }

    private void back() {
        // A page that comes from the back/forward cache fires no load event.
        page.goBack(new Page.GoBackOptions().setWaitUntil(WaitUntilState.COMMIT));
    }

    @Test
    void watchingOutlastsALinkAReloadBackAndItsFolderAndTheBarSaysWhatIsTrue() {
        folderPickerGivesData();
        page.addInitScript("navigator.storage.persist = async () => window.askedToPersist = true");
        List<String> dialogs = new ArrayList<>();
        page.onDialog(dialog -> {
            dialogs.add(dialog.type());
            dialog.accept();
        });
        page.navigate("/tracks");
        gameSaves(REPLAYS + "Replay.dat", ride("Ann", 90_000));
        press("Watch the game's folder");
        see("Watching Data. 1 attempt is kept");
        assertThat(page.evaluate("window.askedToPersist")).isEqualTo(true);

        Page beside = page.context().waitForPage(() -> page.click("header a.brand"));
        beside.getByText("Another tab watches Data. 1 attempt is kept").waitFor();
        gameSaves(REPLAYS + "Replay.dat", ride("Ann", 89_000));
        see("Watching Data. 2 attempts are kept");
        beside.getByText("2 ready to publish").waitFor();
        page.evaluate("async () => (await navigator.storage.getDirectory()).removeEntry('Data', { recursive: true })");
        beside.getByText("The folder Data has gone").waitFor();
        gameSaves(REPLAYS + "Replay.dat", ride("Ann", 89_000));
        beside.getByText("Another tab watches Data.").waitFor();
        beside.close();

        page.navigate("/rules");
        gameSaves(REPLAYS + "Replay.dat", ride("Ann", 88_000));
        back();
        see("Watching Data. 3 attempts are kept");
        see("3 ready to publish");

        dialogs.clear();
        page.locator("h1").click(); // A browser warns only a visitor who has used the page.
        page.reload();
        see("Watching Data. 3 attempts are kept");
        assertThat(dialogs).containsExactly("beforeunload");

        press("Clear the attempts");
        see("Watching Data. 0 attempts are kept");
        page.reload();
        gameSaves(REPLAYS + "Other.dat", ride("Ann", 87_000));
        awaitRow("1:27.00", "1st place");
        assertThat(times()).as("a cleared attempt is not taken again").containsExactly("1:27.00");

        page.evaluate("async () => (await navigator.storage.getDirectory()).removeEntry('Data', { recursive: true })");
        see("The folder Data has gone");
        gameSaves(REPLAYS + "Replay.dat", ride("Ann", 86_000));
        see("Watching Data. 2 attempts are kept");

        // After a restart, a browser asks again before it lets a page read a real folder.
        page.addInitScript("""
                let permission = "prompt";
                FileSystemHandle.prototype.queryPermission = async () => permission;
                FileSystemHandle.prototype.requestPermission = async () => permission = "granted";""");
        page.reload();
        see("Nothing is being watched");
        press("Resume watching");
        see("Watching Data.");

        press("Stop watching");
        see("Watch the game's folder");
        dialogs.clear();
        page.reload();
        see("2 ready to publish");
        assertThat(page.innerText("[data-kept] span")).startsWith("2 attempts are kept");
        assertThat(dialogs).isEmpty();

        page.evaluate(
                "() => { window.showDirectoryPicker = () => Promise.reject(new DOMException('', 'AbortError')) }");
        press("Watch the game's folder");
        assertThat(page.locator("[data-kept]:has-text('No folder was opened')").innerText())
                .contains("Program Files", "copy its whole folder");
    }

    @Test
    void aDroppedFileOutlivesItsOriginalAndJoinsTheWatchedOnesUnderOneRider(@TempDir Path dir) throws IOException {
        byte[] first = ride("Supreme", 90_000);
        byte[] otherTrack = Ride.on("alpine-hard").by("Supreme").in(95_000).bytes();
        withoutWebGl();
        folderPickerGivesData();
        page.navigate("/tracks");
        Path loose = Files.write(dir.resolve("Replay.dat"), first);
        dropFromDisk(".drop", loose);
        see("Would take 1st place");
        Files.write(loose, ride("Supreme", 99_000));
        assertThat(page.waitForDownload(() -> press("Download")).path()).hasBinaryContent(first);

        gameSaves(REPLAYS + "Replay.dat", otherTrack);
        press("Watch the game's folder");
        see("2 ready to publish");
        drop(Map.of("slow.zip", Zip.of(Map.of("Replay.dat", ride("Supreme", 91_000)))));
        see("3 attempts are kept");
        press("Stop watching");
        page.reload();
        see("3 ready to publish");
        assertThat(times()).containsExactly("1:30.00", "1:31.00", "1:35.00");
        assertThat(Zip.read(Files.readAllBytes(page.waitForDownload(() -> press("Download all"))
                                .path()))
                        .values())
                .hasSize(3)
                .contains(first, otherTrack);

        page.getByLabel("Who rode").fill("Ann");
        press("Publish");
        see("What was published");
        assertThat(json("/api/v1/runs").getList("items.collect { [it.player, it.sha256] }"))
                .containsExactlyInAnyOrder(List.of("Ann", Sha256.of(first)), List.of("Ann", Sha256.of(otherTrack)));
    }

    @Test
    void aLoneDropPublishesNoEarlierAttemptAndTheTableIsTrueAfterBackAndAReload() {
        withoutWebGl();
        page.navigate("/");
        choose("friend.dat", ride("Bo", 80_000));
        see("Would take 1st place");
        choose("own.dat", ride("Ann", 85_000));
        see("Publish sends 1 attempt");
        press("Publish");
        see("What was published");
        assertThat(json("/api/v1/runs").getList("items.player")).containsExactly("Ann");

        awaitRow("1:25.00", "published");
        page.evaluate("window.wasLeftOpen = true");
        page.navigate("/rules");
        Moderator.act(board("alpine-easy").getInt("items[0].runId"), "reject", "reason", "Cut");
        back();
        awaitRow("1:25.00", "rejected");
        assertThat(page.evaluate("window.wasLeftOpen")).isEqualTo(true);

        awaitRow("1:20.00", "1st place");
        page.getByLabel("Publish 1:20.00").uncheck();
        see("Publish sends no attempt");
        page.reload();
        see("Publish sends no attempt");
    }

    @Test
    void attemptsOfTheLastReleaseAreKeptAndARejectedOneDoesNotPushOutTheBest() {
        byte[] thrownOut = ride("Ann", 70_000);
        Moderator.act(publish(thrownOut).getInt("id"), "reject", "reason", "Cut");
        byte[] offCourse = Ride.on("alpine-easy")
                .by("Ann")
                .in(75_000)
                .offCentre(GateKind.FINISH, 400)
                .bytes();
        List<byte[]> oldestFirst =
                new ArrayList<>(List.of(thrownOut, offCourse, ride("Ann", 80_000), ride("Ann", 85_000)));
        ReplayFile falseStart = Ride.on("alpine-easy").givenUpAt(20).file();
        for (int number = 0; number < 400; number++) {
            falseStart.name = ("A" + number).getBytes(StandardCharsets.US_ASCII);
            oldestFirst.add(falseStart.bytes());
        }
        page.navigate("/rules");
        page.evaluate(
                """
                attempts => new Promise(done => {
                  const opening = indexedDB.open("datkeep-practice", 1);
                  opening.onupgradeneeded = () => {
                    const store = opening.result.createObjectStore("attempts", { keyPath: "key" });
                    attempts.forEach(([key, base64], index) => store.put({
                      key,
                      file: new File([Uint8Array.from(atob(base64), c => c.charCodeAt(0))], "Replay.dat", { lastModified: index }),
                      summary: JSON.stringify({ name: "Replay.dat", key, track: "alpine-easy", status: "verified" }),
                    }));
                  };
                  opening.onsuccess = () => done(opening.result.close());
                })""",
                oldestFirst.stream()
                        .map(replay ->
                                List.of(keyOf(replay), Base64.getEncoder().encodeToString(replay)))
                        .toList());

        page.navigate("/tracks");
        awaitRow("1:20.00", "1st place");
        page.reload();
        see("404 attempts are kept in this browser. The newest 400 and the best are shown.");
        see("Your 401 files");
        assertThat(times()).hasSize(401).contains("1:20.00");
    }

    @Test
    void anUnreadableAttemptTakesNoCardAwayAndOnlyWhatCanBePublishedIsCounted() {
        withoutWebGl();
        page.navigate("/");
        ByteBuffer damaged = ByteBuffer.wrap(ride("Bo", 80_000)).order(ByteOrder.LITTLE_ENDIAN);
        damaged.putInt(24 + damaged.getInt(8), Integer.MAX_VALUE); // The start is now outside the recording.
        choose("damaged.dat", damaged.array());
        page.locator(".results .refused").waitFor();

        choose("own.dat", ride("Ann", 85_000));
        see("Would take 1st place");
        page.getByLabel("Ridden on").fill("2999-01-01");
        page.locator("[data-card]:has-text('must be a day')").waitFor();

        drop(Map.of("a.dat", ride("Ann", 86_000), "b.dat", ride("Ann", 87_000)));
        see("2 ready to publish");
        page.reload();
        see("The site could not read 1 of them. It may delete attempts if its disk fills up");
    }

    private static String keyOf(byte[] replay) {
        CRC32 crc = new CRC32();
        crc.update(replay);
        return replay.length + "." + crc.getValue();
    }

    @Test
    void aToolAssistedRunRacesTheRecordOfItsOwnCategory() {
        publish(ride("Human", 80_000));
        upload(ride("Bot", 70_000)).post("/api/v1/runs?category=tool-assisted");
        withoutWebGl();
        watch(upload(ride("Tool", 75_000))
                .post("/api/v1/runs?category=tool-assisted")
                .path("url"));
        assertThat(racing()).containsExactly("Tool", "Bot");
        assertThat(text("from-board")).doesNotContain("Human");

        page.navigate("/");
        choose("a.dat", ride("Ann", 72_000));
        awaitViewer();
        assertThat(racing()).containsExactly("Ann", "Human");
        page.getByLabel("Tool-assisted").check();
        page.locator(".entrants:has-text('Bot')").waitFor();
        assertThat(racing()).containsExactly("Ann", "Bot");

        page.reload();
        awaitRow("1:12.00", "2nd place");
        assertThat(page.innerText(".practice h3")).contains("tool-assisted", "1:10.00");
        assertThat(row("1:12.00").innerText()).contains("+2.00");
        press("Watch");
        awaitViewer();
        assertThat(racing()).containsExactly("Ann", "Bot");
    }

    @Test
    void aRunnerWatchesTheFolderRacesTwoAttemptsAndPublishesOnlyTheBestWithItsDate() {
        publish(fastest);
        withoutWebGl();
        folderPickerGivesData();
        page.navigate("/tracks");
        gameSaves(REPLAYS + "Replay.dat", byAnn(poor));
        gameSaves(REPLAYS + "2026-03-01-202000-Replay.dat", byAnn(good));
        gameSaves("Data/Levels/Alpine/Tracks/Easy/level.dat", new byte[5000]);
        press("Watch the game's folder");
        see("2 ready to publish");
        see("What keeps costing time");

        page.locator("[data-watch]").last().click();
        awaitViewer();
        page.selectOption(
                "[data-from-board]", new SelectOption().setLabel(times().get(0) + " 2026-03-01-202000-Replay.dat"));
        press("Ann " + times().get(0));
        assertThat(racing()).containsExactly("Ann", "Matt", "Ann");
        assertThat(text("verdict")).matches("Against Ann 1:16.01: 8.4\\d s behind at the finish.");
        assertThat(page.isVisible("[data-chart=gap]")).isTrue();

        page.getByText("Details").last().click();
        page.getByLabel("Ridden on").last().fill("2020-02-03");
        gameSaves(REPLAYS + "Replay.dat", byAnn(fair));
        see("3 ready to publish");
        assertThat(page.locator("[name^=riddenOn]:focus").inputValue()).isEqualTo("2020-02-03");
        assertThat(racing()).as("the race goes on").hasSize(3);
        List<String> all = times();
        page.reload();
        see("3 attempts are kept");
        see("3 ready to publish");
        assertThat(times()).isEqualTo(all).isSorted();
        assertThat(storedFiles()).isOne();
        assertFitsAPhone();

        press("Publish");
        see("What was published");
        see("2 ready to publish");
        see("Secret link to");
        assertThat(json("/api/v1/runs?player=Ann")
                        .getList("items.collect { [it.sha256, it.riddenOn, it.riddenOnConfirmed] }"))
                .containsExactly(List.of(Sha256.of(byAnn(good)), "2026-03-01", false));

        press("Stop watching");
        page.onceDialog(Dialog::accept);
        press("Clear the attempts");
        page.locator("[data-kept]").waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.HIDDEN));
    }

    @Test
    void aChosenFolderSendsOnlyReplaysAndThoseOfOneNameOrInAZipCanBeWatched(@TempDir Path dir) throws IOException {
        publish(byAnn(fair));
        Map<String, byte[]> files = Map.of(
                "Data/a/Replay.dat", byAnn(good),
                "Data/b/Replay.dat", byAnn(poor),
                "Data/old.zip",
                        Zip.of(Map.of(
                                "Replay.dat",
                                Ride.on("alpine-easy").by("Ann").givenUpAt(4500).bytes())),
                "Data/sound.dat", new byte[5000],
                "Data/game.exe", new byte[5000]);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.createDirectories(dir.resolve(file.getKey()).getParent());
            Files.write(dir.resolve(file.getKey()), file.getValue());
        }
        withoutWebGl();
        page.navigate("/");
        page.waitForFileChooser(() -> press("Choose a folder")).setFiles(dir.resolve("Data"));
        see("Your 3 files");

        assertThat(page.locator(".practice tbody tr").allInnerTexts())
                .satisfiesExactly(
                        best -> assertThat(best).containsPattern("−3\\.9\\d"),
                        slow -> assertThat(slow).containsPattern("\\+4\\.4\\d"),
                        unfinished -> assertThat(unfinished).containsPattern("\\d m(?s).*unfinished"));
        assertThat(page.locator("[name=publish]").all())
                .extracting(Locator::isChecked)
                .containsExactly(true, false);
        for (int row = 0; row < 3; row++) {
            page.locator("[data-watch]").nth(row).click();
            page.locator(".entrants li:first-child:has-text('" + (row < 2 ? times().get(row) : "unfinished") + "')")
                    .waitFor();
        }
    }

    private static byte[] givenUpAfter(int frames, byte[] replay) {
        ReplayFile file = ReplayFile.of(replay);
        file.frames.subList(file.start + frames, file.frames.size()).clear();
        file.checkpoint1 = 0;
        file.finish = 0;
        return file.bytes();
    }

    private List<String> habits() {
        return page.locator(".habits li").allInnerTexts();
    }

    /** Loads the page again, and waits until every attempt has been compared with the record that has this time. */
    private void reloadAgainst(String record) {
        page.reload();
        page.locator(".practice:has(h3:has-text('" + record + "')):has(.habits):not(:has([data-uncompared]))")
                .waitFor();
    }

    @Test
    void theCausesThatRecurFollowTheRecordAndTheOptionsAndOutlastAnEarlierReleasesSummaries() {
        page.addInitScript("""
                window.filesSent = 0;
                const append = FormData.prototype.append;
                FormData.prototype.append = function (name, ...rest) {
                  window.filesSent += name === "file";
                  append.call(this, name, ...rest);
                };""");
        page.navigate("/tracks");
        drop(Map.of("fair.dat", byAnn(fair), "poor.dat", byAnn(poor)));
        see("2 ready to publish");
        assertThat(habits()).as("there is no record yet").isEmpty();

        upload(good).post("/api/v1/runs?category=tool-assisted");
        publish(real("1.29.77 Federico"));
        reloadAgainst("1:29.77");
        List<String> againstTheFirst = habits();
        publish(fastest);
        reloadAgainst("1:11.53");
        List<String> shown = habits();
        assertThat(shown).hasSize(5).isNotEqualTo(againstTheFirst);
        assertThat(page.locator(".habits .pin").count()).isGreaterThan(3);
        assertFitsAPhone();
        reloadAgainst("1:11.53");
        assertThat(page.evaluate("filesSent")).isEqualTo(0);

        for (String time : times()) {
            row(time).getByText("Details").click();
            row(time).getByLabel("Tool-assisted").check();
            page.locator("[data-category=tool-assisted] [data-time]:text-is('" + time + "')")
                    .waitFor();
        }
        assertThat(habits()).isNotEmpty().isNotEqualTo(shown);
        assertThat(page.evaluate("filesSent")).isEqualTo(0);
        shown = habits();

        page.navigate("/rules");
        page.evaluate("""
                () => new Promise(done => indexedDB.open("datkeep-practice").onsuccess = ({ target: { result } }) => {
                  const change = result.transaction("attempts", "readwrite");
                  const store = change.objectStore("attempts");
                  store.getAll().onsuccess = ({ target }) => target.result.forEach(kept => store.put({
                    ...kept,
                    known: JSON.stringify({ ...JSON.parse(kept.known), losses: undefined, profile: { firstMark: 3, timerMs: [900] } }),
                  }));
                  change.oncomplete = () => done(result.close());
                })""");
        page.navigate("/tracks");
        page.locator("[data-category=tool-assisted] .habits").waitFor();
        assertThat(habits()).isEqualTo(shown);
        assertThat(page.evaluate("filesSent")).isEqualTo(2);
    }

    private static Document table(List<String> summaries, byte[]... replays) {
        RequestSpecification request = given().multiPart("table", "true");
        summaries.forEach(summary -> request.multiPart("known", summary));
        for (byte[] replay : replays) {
            request.multiPart("file", "Replay.dat", replay);
        }
        return Jsoup.parse(
                request.post("/check").then().statusCode(200).extract().asString());
    }

    @Test
    void aCauseCountsOnlyTheAttemptsThatGotThereAndItsUsualCostOnlyThoseThatLost() {
        publish(fastest);
        Document two = table(List.of(), byAnn(good), byAnn(fair));
        List<String> summaries = two.select("[name=known]").eachAttr("value");
        assertThat(summaries).allSatisfy(summary -> assertThat(summary).hasSizeLessThan(2000));
        List<String> habits = two.select(".habits li").eachText();
        assertThat(habits).hasSize(5).allMatch(habit -> habit.matches(".* on both attempts .*, usually \\d\\.\\d s."));

        // One attempt rides just as the record does, and one ends before any landing.
        assertThat(table(summaries, byAnn(fastest), givenUpAfter(20, byAnn(fastest)))
                        .select(".habits li")
                        .eachText())
                .isEqualTo(habits.stream()
                        .map(habit -> habit.replace("both", "2 of the 3"))
                        .toList());

        String summary = summaries.get(0);
        String loss = "\\[\"[A-Z_]+\",\\d+,\\d+]";
        String tooMany = IntStream.range(100, 200)
                .mapToObj(place -> "[\"CRASH\"," + place + ",500]")
                .collect(Collectors.joining(","));
        for (String forged : List.of(
                "[\"<b>\",1,500]",
                "[null,1,500]",
                "null",
                "[\"CRASH\",-1,500]",
                "[\"CRASH\",1,2147483647]",
                "$0,$0",
                tooMany)) {
            assertThat(table(List.of(summary.replaceFirst(loss, forged), summaries.get(1)))
                            .select("[data-replay]"))
                    .as(forged)
                    .hasSize(1);
        }
        assertThat(table(summaries.stream()
                                .map(each -> each.replaceFirst(loss, "[\"CRASH\",9999,99000]"))
                                .toList())
                        .select(".habits")
                        .text())
                .as("the record has no such landing")
                .isNotEmpty()
                .doesNotContain("99.0");
    }

    @Test
    void theNextPlaceIsTheOneAboveBothTheAttemptAndItsRidersBest() {
        Map.of("Bo", 70_000, "Cy", 75_000, "Ann", 80_000, "Di", 85_000)
                .forEach((name, time) -> publish(ride(name, time)));
        assertThat(table(List.of(), ride("Ann", 69_000), ride("Ann", 75_000), ride("Ann", 90_000), ride("Ed", 91_000))
                        .select("tbody .next"))
                .extracting(Element::text)
                .containsExactly("+5.00", "+15.00", "+6.00");
        assertThat(table(List.of(), ride("Ann", 90_000)).select(".practice h3").text())
                .endsWith("The record is 1:10.00, by Bo. The next place is 1:15.00, by Cy");
    }

    @Test
    void thePageAndTheApiCompareAlike() {
        int record = publish(fastest).getInt("id");
        withoutWebGl();
        for (byte[] replay : List.of(good, poor)) {
            JsonPath run = publish(replay);
            watch(run.getString("url"));
            JsonPath api = json("/api/v1" + run.getString("url") + "/comparison/" + record);

            assertThat(text("verdict"))
                    .contains(String.format(Locale.ROOT, "%.2f s behind", api.getInt("gapMs") / 1000.0));
            assertThat(api.getInt("sectors.gapMs.sum()")).isEqualTo(api.getInt("gapMs"));
            assertThat(api.getList("stretches")).hasSize(3);
        }
        refusal(
                given().get("/api/v1/runs/" + record + "/comparison/"
                        + publish(Ride.on("alpine-hard")).getInt("id")),
                422,
                "invalid-request");
    }

    @Test
    void onlyWhatCountsOnTheBoardIsToBeBeatenAndADefaultNameIsWhoLastRode() {
        byte[] helped = Ride.on("alpine-easy").by("Bo").in(70_000).bytes();
        upload(helped).post("/api/v1/runs?category=tool-assisted");
        page.navigate("/");
        choose("a.dat", Ride.on("alpine-easy").by("Supreme").in(80_000).bytes());
        page.getByLabel("Who rode").fill("Ann");
        press("Publish");
        see("What was published");

        drop(Map.of(
                "helped.dat",
                helped,
                "bo.dat",
                Ride.on("alpine-easy").by("Bo").in(85_000).bytes(),
                "ann.dat",
                Ride.on("alpine-easy").by("Supreme").in(90_000).bytes()));
        see("2 ready to publish");
        assertThat(page.locator("[name=publish]").all())
                .extracting(Locator::isChecked)
                .containsExactly(true, false);
    }
}

package org.datkeep.save;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.SaveBuilder;
import org.junit.jupiter.api.Test;

class EditingASaveIT extends BrowserTest {
    @Test
    void aPlayerUploadsEditsDownloadsAndSeesTheNewTimeInTheDownload() throws IOException {
        page.navigate("/saves");
        drop(Map.of(
                "Spielstand, für Wes; 2.gci",
                SaveBuilder.colosseum().trainer("WES").playtime(5400).gci()));
        see("1:30:00");
        assertFitsAPhone();

        page.getByLabel("Hours").fill("48");
        page.getByLabel("Seconds").fill("7");
        press("Set the playtime");
        Download download = page.waitForDownload(() -> follow("Download the edited file"));

        assertThat(download.suggestedFilename()).isEqualTo("Spielstand, für Wes; 2.gci");
        page.navigate("/saves");
        choose("again.gci", Files.readAllBytes(download.path()));
        see("48:30:07");
    }

    @Test
    void aSaveDroppedOnTheHomePageIsShownThenOpenedRememberedAndDeleted() {
        page.navigate("/");
        choose("xd.sav", SaveBuilder.xd().trainer("MICHAEL").datel());
        see("MICHAEL");
        assertThat(storedFiles()).isZero();
        press("Open in the playtime editor");
        see("The untouched original");

        page.navigate("/saves");
        follow("MICHAEL");
        page.getByText("Delete these files").click();
        press("Delete for good");

        see("Your Pokémon XD save and all its edits are deleted.");
        assertThat(page.getByText("MICHAEL").count() + storedFiles()).isZero();
    }

    @Test
    void theEditorWorksWithoutJavaScriptAndExplainsTheMaximum() {
        page = newPage(new Browser.NewContextOptions().setJavaScriptEnabled(false));
        page.navigate("/saves");
        choose("a.gci", SaveBuilder.colosseum().damagedNewestSlot().gci());
        press("Check");
        assertThat(page.locator(".notice.warn").innerText()).contains("damaged");

        page.getByLabel("Hours").fill("99");
        page.getByLabel("Minutes").fill("59");
        page.getByLabel("Seconds").fill("1");
        press("Set the playtime");

        assertThat(page.locator("label .refusal").innerText()).contains("99:59");
    }
}

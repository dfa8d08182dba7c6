package org.datkeep.map;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import io.restassured.path.json.JsonPath;
import java.util.List;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.SampleMaps;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each button of the manage page does its one thing, and says so. */
class ManagingAMapIT extends BrowserTest {
    private static final byte[] FIRST = SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m");
    private static final byte[] SECOND = SampleMaps.bytes("revision-first.zip");

    private String link;

    @BeforeEach
    void publishAndOpen() {
        link = upload(FIRST).post("/api/v1/maps").path("manageUrl");
        page = newPage(new Browser.NewContextOptions().setJavaScriptEnabled(false));
        page.navigate(link);
    }

    private Page anotherTab() {
        Page tab = page.context().newPage();
        tab.navigate(link);
        return tab;
    }

    private JsonPath stored() {
        return json("/api/v1" + link);
    }

    @Test
    void staleTabsChangeOnlyWhatTheirButtonSays() {
        List<Page> stale = List.of(anotherTab(), anotherTab(), anotherTab());
        page.getByLabel("Title").fill("Isle");
        page.fill("[name=description]", "Two\nlines");
        press("Save");
        see("The title and description of “Isle” are saved.");
        press("Save");
        see("Nothing was changed, because you edited no field of “Isle”.");

        page = stale.get(0);
        choose("second.zip", SECOND);
        page.getByLabel("Author").fill("Not sent");
        press("Withdraw");
        see("The map “Isle” is withdrawn.");
        assertThat(stored().getMap("")).containsEntry("author", null).containsEntry("revision", 1);

        page = stale.get(1);
        page.getByLabel("Author").fill("Ann");
        press("Save");
        see("The author of “Isle” is saved.");
        assertThat(stored().getMap(""))
                .containsEntry("description", "Two\nlines")
                .containsEntry("author", "Ann")
                .containsEntry("status", "withdrawn");

        page = stale.get(2);
        press("Withdraw");
        see("Nothing was changed, because “Isle” was withdrawn already.");
        press("Restore");
        see("The map “Isle” is restored.");
        page.getByLabel("Title").fill("");
        press("Save");
        see("The title of “Tiny Green Isle” is saved.");
    }

    @Test
    void aRevisionsNoticeSaysWhetherItIsNewEarlierOrCurrent() {
        choose("same.c2m", FIRST);
        press("Add the revision");
        see("You sent the map's current revision, so nothing was changed.");

        page.getByLabel("Title").fill("Not sent");
        choose("second.zip", SECOND);
        press("Add the revision");
        see("is added, and is now the current one.");
        assertFitsAPhone();
        Page stale = anotherTab();

        choose("first.c2m", FIRST);
        press("Add the revision");
        see("Revision 1 of “Tiny Green Isle” is the current one. You sent an earlier revision");
        page = stale;
        press("Go back to revision 1");
        see("Nothing was changed, because revision 1 of “Tiny Green Isle” was current already.");
        press("Go on to revision 2");
        see("is now the current one.");
        assertThat(given().get(stored().getString("fileUrl")).asByteArray()).isEqualTo(SECOND);
    }
}

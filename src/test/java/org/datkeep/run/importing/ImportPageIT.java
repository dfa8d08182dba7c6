package org.datkeep.run.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Ride;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.Test;

class ImportPageIT extends BrowserTest {
    @Test
    void anAdminSettlesTheDatesAndImportsWithoutChoosingTheFilesAgain() {
        byte[] zip =
                new Zip().add("a.dat", Ride.on("alpine-easy").by("Ann").bytes()).bytes();
        logIn();
        page.navigate("/admin/import");
        page.getByLabel("Zip of replays").setInputFiles(new FilePayload("old.zip", "application/zip", zip));
        choose("list.csv", "file,date\na,01/02/2004".getBytes(UTF_8));

        press("Dry run");
        see("could be 1 February 2004 or 2 January 2004");
        page.getByLabel("Dates such as").selectOption("day-first");
        press("Dry run");
        see("1 Feb 2004");
        assertFitsAPhone();
        assertThat(storedFiles()).isZero();

        press("Import 1 run");
        see("The import is done");
        follow("a.dat");
        page.waitForURL("**/runs/*");
        see("1 Feb 2004");
    }
}

package org.datkeep.run.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Layouts;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.Test;

class ShortcutsIT extends BrowserTest {
    private static final List<String> WORDS = List.of(
            "exact copy",
            "a",
            "r",
            "o",
            "xa",
            "jxa",
            "*a",
            "a copy",
            "really bad",
            "ok",
            "banana",
            "EXTRA",
            "x a",
            "ja r");

    /** Notes each press of a button that would change something, and keeps the page open for the next word. */
    private static final String NOTE_PRESSES = """
            () => {
              window.pressed = [];
              document.getAnimations().forEach(animation => animation.finish());
              document.querySelectorAll("details").forEach(box => box.open = true);
              addEventListener("click", event => {
                const button = event.target.closest("form[method=post] button");
                if (button) pressed.push(button.value);
                if (event.target.closest("a, button")) event.preventDefault();
              }, true);
            }""";

    /** A real run passes every check, so nothing but the keys stands between it and an approval. */
    private static int real(String file) {
        return publish(Corpus.bytes("replays/forest-hard/" + file + ".dat")).getInt("id");
    }

    private static String statusOf(int run) {
        return json("/api/v1/runs/" + run).getString("status");
    }

    private List<?> pressed() {
        return (List<?>) page.evaluate("pressed.splice(0)");
    }

    /** Types every word, and then a space or Enter, starting from each of these elements. */
    private void typeWords(String... focuses) {
        page.evaluate(NOTE_PRESSES);
        for (int width : List.of(390, 1280)) {
            page.setViewportSize(width, 800);
            for (String focus : focuses) {
                for (String word : WORDS) {
                    page.keyboard().press("Escape");
                    page.evalOnSelector(focus, "element => { document.activeElement.blur(); element.focus(); }");
                    page.keyboard().type(word + (word.length() % 2 == 0 ? " \n" : "\n "));
                }
                assertThat(pressed())
                        .as("%s at %d px from %s", page.url(), width, focus)
                        .isEmpty();
            }
        }
    }

    @Test
    void noTypedWordDecidesARunOnAnyPageThatHasShortcuts() {
        int record = real("0.55.44 SESH");
        real("0.56.06 Michael");
        logIn();
        typeWords("body", "[data-row] a", "[value=approve]");
        page.navigate("/admin/runs/" + record);
        typeWords("body", "[value=approve]", "form:has([value=delete]) [name=reason]");

        // The chord confirms a letter that stands alone, and never one within a word.
        for (String word : List.of("exact copy", "altered", "data", "a")) {
            page.keyboard().press("Escape");
            page.keyboard().type(word);
            page.keyboard().press("Control+Enter");
            assertThat(pressed()).as(word).isEqualTo(word.equals("a") ? List.of("approve") : List.of());
        }

        for (String path : List.of("/admin/players", "/admin/maps")) {
            page.navigate(path);
            typeWords("body");
        }
        page.navigate("/admin");
        page.getByLabel("Tick all").check();
        press("Approve ticked");
        see("Ticked runs: 1 of 2 decided");
        typeWords("[autofocus]");
    }

    @Test
    void withoutScriptsEnterOnATickDecidesNothing() {
        real("0.55.44 SESH");
        int inferred = real("0.56.06 Michael");
        page = newPage(new Browser.NewContextOptions().setJavaScriptEnabled(false));
        logIn();

        page.getByLabel("Run " + inferred).press("Space");
        page.keyboard().press("Enter");
        page.fill("[name=reason]", "Spliced");
        page.keyboard().press("Enter");
        page.press("[value=reject]", "Enter");

        see("by Michael, Forest Hard) is rejected.");
    }

    @Test
    void onAPhoneTheKeysReachTheReasonAndKeepTheirRowInSight() {
        for (int i = 0; i < 6; i++) {
            publish(Ride.on("alpine-easy").by("Rider " + i).in(20_000 + 100 * i).seed(i));
        }
        List<Integer> queued = Moderator.queue("");
        logIn();
        Locator row = page.locator("[data-row]:focus-within");
        for (int width : List.of(1280, 390)) {
            page.setViewportSize(width, 480);
            page.reload();
            for (int run : queued) {
                List.of("j", "x").forEach(page.keyboard()::press);
                BoundingBox box = row.boundingBox();
                assertThat(box.y).isNotNegative();
                assertThat(box.y + box.height)
                        .as("run %d at %d px", run, width)
                        .isLessThanOrEqualTo(page.locator(".sticky").boundingBox().y + 1);
            }
        }

        page.navigate("/admin?q=Rider+5");
        page.keyboard().type("jrexact copy");
        assertThat(page.inputValue("[name=reason]")).isEqualTo("exact copy");
        see("Press Ctrl+Enter to reject.");
        page.check("[name=run]");
        page.keyboard().press("Control+Enter");
        see("(0:20.50 by Rider 5, Alpine Easy) is rejected.");
    }

    @Test
    void repeatingTheKeysOnTheConflictPageLeavesAColleaguesRejection() {
        int id = real("0.55.44 SESH");
        logIn();
        page.navigate("/admin/runs/" + id);
        Moderator.act(id, "reject", "reason", "Spliced").then().statusCode(303);

        List.of("a", "Control+Enter").forEach(page.keyboard()::press);
        see("changed after you opened it, and is now rejected");
        page.waitForLoadState();
        typeWords("body");
        for (String letter : List.of("a", "r", "o")) {
            List.of("Escape", letter, "Control+Enter").forEach(page.keyboard()::press);
        }

        assertThat(pressed()).isEmpty();
        assertThat(statusOf(id)).isEqualTo("rejected");
    }

    @Test
    void theKeysWorkWithCapsLockAndOnOtherLayouts() {
        real("0.55.44 SESH");
        int inferred = real("0.56.06 Michael");
        logIn();
        page.waitForLoadState();

        Layouts.press(page, ".", "Slash"); // Russian
        assertThat(page.evaluate("document.activeElement.name")).isEqualTo("q");
        page.keyboard().press("Escape");
        Layouts.press(page, "J", "KeyJ"); // Caps Lock
        Layouts.press(page, "j", "KeyC"); // Dvorak
        Layouts.press(page, "Ч", "KeyX"); // Russian, with Caps Lock
        assertThat(page.inputValue("[name=run]:checked")).startsWith(inferred + "_");
        Layouts.press(page, "q", "KeyA"); // AZERTY, where this key is no A
        assertThat(page.locator(".chosen").count()).isZero();
        page.keyboard().press("Escape");
        Layouts.press(page, "ф", "KeyA");
        page.keyboard().press("Control+Enter");

        see("Run " + inferred + " (0:56.06 by Michael, Forest Hard) is approved.");
    }
}

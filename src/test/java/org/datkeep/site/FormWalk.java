package org.datkeep.site;

import java.util.Set;
import java.util.TreeSet;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.WaitUntilState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.datkeep.testing.StoppedClock;
import org.datkeep.testing.TestDatabase;

/** Sends forms as an impatient visitor does. */
final class FormWalk {
    /** One button of one template. Unless told otherwise, it adds one entry to the staff's log. */
    static final class Row {
        final String template;
        final String button;
        private final Supplier<String> address;
        private final Object[] fields;
        private String within = "body";
        private String counter = "select count(*) from audit_entry where who <> 'analysis'";
        private Runnable first = () -> {};
        private Consumer<String> then = text -> {};
        private boolean endsItsPage;
        private String subject;

        /** @param fields names and values in turn */
        Row(String template, String button, Supplier<String> address, Object... fields) {
            this.template = template + ".html";
            this.button = button;
            this.address = address;
            this.fields = fields;
        }

        Row within(String selector) {
            within = selector;
            return this;
        }

        /** @param rows a table, perhaps with a condition, that it adds one row to */
        Row adds(String rows) {
            return raises("select count(*) from " + rows);
        }

        Row removes(String rows) {
            return raises("select -count(*) from " + rows);
        }

        Row raises(String query) {
            counter = query;
            return this;
        }

        /** What leads from its address to the form. */
        Row after(Runnable step) {
            first = step;
            return this;
        }

        /** @param check gets the secret that the next page shows, or else that page's address */
        Row then(Consumer<String> check) {
            then = check;
            return this;
        }

        /** @param subject what the next page's notice must name. Without this, the next page must have no notice */
        Row names(String subject) {
            this.subject = subject;
            return this;
        }

        /** Back then finds that the page is gone. */
        Row endsItsPage() {
            endsItsPage = true;
            return this;
        }
    }

    /** The templates on which the stale tab had a button to press. */
    final Set<String> metStaleTab = new TreeSet<>();

    private final Page page;
    private final List<Integer> statuses = new ArrayList<>();

    FormWalk(Page page) {
        this.page = page;
        page.onResponse(response -> {
            if (response.request().isNavigationRequest()) {
                statuses.add(response.status());
            }
        });
    }

    /**
     * Clicks, clicks again once the form is on its way, and clicks the next page at its 300th ms. Then it reloads, goes
     * back, and turns to a tab that was opened before all that.
     */
    void walk(Row row) {
        page.navigate(row.address.get());
        StaleTab stale = new StaleTab(page);
        row.first.run();
        long before = TestDatabase.number(row.counter);
        Locator button = fill(row.within, row.button, row.fields);
        List<?> centre = (List<?>) button.evaluate("""
                button => {
                  button.scrollIntoView({block: "center", behavior: "instant"});
                  const box = button.getBoundingClientRect();
                  return [box.x + box.width / 2, box.y + box.height / 2];
                }""");
        statuses.clear();
        Runnable click = () ->
                page.mouse().click(((Number) centre.get(0)).doubleValue(), ((Number) centre.get(1)).doubleValue());
        try (StoppedClock clock = new StoppedClock(page)) {
            page.waitForRequest(Request::isNavigationRequest, click);
            click.run();
            awaitNextPage();
            clock.setTo(300);
            click.run();
        }
        String shown = shown();
        assertThat(page.locator("[data-done]").allTextContents())
                .as("the notice")
                .hasSize(row.subject == null ? 0 : 1)
                .allSatisfy(notice -> assertThat(notice).contains(row.subject));

        page.reload();
        assertThat(shown()).as("after a reload").isEqualTo(shown);
        assertThat(statuses).as(page.url()).allMatch(status -> status < 400);

        back();
        assertThat(statuses).allMatch(status -> status < 400 || (row.endsItsPage && status == 404));
        assertThat(TestDatabase.number(row.counter) - before).as("times done").isOne();
        row.then.accept(shown);
        if (stale.pressStaleButtons() > 0) {
            metStaleTab.add(row.template);
        }
    }

    void back() {
        try {
            // A page that comes from the back/forward cache fires no load event.
            page.goBack(new Page.GoBackOptions().setWaitUntil(WaitUntilState.COMMIT));
        } catch (PlaywrightException e) {
            // The answer to a check is not cached, so the browser offers to send its form again.
            assertThat(e).hasMessageContaining("ERR_CACHE_MISS");
            page.waitForURL("chrome-error://chromewebdata/");
        }
    }

    private String shown() {
        return (String) page.evaluate("""
                () => document.querySelector(".new-password")?.textContent
                  ?? document.querySelector(".results a[href*='/manage/']")?.pathname
                  ?? location.pathname + location.search""");
    }

    /** Sends a form with one click. The fields are names and values in turn. */
    void send(String button, Object... fields) {
        fill("body", button, fields).click();
        awaitNextPage();
    }

    private void awaitNextPage() {
        page.waitForSelector("html:not([data-sent]) footer");
        page.waitForLoadState();
    }

    /** A name that ends in a dot stands for the first field that starts so. */
    private Locator fill(String within, String label, Object... fields) {
        // Otherwise each form would wait for its buttons to settle.
        page.evaluate("""
                () => {
                  document.documentElement.dataset.sent = "";
                  document.querySelectorAll("details").forEach(box => box.open = true);
                  document.getAnimations().forEach(animation => animation.finish());
                }""");
        Locator button = page.locator(within)
                .getByRole(
                        AriaRole.BUTTON,
                        new Locator.GetByRoleOptions().setName(label).setExact(true))
                .first();
        Locator form = button.locator("xpath=ancestor::form");
        for (int i = 0; i < fields.length; i += 2) {
            String name = (String) fields[i];
            Locator named = form.locator("[name" + (name.endsWith(".") ? "^" : "") + "='" + name + "']");
            if (fields[i + 1] instanceof byte[] file) {
                named.first().setInputFiles(new FilePayload("upload", "application/octet-stream", file));
            } else {
                named.evaluateAll("""
                        (controls, value) => /checkbox|radio/.test(controls[0].type)
                          ? controls.forEach(box => box.checked = typeof value === "boolean" ? value : box.value === value)
                          : controls[0].value = value""", fields[i + 1]);
            }
        }
        return button;
    }
}

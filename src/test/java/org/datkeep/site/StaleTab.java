package org.datkeep.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.RequestOptions;
import java.util.Map;
import java.util.TreeMap;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A second tab, which was opened before something was done in the first one. Its buttons must not undo that. */
final class StaleTab {
    private static final String FORMS = "form[method=post]";
    private static final String BUTTONS = "button:not([type=button])";
    static final String FIELDS = "input[name]:not([type=hidden], [type=password], [type=file]), select, textarea";

    private final Page first;
    private final String address;
    private final String html;

    /** Opens the page that the first tab shows, with form keys of its own. */
    StaleTab(Page first) {
        this.first = first;
        this.address = first.url();
        this.html = load().text();
    }

    private APIResponse load() {
        return first.request().get(address, RequestOptions.create().setHeader("Accept", "text/html"));
    }

    /** Presses each button that would send a field which is out of date by now, and returns how many there were. */
    int pressStaleButtons() {
        APIResponse now = load();
        Map<String, String> current = now.ok() ? values(Jsoup.parse(now.text())) : Map.of();
        Document old = Jsoup.parse(html);
        int pressed = 0;
        for (Element button : old.select(FORMS + " " + BUTTONS)) {
            if (values(button.closest("form")).entrySet().stream()
                    .anyMatch(field -> !field.getValue().equals(current.getOrDefault(field.getKey(), field.getValue())))) {
                press(old.select(FORMS + " " + BUTTONS).indexOf(button));
                assertThat(values(Jsoup.parse(load().text())))
                        .as("after “%s” in a stale tab", button.text())
                        .containsAllEntriesOf(current);
                pressed++;
            }
        }
        return pressed;
    }

    private void press(int button) {
        try (Page tab = first.context().newPage()) {
            tab.route(
                    address,
                    route -> route.fulfill(
                            new Route.FulfillOptions().setContentType("text/html;charset=UTF-8").setBody(html)),
                    new Page.RouteOptions().setTimes(1));
            tab.navigate(address);
            tab.waitForResponse(
                    response -> response.request().method().equals("POST"),
                    () -> tab.locator(FORMS + " " + BUTTONS)
                            .nth(button)
                            .evaluate("button => { button.form.noValidate = true; button.click(); }"));
        }
    }

    /** Lists what each field shows, under its form's address and its own name. */
    private static Map<String, String> values(Element within) {
        Map<String, String> values = new TreeMap<>();
        for (Element field : within.select(FORMS).select(FIELDS)) {
            boolean box = field.is("[type=checkbox], [type=radio]");
            values.put(
                    field.closest("form").attr("action") + " " + field.attr("name") + (box ? "=" + field.val() : ""),
                    box
                            ? String.valueOf(field.hasAttr("checked"))
                            : field.is("select") ? field.select("[selected]").val() : field.val());
        }
        return values;
    }
}

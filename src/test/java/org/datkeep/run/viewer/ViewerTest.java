package org.datkeep.run.viewer;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import io.restassured.path.json.JsonPath;
import java.util.List;
import org.datkeep.testing.BrowserTest;

/** What the viewer's tests do on a page. */
abstract class ViewerTest extends BrowserTest {
    /** Drawing in 3D without a graphics card is slow, so only one test does. */
    void withoutWebGl() {
        page.addInitScript("""
                const getContext = HTMLCanvasElement.prototype.getContext;
                HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
                  return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
                };""");
    }

    void watch(String url) {
        page.navigate(url);
        awaitViewer();
    }

    void awaitViewer() {
        page.locator(".run-study:not([inert])").waitFor();
    }

    void scrubTo(int frame) {
        page.getByLabel("Moment", new Page.GetByLabelOptions().setExact(true)).fill(String.valueOf(frame));
    }

    String text(String part) {
        return page.locator("[data-" + part + "]").textContent();
    }

    List<String> racing() {
        return page.locator(".entrants bdi").allTextContents();
    }

    /** Waits for the causes, and returns their sentences. */
    List<String> causes() {
        see("Pick a cause");
        return page.locator(".causes span").allTextContents();
    }

    /** Returns the sentences of the three costliest causes and the best gain in an answer of the API. */
    static List<String> leading(JsonPath comparison) {
        List<String> all = comparison.getList("causes.text");
        return List.of(all.get(0), all.get(1), all.get(2), all.get(all.size() - 1));
    }

    /** Clicks this share of the way along a chart. */
    void clickChart(String name, double share) {
        Locator chart = page.locator("[data-chart=" + name + "] .u-over");
        BoundingBox box = chart.boundingBox();
        chart.click(new Locator.ClickOptions().setPosition(box.width * share, box.height / 2));
    }
}

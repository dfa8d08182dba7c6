package org.datkeep.testing;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;

/** Presses keys of other layouts than the US one, which is all that Playwright knows. */
public final class Layouts {
    private Layouts() {}

    /** @param code the key's place, named as on a US keyboard */
    public static void press(Page page, String typed, String code) {
        CDPSession devTools = page.context().newCDPSession(page);
        JsonObject event = new JsonObject();
        event.addProperty("type", "keyDown");
        event.addProperty("key", typed);
        event.addProperty("text", typed);
        event.addProperty("code", code);
        devTools.send("Input.dispatchKeyEvent", event);
        devTools.detach();
    }
}

package org.datkeep.testing;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;

/**
 * Stops the animations of a tab, and of each page that it goes on to. A new page ignores clicks while an animation runs, so
 * a test can click at a chosen moment of that, however slow the machine is.
 */
public final class StoppedClock implements AutoCloseable {
    private final Page page;
    private final CDPSession devTools;

    public StoppedClock(Page page) {
        this.page = page;
        devTools = page.context().newCDPSession(page);
        devTools.send("Animation.enable");
        setRate(0);
    }

    /** Puts the open page where it would be this long after it appeared. */
    public void setTo(int milliseconds) {
        page.evaluate("ms => document.getAnimations().forEach(animation => animation.currentTime = ms)", milliseconds);
    }

    private void setRate(int rate) {
        JsonObject arguments = new JsonObject();
        arguments.addProperty("playbackRate", rate);
        devTools.send("Animation.setPlaybackRate", arguments);
    }

    @Override
    public void close() {
        setRate(1);
        devTools.detach();
    }
}

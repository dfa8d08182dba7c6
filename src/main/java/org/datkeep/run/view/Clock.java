package org.datkeep.run.view;

import io.quarkus.qute.TemplateExtension;
import org.datkeep.format.replay.Times;

/** Lets a page write a time as the game does. */
@TemplateExtension
final class Clock {
    private Clock() {}

    static String clock(Integer milliseconds) {
        return Times.clock(milliseconds);
    }
}

package org.datkeep.audit;

import java.util.function.BooleanSupplier;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

/** A visitor's message to the moderators, about a run or a map. */
public record Report(@Nullable String reason) {
    /** Once this many reports are open, only a sender who has not reported the run or map yet can add one. */
    private static final int ENOUGH = 20;

    private static final int MAX_OPEN = 200;

    /**
     * Returns the reason, or refuses a report that is empty or one too many.
     *
     * @param what "run" or "map"
     * @param open how many open reports the run or map has
     * @param newSender whether this sender has not reported it lately
     */
    public String admitted(String what, int open, BooleanSupplier newSender) {
        String text = Params.requireReason(reason, "Say what is wrong with the " + what + ".");
        if (open >= (newSender.getAsBoolean() ? MAX_OPEN : ENOUGH)) {
            throw Refusal.conflict(
                    "reported-enough", "This " + what + " has many reports already, and waits for a moderator.");
        }
        return text;
    }
}

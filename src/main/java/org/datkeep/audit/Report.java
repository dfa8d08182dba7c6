package org.datkeep.audit;

import java.util.function.BooleanSupplier;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

/** A visitor's word to the moderators, about a run or a map. */
public record Report(@Nullable String reason) {
    /** With this many open, the thing is before the moderators already, and only a new voice adds anything. */
    private static final int ENOUGH = 20;

    private static final int MAX_OPEN = 200;

    /**
     * The reason, if it is fit to be filed.
     *
     * @param what "run" or "map"
     * @param open how many reports that has already
     * @param newVoice whether this sender has not reported it lately
     */
    public String admitted(String what, int open, BooleanSupplier newVoice) {
        String text = Params.requireReason(reason, "Say what is wrong with the " + what + ".");
        if (open >= (newVoice.getAsBoolean() ? MAX_OPEN : ENOUGH)) {
            throw Refusal.conflict(
                    "reported-enough", "This " + what + " has many reports already, and waits for a moderator.");
        }
        return text;
    }
}

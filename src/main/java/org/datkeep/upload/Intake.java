package org.datkeep.upload;

import java.util.function.Consumer;
import org.datkeep.web.limit.MemoryBudget;

/** Gathers what the reading of an upload needs: the kinds of file, their limits, the memory, and a listener for progress. */
public record Intake(FileTypes types, Limits limits, MemoryBudget.Lease memory, Consumer<UploadEvent> events) {
    /** A whole game has some 30 files to a map, so several maps' folders may together hold five times a zip's entries. */
    int mostEntries() {
        return (int) Math.min(Integer.MAX_VALUE, 5L * limits.zip().entries());
    }
}

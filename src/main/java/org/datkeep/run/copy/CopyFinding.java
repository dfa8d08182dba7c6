package org.datkeep.run.copy;

import java.util.stream.Collectors;
import org.datkeep.format.replay.copy.Resemblance;
import org.datkeep.format.replay.copy.Signal;
import org.datkeep.run.report.Finding;
import org.jspecify.annotations.Nullable;

/** Puts the outcome of the copy check into words. */
final class CopyFinding {
    private CopyFinding() {}

    static Finding of(Resemblance found, @Nullable Long original) {
        if (original == null) {
            return found.conclusive()
                    ? finding(Finding.Result.PASS, found, "It resembles no earlier run.")
                    : finding(
                            Finding.Result.SKIPPED,
                            found,
                            "It covers too little of the hill to be compared with other runs.");
        }
        String signals = found.signals().stream().map(Signal::label).collect(Collectors.joining(", "));
        return finding(
                Finding.Result.FAIL,
                found,
                "It matches run " + original + " in " + found.matching() + " of its " + found.stretches()
                        + " stretches, and chance explains up to " + found.limit() + ". These agree: " + signals + ".");
    }

    private static Finding finding(Finding.Result result, Resemblance found, String detail) {
        Double measured = result == Finding.Result.SKIPPED ? null : Double.valueOf(found.matching());
        return new Finding("copy", "Copy", result, measured, found.limit(), "stretches", null, detail);
    }
}

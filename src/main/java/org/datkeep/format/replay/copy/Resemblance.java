package org.datkeep.format.replay.copy;

import java.util.List;

/**
 * How much of a run is found in another.
 *
 * @param conclusive false if the run is so short that it may be a copy even though too few stretches match
 * @param signals those that agree in any of the matching stretches
 */
public record Resemblance(int matching, int stretches, boolean conclusive, List<Signal> signals) {
    private static final int CHANCE_MATCHES = 4;

    /** The most stretches that may match by chance: a quarter of the run, so that half of a splice is well over. */
    public int limit() {
        return Math.max(CHANCE_MATCHES, stretches / 4);
    }

    public boolean copy() {
        return matching > limit();
    }
}

package org.datkeep.format.cultures.update;

/**
 * @param compact drop unused names from the three name lists, and sort them
 * @param transitions replace the author's transitions by regular ones
 * @param seed decides between two textures for a transition
 * @param recomputeBlocks derive lmwb and lmbb everywhere, even from approximate block areas
 */
public record UpdateOptions(boolean compact, boolean transitions, long seed, boolean recomputeBlocks) {
    public static final UpdateOptions DEFAULT = new UpdateOptions(false, false, 0, false);
}

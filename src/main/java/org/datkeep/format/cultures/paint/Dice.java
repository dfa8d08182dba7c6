package org.datkeep.format.cultures.paint;

/** Chance that depends only on the seed and the place, so that one stroke does not reshuffle the rest of a map. */
record Dice(long seed) {
    /** Returns dice for one purpose, whose throws have nothing to do with those for another. */
    Dice named(String purpose) {
        return new Dice(mix(seed * 31 + purpose.hashCode()));
    }

    /** Returns a number from 0 to {@code bound - 1}. */
    int below(int bound, int place) {
        return (int) (((mix(seed + place * 0x9E3779B97F4A7C15L) >>> 32) * bound) >>> 32);
    }

    /** The last step of SplitMix64. */
    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}

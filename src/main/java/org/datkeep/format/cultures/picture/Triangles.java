package org.datkeep.format.cultures.picture;

import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;
import org.jspecify.annotations.Nullable;

/** One of the two triangles of every cell: its ground, and the transitions that lie over its corners. */
final class Triangles {
    /** The corners that a transition covers, one bit each, by its value modulo 6. */
    private static final int[] COVERED = {0b110, 0b101, 0b011, 0b001, 0b010, 0b100};

    private static final int OPACITY = 208;

    private final @Nullable Ground[] patternGrounds;
    /** By a transition's value. */
    private final int[] transitionColours = new int[256];
    /** How much of that colour shows, by eight times the value plus the corners. */
    private final int[] shares = new int[8 * 256];

    private final char[] patterns;
    private final byte[] types;
    private final byte[] lower;
    private final byte[] upper;

    private Triangles(
            CulturesMap map,
            @Nullable Ground[] patternGrounds,
            Section patterns,
            Section types,
            Section lower,
            Section upper) {
        this.patternGrounds = patternGrounds;
        this.patterns = map.words(patterns);
        this.types = map.bytes(types);
        this.lower = map.bytes(lower);
        this.upper = map.bytes(upper);
        @Nullable Ground[] grounds = Ground.named(map.names(Section.TRANSITION_NAMES));
        for (int value = 0; value < Math.min(CulturesMap.NO_TRANSITION, 6 * grounds.length); value++) {
            Ground over = grounds[value / 6];
            // The coast is drawn as a line, so land and water do not fade into each other.
            if (over != null && !over.isWater()) {
                transitionColours[value] = over.rgb;
                for (int corners = 1; corners < 8; corners++) {
                    int covered = Integer.bitCount(COVERED[value % 6] & corners);
                    shares[8 * value + corners] = OPACITY * covered / Integer.bitCount(corners);
                }
            }
        }
    }

    static Triangles pointingUp(CulturesMap map, @Nullable Ground[] patternGrounds) {
        return new Triangles(
                map, patternGrounds, Section.PATTERN_A, Section.GROUND_A, Section.LOWER_A, Section.UPPER_A);
    }

    static Triangles pointingDown(CulturesMap map, @Nullable Ground[] patternGrounds) {
        return new Triangles(
                map, patternGrounds, Section.PATTERN_B, Section.GROUND_B, Section.LOWER_B, Section.UPPER_B);
    }

    Ground ground(int cell) {
        Ground named = patterns[cell] < patternGrounds.length ? patternGrounds[patterns[cell]] : null;
        return named != null ? named : Ground.ofLogicType(types[cell] & 255);
    }

    boolean isBuildable(int cell) {
        return CulturesMap.takesBuildings(types[cell] & 255);
    }

    /** The colour at one corner, or halfway between two, given as bits. */
    int colour(int cell, Ground ground, int corners) {
        if ((lower[cell] & upper[cell] & 255) == CulturesMap.NO_TRANSITION) {
            return ground.rgb;
        }
        return cover(cover(ground.rgb, lower[cell] & 255, corners), upper[cell] & 255, corners);
    }

    private int cover(int rgb, int transition, int corners) {
        return Rgb.mix(rgb, transitionColours[transition], shares[8 * transition + corners]);
    }
}

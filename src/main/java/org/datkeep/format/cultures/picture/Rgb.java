package org.datkeep.format.cultures.picture;

import java.util.HexFormat;
import java.util.stream.IntStream;

/** Arithmetic on colours packed as {@code 0xRRGGBB}. Shares and factors count in 256ths. */
final class Rgb {
    static final int WHITE = 0xffffff;
    static final int INK = 0x14171c;

    /** Multiplying by these divides by a weight, in 65,536ths. */
    private static final int[] SHARES = IntStream.rangeClosed(0, 256)
            .map(weight -> (1 << 16) / Math.max(1, weight))
            .toArray();

    private Rgb() {}

    static int mix(int from, int to, int share) {
        int rest = 256 - share;
        int redBlue = (from & 0xff00ff) * rest + (to & 0xff00ff) * share + 0x800080;
        int green = (from & 0xff00) * rest + (to & 0xff00) * share + 0x8000;
        return ((redBlue & 0xff00ff00) | (green & 0xff0000)) >>> 8;
    }

    /** The colour at a position along evenly spaced stops, each 256 from the last. */
    static int ramp(int[] stops, int position) {
        int stop = Math.min(position >> 8, stops.length - 2);
        return mix(stops[stop], stops[stop + 1], Math.min(256, position - (stop << 8)));
    }

    static int lit(int rgb, int factor) {
        return ofWide(wide(rgb) * factor);
    }

    /** Adds two colours, each under a factor. */
    static int add(int rgb, int factor, int other, int otherFactor) {
        return ofWide(wide(rgb) * factor + wide(other) * otherFactor);
    }

    /** A colour with 20 bits for each channel, which leaves room to grow past white. */
    private static long wide(int rgb) {
        return (rgb & 0xff0000L) << 24 | (rgb & 0xff00) << 12 | (rgb & 0xff);
    }

    private static int ofWide(long sum) {
        if ((sum & 0xf0000f0000f0000L) == 0) {
            return ((int) (sum >> 32) & 0xff0000) | ((int) (sum >> 20) & 0xff00) | ((int) sum >> 8 & 0xff);
        }
        return Math.min(255, (int) (sum >> 48)) << 16
                | Math.min(255, (int) (sum >> 28) & 0xfff) << 8
                | Math.min(255, (int) (sum >> 8) & 0xfff);
    }

    /** A colour with 16 bits for each channel, so that it can be multiplied and summed up to a weight of 256. */
    static long spread(int rgb) {
        return (rgb & 0xff00L) << 24 | (rgb & 0xff00ff);
    }

    /** The colour of a sum of spread ones whose weights add up to 256. */
    static int ofWeighed(long sum) {
        return ((int) sum >> 8 & 0xff00ff) | ((int) (sum >> 32) & 0xff00);
    }

    /** A spread colour that also counts its weight, for {@link #mean}. */
    static long summand(int rgb) {
        return 1L << 48 | spread(rgb);
    }

    static int mean(long sum) {
        int share = SHARES[(int) (sum >>> 48)];
        return (((int) (sum >> 16 & 0xffff) * share + 0x8000) & 0xff0000)
                | (((int) (sum >> 32 & 0xffff) * share + 0x8000) >> 8 & 0xff00)
                | ((int) (sum & 0xffff) * share + 0x8000) >> 16;
    }

    static String css(int rgb) {
        return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
    }

    static int parse(String css) {
        return HexFormat.fromHexDigits(css.substring(1));
    }
}

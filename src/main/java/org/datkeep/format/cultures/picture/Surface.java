package org.datkeep.format.cultures.picture;

/** Fills a picture by blending the colours of the three vertices around each point. */
final class Surface implements Painter {
    private static final int MAX_SAMPLES = 4;
    private static final int FOAM = 0xdff0ea;

    private final int columns;
    private final int rows;
    private final int[] land;
    private final int[] water;
    private final byte[] wetness;
    private final boolean chart;

    /**
     * The vertices of two neighbouring rows, as they zigzag from left to right, so that any three in sequence are a
     * triangle. Each holds its wetness and its colour in four fields of 16 bits, which one multiplication can weigh.
     */
    private final long[] landStrip;

    private final long[] waterStrip;
    private int stripRow = -1;

    /** A chart keeps its colours apart, so that they match the legend, and has its coast drawn in ink. */
    Surface(Lattice lattice, int[] land, int[] water, byte[] wetness, boolean chart) {
        columns = lattice.columns();
        rows = lattice.rows();
        this.land = land;
        this.water = water;
        this.wetness = wetness;
        this.chart = chart;
        landStrip = new long[2 * columns + 6];
        waterStrip = new long[landStrip.length];
    }

    @Override
    public void paint(Band band) {
        // Where a pixel spans several vertices it is sampled several times, or thin things would flicker.
        int across = Math.min(MAX_SAMPLES, (int) (1 + 1 / (band.scaleX * Lattice.STEP_X * 1.2f)));
        int down = Math.min(MAX_SAMPLES, (int) (1 + 1 / (band.scaleY * Lattice.STEP_Y * 1.2f)));
        int[] samples = new int[band.width * across];
        long[] sums = new long[band.width];
        for (int row = 0; row < band.rows(); row++) {
            for (int part = 0; part < down; part++) {
                sampleRow((band.top() + row + (part + 0.5f) / down) / band.scaleY, band.scaleX, samples);
                if (across * down > 1) {
                    add(samples, across, sums);
                }
            }
            if (across * down > 1) {
                takeMeans(sums, samples);
            }
            System.arraycopy(samples, 0, band.pixels, row * band.width, band.width);
        }
    }

    private static void add(int[] samples, int across, long[] sums) {
        for (int x = 0; x < sums.length; x++) {
            for (int part = 0; part < across; part++) {
                sums[x] += Rgb.summand(samples[x * across + part]);
            }
        }
    }

    private static void takeMeans(long[] sums, int[] means) {
        for (int x = 0; x < sums.length; x++) {
            means[x] = Rgb.mean(sums[x]);
            sums[x] = 0;
        }
    }

    /** A position holds whole steps in its upper 32 bits; weights count in 256ths. */
    private void sampleRow(float gameY, float scale, int[] samples) {
        int exactY = (int) (gameY * 256 / Lattice.STEP_Y);
        int y = Math.min(rows - 1, exactY >> 8);
        int down = exactY & 255;
        if (y != stripRow) {
            fillStrips(y);
        }
        int steepness = (int) Math.max(24, scale * 800);
        long stride = ((long) columns << 32) / samples.length;
        long position = stride / 2 + ((long) (down - (y & 1) * 256) << 23);
        for (int i = 0; i < samples.length; i++, position += stride) {
            int past = ((int) (position >> 24) & 255) - down;
            int before = past >> 31;
            int a = 2 * (int) (position >> 32) + 3;
            samples[i] = sample(a, a + 2 - (3 & before), down + (past & before), (past ^ before) - before, steepness);
        }
    }

    /** The strips begin one column outside the map, and end one outside it. */
    private void fillStrips(int y) {
        stripRow = y;
        int lower = Math.min(rows - 1, y + 1) * columns;
        for (int x = -1; x <= columns + 1; x++) {
            put(2 * x + 2, lower + column(x + (y & 1) - 1));
            put(2 * x + 3, y * columns + column(x));
        }
    }

    private void put(int at, int vertex) {
        landStrip[at] = (wetness[vertex] & 255L) << 48 | Rgb.spread(land[vertex]);
        waterStrip[at] = Rgb.spread(water[vertex]);
    }

    private int column(int x) {
        return Math.max(0, Math.min(columns - 1, x));
    }

    /**
     * The triangle's corner b follows a in the strips. The steepness, in 16ths, narrows the change from land to water
     * to about a pixel.
     */
    private int sample(int a, int c, int weightB, int weightC, int steepness) {
        long ground = blend(landStrip, a, c, weightB, weightC);
        int wet = (int) (ground >>> 48);
        if (wet == 0 && !chart) {
            return Rgb.ofWeighed(ground);
        }
        int offshore = ((wet - 255 * 128) * steepness) >> 12;
        if (chart) {
            return Rgb.mix(crisp(a, c, weightB, weightC), Rgb.INK, Math.max(0, 180 - Math.abs(offshore)));
        }
        int shore = Rgb.ofWeighed(ground);
        if (offshore <= -128) {
            return shore;
        }
        int sea = Rgb.ofWeighed(blend(waterStrip, a, c, weightB, weightC));
        if (wet >= 192 * 256) {
            return sea;
        }
        // No foam shows on a dark shore, such as the map's frame.
        int foam = Math.min((192 * 256 - wet) / 170, Math.max(0, Math.min(96, (shore >> 8 & 255) - 48)));
        return Rgb.mix(shore, Rgb.mix(sea, FOAM, foam), Math.min(256, offshore + 128));
    }

    private int crisp(int a, int c, int weightB, int weightC) {
        int weightA = 256 - weightB - weightC;
        int cubeB = (weightB * weightB * weightB) >> 4;
        int cubeC = (weightC * weightC * weightC) >> 4;
        int total = ((weightA * weightA * weightA) >> 4) + cubeB + cubeC;
        return Rgb.ofWeighed(blend(landStrip, a, c, 256 * cubeB / total, 256 * cubeC / total));
    }

    private static long blend(long[] strip, int a, int c, int weightB, int weightC) {
        long first = strip[a];
        return (first << 8) + (strip[a + 1] - first) * weightB + (strip[c] - first) * weightC;
    }
}

package org.datkeep.format.cultures.picture;

/** Gives the ground a fine texture where a picture is so large that smooth colour would look out of focus. */
final class Grain implements Painter {
    private static final float SMALLEST_SCALE = 0.13f;
    private static final int SIDE = 256;
    private static final byte[] FINE = weave(4);
    private static final byte[] COARSE = weave(8);

    @Override
    public void paint(Band band) {
        if (band.scaleX < SMALLEST_SCALE) {
            return;
        }
        byte[] tile = band.scaleX < 0.5f ? FINE : COARSE;
        int[] pixels = band.pixels;
        for (int y = 0; y < band.rows(); y++) {
            int row = (band.top() + y) % SIDE * SIDE;
            for (int x = 0; x < band.width; x++) {
                int at = y * band.width + x;
                int rgb = pixels[at];
                int factor = 256 + tile[row + (x & (SIDE - 1))];
                // While no channel is near white, red and blue can share one multiplication.
                pixels[at] = (rgb & (rgb << 1) & (rgb << 2) & 0x808080) != 0
                        ? Rgb.lit(rgb, factor)
                        : ((((rgb & 0xff00ff) * factor) & 0xff00ff00) | (((rgb & 0xff00) * factor) & 0xff0000)) >>> 8;
            }
        }
    }

    /** Specks are twice as wide as high, as the ground is seen at a slant. */
    private static byte[] weave(int speck) {
        byte[] tile = new byte[SIDE * SIDE];
        for (int i = 0; i < tile.length; i++) {
            int x = i % SIDE;
            int y = i / SIDE;
            tile[i] = (byte) ((2 * noise(x, y, speck, speck / 2) + noise(x, y, 4 * speck, 2 * speck) - 384) / 22);
        }
        return tile;
    }

    private static int noise(int x, int y, int wide, int high) {
        int sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int cornerX = (x / wide + (corner & 1)) * wide;
            int cornerY = (y / high + (corner >> 1)) * high;
            int weight = (wide - Math.abs(cornerX - x)) * (high - Math.abs(cornerY - y));
            sum += weight * Lattice.noise(wide + cornerY % SIDE * SIDE + cornerX % SIDE);
        }
        return sum / (wide * high);
    }
}

package org.datkeep.format.cultures.picture;

import java.util.List;

/** Shapes turned into pixels once, at one scale, to be stamped many times. */
final class Sprite {
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    /** Colours already multiplied by their opacity, which is in the top byte. */
    private final int[] pixels;

    /** The offsets are the fractions of a pixel by which the object stands off a pixel's corner. */
    Sprite(List<Shape> shapes, float scale, float offsetX, float offsetY) {
        float reachX = 0;
        float above = 0;
        float below = 0;
        for (Shape shape : shapes) {
            reachX = Math.max(reachX, Math.abs(shape.x()) + shape.radiusX());
            above = Math.max(above, shape.radiusY() - shape.y());
            below = Math.max(below, shape.radiusY() + shape.y());
        }
        left = (int) Math.floor(offsetX - reachX * scale);
        top = (int) Math.floor(offsetY - above * scale);
        width = (int) (offsetX + reachX * scale) + 1 - left;
        height = (int) (offsetY + below * scale) + 1 - top;
        pixels = new int[width * height];
        int samples = Math.max(2, Math.min(12, (int) (1.8f + 0.2f / scale)));
        Shape[] drawn = shapes.toArray(Shape[]::new);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = pixel(drawn, left + i % width - offsetX, top + i / width - offsetY, scale, samples);
        }
    }

    private static int pixel(Shape[] shapes, float x, float y, float scale, int samples) {
        long sum = 0;
        int opacities = 0;
        for (int i = 0; i < samples * samples; i++) {
            int row = i / samples;
            float gameX = (x + (i % samples + 0.5f) / samples) / scale;
            float gameY = (y + (row + 0.5f) / samples) / scale;
            int rgb = 0;
            int opacity = 0;
            for (Shape shape : shapes) {
                int colour = shape.colourAt(gameX, gameY);
                if (colour >= 0) {
                    rgb = Rgb.mix(rgb, colour, shape.opacity());
                    opacity += ((255 - opacity) * shape.opacity()) >> 8;
                }
            }
            sum += Rgb.summand(rgb);
            opacities += opacity;
        }
        return ((opacities / (samples * samples)) << 24) | Rgb.mean(sum);
    }

    /** Draws the object at a pixel of the picture, under a light in 256ths. */
    void stamp(Band band, int atX, int atY, int light) {
        int firstX = Math.max(0, -atX - left);
        int endX = Math.min(width, band.width - atX - left);
        int bandY = atY + top - band.top();
        for (int y = Math.max(0, -bandY); y < Math.min(height, band.rows() - bandY); y++) {
            int row = (bandY + y) * band.width + atX + left;
            for (int x = firstX; x < endX; x++) {
                int pixel = pixels[y * width + x];
                if (pixel != 0) {
                    band.pixels[row + x] = Rgb.add(pixel, light, band.pixels[row + x], 256 - (pixel >>> 24));
                }
            }
        }
    }
}

package org.datkeep.format.cultures.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.testing.SampleMaps;

/** A picture as a paint program makes it, with soft edges. Places and sizes are in percent of its sides. */
final class Drawing {
    final BufferedImage image;
    private final Graphics2D pen;

    Drawing(int width, int height) {
        this(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB));
    }

    private Drawing(BufferedImage image) {
        this.image = image;
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.scale(image.getWidth() / 100.0, image.getHeight() / 100.0);
    }

    static Drawing of(byte[] file) {
        try {
            return new Drawing(ImageIO.read(new ByteArrayInputStream(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Drawing isle() {
        return of(SampleMaps.bytes("painted-isle.jpg"));
    }

    Drawing oval(Brush brush, double x, double y, double width, double height) {
        return oval(brush.rgb(), x, y, width, height);
    }

    Drawing oval(int rgb, double x, double y, double width, double height) {
        pen.setColor(new Color(rgb));
        pen.fill(new Ellipse2D.Double(x - width / 2, y - height / 2, width, height));
        return this;
    }

    Drawing box(Brush brush, double left, double top, double right, double bottom) {
        pen.setColor(new Color(brush.rgb()));
        pen.fill(new Rectangle2D.Double(left, top, right - left, bottom - top));
        return this;
    }

    Drawing start(double x, double y) {
        return oval(Brush.START, x, y, 1.5, 1.5);
    }

    /** A start with wood, stone and clay around it. */
    Drawing village(double x, double y, Brush wood) {
        return oval(wood, x, y - 11, 14, 8)
                .oval(Brush.STONE, x + 6, y + 12, 8, 6)
                .oval(Brush.CLAY, x - 6, y + 12, 7, 6)
                .start(x, y);
    }

    Drawing blurred(int radius) {
        int side = 2 * radius + 1;
        float[] even = new float[side];
        Arrays.fill(even, 1f / side);
        BufferedImage across =
                new ConvolveOp(new Kernel(side, 1, even), ConvolveOp.EDGE_NO_OP, null).filter(image, null);
        return new Drawing(new ConvolveOp(new Kernel(1, side, even), ConvolveOp.EDGE_NO_OP, null).filter(across, null));
    }

    byte[] png() {
        return as("png");
    }

    byte[] as(String format) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    Sketch sketch() {
        return new Sketch(png(), null, 0);
    }

    Painting paint(int width, int height) {
        return Painting.of(sketch(), new Grid(width, height), "Test", GameTables.inferred());
    }
}

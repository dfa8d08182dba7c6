package org.datkeep.testing;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.datkeep.format.cultures.paint.Brush;

/** Makes small pictures to paint maps from. They are written by the JDK, as another program would write them. */
public final class SamplePictures {
    private static final int SIDE = 60;
    private static final int OPAQUE = 0xff000000;

    private SamplePictures() {}

    /** Draws a round meadow in the sea with a start in its middle. It has no wood, stone or clay, so it gets warnings. */
    public static byte[] island() {
        return png((x, y) -> {
            double far = Math.hypot(x - 30, y - 30);
            return OPAQUE | (far < 1 ? Brush.START : far < 22 ? Brush.MEADOW : Brush.SEA).rgb();
        });
    }

    /** Draws a round patch of one brush in the middle, and leaves the rest transparent. */
    public static byte[] patch(Brush brush) {
        return png((x, y) -> Math.hypot(x - 30, y - 30) < 10 ? OPAQUE | brush.rgb() : 0);
    }

    public static byte[] grey(int value) {
        return png((x, y) -> OPAQUE | value * 0x010101);
    }

    public static byte[] jpeg() {
        return write(new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB), "jpeg");
    }

    /** Returns only the start of a picture that is too wide, so decoding it would end in another refusal. */
    public static byte[] startOfOneTooWide() {
        return Arrays.copyOf(write(new BufferedImage(8193, 2, BufferedImage.TYPE_INT_RGB), "png"), 50);
    }

    private static byte[] png(IntBinaryOperator argb) {
        BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                picture.setRGB(x, y, argb.applyAsInt(x, y));
            }
        }
        return write(picture, "png");
    }

    private static byte[] write(BufferedImage picture, String format) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(picture, format, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}

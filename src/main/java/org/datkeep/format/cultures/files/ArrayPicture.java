package org.datkeep.format.cultures.files;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.function.IntConsumer;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.png.GreyPng;
import org.datkeep.format.png.PngDecoder;
import org.datkeep.format.png.PngEncoder;

/** An array as a PNG: grey for one-byte elements, and red plus 256 times green for two-byte ones. */
final class ArrayPicture {
    private ArrayPicture() {}

    static byte[] write(CulturesMap map, Section section) {
        int width = width(map, section);
        if (section.shape().elementBytes() == 1) {
            return GreyPng.write(map.bytes(section), width);
        }
        char[] words = map.words(section);
        PngEncoder png = new PngEncoder(width, words.length / width);
        int[] row = new int[width];
        for (int at = 0; at < words.length; at += width) {
            for (int x = 0; x < width; x++) {
                row[x] = Character.reverseBytes(words[at + x]) << 8;
            }
            png.write(row, 1);
        }
        return png.finish();
    }

    static byte[] readBytes(byte[] file, CulturesMap map, Section section) {
        ByteBuffer values = ByteBuffer.allocate(section.shape().elements(map.grid()));
        read(file, map, section, value -> values.put((byte) value));
        return values.array();
    }

    static char[] readWords(byte[] file, CulturesMap map, Section section) {
        CharBuffer values = CharBuffer.allocate(section.shape().elements(map.grid()));
        read(file, map, section, value -> values.put((char) value));
        return values.array();
    }

    private static void read(byte[] file, CulturesMap map, Section section, IntConsumer values) {
        int width = width(map, section);
        boolean grey = section.shape().elementBytes() == 1;
        PixelRange range = PixelRange.of(map, section);
        PngDecoder.read(file, width, section.shape().elements(map.grid()) / width, (x, y, argb) -> {
            int red = (argb >> 16) & 0xFF;
            int green = (argb >> 8) & 0xFF;
            int blue = argb & 0xFF;
            if (argb >>> 24 != 0xFF) {
                throw fault(x, y, "is transparent, or partly so. Paint it over, or flatten the picture.");
            }
            if (grey ? red != green || red != blue : blue != 0) {
                throw fault(
                        x,
                        y,
                        (grey ? "is coloured" : "has blue in it") + " (red " + red + ", green " + green + ", blue "
                                + blue
                                + "), but this picture holds only "
                                + (grey ? "greys." : "numbers, as red + 256 × green.") + advice(section));
            }
            int value = grey ? red : red | green << 8;
            if (!range.values().test(value)) {
                throw fault(x, y, "has the value " + value + ", but " + range.reason() + "." + advice(section));
            }
            values.accept(value);
        });
    }

    private static String advice(Section section) {
        return (section.role() == Section.Role.SECONDARY ? " This file is derived, so you can delete it." : "")
                + " To paint a map in natural colours, use the painter: /paint, or \"datkeep map paint\".";
    }

    private static int width(CulturesMap map, Section section) {
        return section.shape().isMicro() ? map.grid().microWidth() : map.width();
    }

    private static FormatException fault(int x, int y, String fault) {
        return new FormatException(FormatException.Code.DAMAGED, "Pixel (" + x + ", " + y + ") " + fault);
    }
}

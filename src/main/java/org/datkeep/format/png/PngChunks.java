package org.datkeep.format.png;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import org.datkeep.format.binary.FormatException;

/**
 * A PNG whose frame is checked, so that the decoder meets no length, size or metadata that could make it allocate much.
 *
 * @param bare the file without profiles, gamma, comments and the like
 * @param data the compressed rows
 */
@SuppressWarnings("ArrayRecordComponent")
record PngChunks(byte[] bare, byte[] data) {
    /** A chunk's length, name and checksum. */
    private static final int FRAME = 12;

    private static final Set<String> ABOUT_PIXELS = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");

    static PngChunks of(byte[] file, int width, int height) {
        PngHeader header = PngHeader.of(file);
        requireSize(header.width(), header.height(), width, height);
        ByteBuffer in = ByteBuffer.wrap(file);
        ByteArrayOutputStream kept = new ByteArrayOutputStream(file.length);
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        kept.writeBytes(PngHeader.SIGNATURE.getBytes(StandardCharsets.ISO_8859_1));
        int at = PngHeader.SIGNATURE.length();
        String name = "";
        while (!name.equals("IEND")) {
            if (file.length - at < FRAME || Integer.toUnsignedLong(in.getInt(at)) > file.length - at - FRAME) {
                throw FormatException.truncated(file.length, "The picture is cut off. Save it again.");
            }
            int length = in.getInt(at);
            name = text(file, at + 4, 4);
            if (ABOUT_PIXELS.contains(name)) {
                kept.write(file, at, FRAME + length);
            }
            if (name.equals("IDAT")) {
                data.write(file, at + 8, length);
            }
            at += FRAME + length;
        }
        return new PngChunks(kept.toByteArray(), data.toByteArray());
    }

    private static void requireSize(long actualWidth, long actualHeight, int width, int height) {
        if (actualWidth != width || actualHeight != height) {
            throw new FormatException(
                    FormatException.Code.DAMAGED,
                    "The picture is " + actualWidth + "×" + actualHeight + " pixels, but must be " + width + "×"
                            + height + ".");
        }
    }

    private static String text(byte[] file, int at, int length) {
        return new String(file, at, length, StandardCharsets.ISO_8859_1);
    }
}

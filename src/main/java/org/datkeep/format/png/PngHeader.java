package org.datkeep.format.png;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.datkeep.format.binary.FormatException;

/**
 * What the first bytes of a PNG say, so that a picture can be refused before it is decoded.
 *
 * @param decodingBytes the most memory that its rows take while it is read
 */
public record PngHeader(long width, long height, long decodingBytes) {
    static final String SIGNATURE = "\u0089PNG\r\n\u001A\n";

    private static final int BYTES = 29;

    /** @throws FormatException if the file does not begin as a PNG does */
    public static PngHeader of(byte[] file) {
        String head = new String(file, 0, Math.min(file.length, BYTES), StandardCharsets.ISO_8859_1);
        if (!head.startsWith(SIGNATURE) && !SIGNATURE.startsWith(head)) {
            throw new FormatException(
                    FormatException.Code.UNKNOWN_FORMAT,
                    "This is not a PNG picture. Export it as PNG: renaming is not enough.");
        }
        if (file.length < BYTES) {
            throw FormatException.truncated(file.length, "The picture is cut off. Save it again.");
        }
        ByteBuffer in = ByteBuffer.wrap(file);
        long width = Integer.toUnsignedLong(in.getInt(16)), height = Integer.toUnsignedLong(in.getInt(20));
        FormatException.require(
                head.startsWith("\0\0\0\rIHDR", SIGNATURE.length()) && width > 0 && height > 0,
                SIGNATURE.length(),
                "The picture has no header.");
        // An interlaced picture is held whole, with up to four channels. Any other is read a few rows at a time.
        return new PngHeader(width, height, 4 * width * (file[BYTES - 1] == 0 ? 16 : 16 + height));
    }
}

package org.datkeep.format.png;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** Compresses an opaque picture a few rows at a time, so that its pixels need never be in memory together. */
public final class PngEncoder {
    private static final int FROM_LEFT = 1;
    private static final int FROM_ABOVE = 2;

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final PixelDeflater deflater;
    private final int width;
    private final int[] above;
    private final int[] differences;

    public PngEncoder(int width, int height) {
        this.width = width;
        above = new int[width];
        differences = new int[width];
        deflater = new PixelDeflater(width, data -> chunk("IDAT", data));
        file.writeBytes("\u0089PNG\r\n\u001A\n".getBytes(StandardCharsets.ISO_8859_1));
        // The picture has eight bits each of red, green and blue, and is not interlaced.
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(new byte[] {8, 2, 0, 0, 0})
                        .flip());
    }

    /** Appends the first rows of an array of {@code 0xRRGGBB} pixels in raster order. */
    public void write(int[] pixels, int rows) {
        for (int start = 0; start < rows * width; start += width) {
            int filter = filter(pixels, start);
            if (filter == FROM_LEFT) {
                above[0] = 0;
                System.arraycopy(pixels, start, above, 1, width - 1);
            }
            System.arraycopy(pixels, start, differences, 0, width);
            for (int x = 0; x < width; x++) {
                differences[x] = minus(differences[x], above[x]);
            }
            deflater.row(filter, differences);
            System.arraycopy(pixels, start, above, 0, width);
        }
    }

    /** The file, once every row is written. */
    public byte[] finish() {
        deflater.finish();
        chunk("IEND", ByteBuffer.allocate(0));
        return file.toByteArray();
    }

    /** Picks the neighbour that more pixels of a sample are equal to. */
    private int filter(int[] pixels, int start) {
        int lead = 0;
        for (int x = 1; x < width; x += 11) {
            int pixel = pixels[start + x];
            lead += Integer.signum(pixel ^ above[x]) - Integer.signum(pixel ^ pixels[start + x - 1]);
        }
        return lead < 0 ? FROM_ABOVE : FROM_LEFT;
    }

    /** Subtracts each channel by itself, modulo 256. */
    private static int minus(int rgb, int other) {
        return (((rgb | 0x808080) - (other & 0x7f7f7f)) ^ ((rgb ^ ~other) & 0x808080)) & 0xffffff;
    }

    private void chunk(String name, ByteBuffer data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.remaining() + 12);
        chunk.putInt(data.remaining())
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        var checksum = new CRC32();
        checksum.update(chunk.array(), 4, chunk.position() - 4);
        file.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }
}

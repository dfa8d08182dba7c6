package org.datkeep.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.paint.Painting;
import org.datkeep.format.cultures.paint.Sketch;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.png.PngDecoder;
import org.datkeep.format.png.PngEncoder;

/** A picture of each colour type. Its rows are stored uncompressed, so that damage reaches filters and pixels. */
final class PngTarget extends Target<int[]> {
    private static final int SIDE = 4;
    private static final int SIGNATURE_BYTES = 8;

    /** A zlib header and a stored block's. */
    private static final int BEFORE_ROWS = 7;

    @Override
    protected List<byte[]> samples() {
        int[] plain = {4, 4, 4, 4};
        return List.of(
                png(8, 0, 8, plain),
                png(2, 3, 2, plain),
                png(8, 2, 24, plain),
                png(16, 4, 32, plain),
                png(16, 6, 64, plain),
                png(8, 0, 8, new int[] {1, 1, 2, 2, 2, 4, 4}));
    }

    /** @param rows the pixels in each; more than four are the passes of an interlaced picture */
    private static byte[] png(int depth, int colourType, int bitsPerPixel, int[] rows) {
        ByteArrayOutputStream pixels = new ByteArrayOutputStream();
        for (int row = 0; row < rows.length; row++) {
            pixels.write(row % 5);
            IntStream.range(0, rows[row] * bitsPerPixel / 8).forEach(at -> pixels.write(200 - 7 * at));
        }
        short length = (short) pixels.size();
        ByteBuffer data = ByteBuffer.allocate(BEFORE_ROWS + length + 4)
                .putShort((short) 0x7801)
                .put((byte) 1);
        data.putShort(Short.reverseBytes(length))
                .putShort(Short.reverseBytes((short) ~length))
                .put(pixels.toByteArray());

        ByteBuffer file = ByteBuffer.allocate(512).putLong(0x89504E470D0A1A0AL);
        chunk(file, "IHDR", new byte[] {
            0, 0, 0, SIDE, 0, 0, 0, SIDE, (byte) depth, (byte) colourType, 0, 0, (byte) (rows.length > SIDE ? 1 : 0)
        });
        if (colourType == 3) {
            chunk(file, "PLTE", new byte[12]);
        }
        if (colourType < 4) {
            chunk(file, "tRNS", new byte[colourType == 2 ? 6 : 2]);
        }
        chunk(file, "IDAT", data.array());
        chunk(file, "IEND", new byte[0]);
        byte[] png = Arrays.copyOf(file.array(), file.position());
        repairChunks(png, 0);
        return png;
    }

    private static void chunk(ByteBuffer file, String name, byte[] data) {
        file.putInt(data.length).put(name.getBytes(ISO_8859_1)).put(data).putInt(0);
    }

    @Override
    protected int[] parse(byte[] file) {
        IntStream.Builder pixels = IntStream.builder();
        PngDecoder.read(file, SIDE, SIDE, (x, y, argb) -> pixels.add(argb | 0xFF000000));
        return pixels.build().toArray();
    }

    @Override
    protected void use(int[] pixels, byte[] file) {
        PngEncoder encoder = new PngEncoder(SIDE, SIDE);
        encoder.write(pixels, SIDE);
        assertThat(parse(encoder.finish())).hasSize(SIDE * SIDE).isEqualTo(pixels);
        Target.unlessRefused(() -> Painting.of(new Sketch(file, file, 0), new Grid(20, 20), "", GameTables.inferred()))
                .ifPresent(painting -> assertThat(painting.heights()).hasSize(400));
    }

    @Override
    protected void repair(byte[] file) {
        repairChunks(file, 0);
    }

    static void repairChunks(byte[] file, int start) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int at = start + SIGNATURE_BYTES;
        while (at + 12 <= file.length && Integer.toUnsignedLong(bytes.getInt(at)) <= file.length - at - 12) {
            int length = bytes.getInt(at);
            if (new String(file, at + 4, 4, ISO_8859_1).equals("IDAT")
                    && length >= BEFORE_ROWS + 4
                    && file[at + 10] == 1) {
                Adler32 rows = new Adler32();
                rows.update(file, at + 8 + BEFORE_ROWS, length - BEFORE_ROWS - 4);
                bytes.putInt(at + 4 + length, (int) rows.getValue());
            }
            CRC32 chunk = new CRC32();
            chunk.update(file, at + 4, 4 + length);
            bytes.putInt(at + 8 + length, (int) chunk.getValue());
            at += 12 + length;
        }
    }

    @Override
    protected boolean showsCut(byte[] sample, int length) {
        return true;
    }

    @Override
    protected int rounds() {
        return 900;
    }
}

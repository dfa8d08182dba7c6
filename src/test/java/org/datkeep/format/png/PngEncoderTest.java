package org.datkeep.format.png;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PngEncoderTest {
    @Test
    void anotherDecoderReadsThePixelsOfAllBands() throws IOException {
        var encoder = new PngEncoder(2, 3);
        encoder.write(new int[] {0xff0000, 0x00ff00, 0x0000ff, 0x123456}, 2);
        encoder.write(new int[] {0xffffff, 0x000000, 0x777777, 0x777777}, 1);

        var image = ImageIO.read(new ByteArrayInputStream(encoder.finish()));

        assertThat(Arrays.stream(image.getRGB(0, 0, 2, image.getHeight(), null, 0, 2))
                        .map(argb -> argb & 0xffffff))
                .containsExactly(0xff0000, 0x00ff00, 0x0000ff, 0x123456, 0xffffff, 0x000000);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "1, 40000, 0.5", "87, 3, 0", "700, 300, 0.004", "700, 300, 0.5", "40000, 3, 1"})
    void repeatsAndNoiseSurviveAcrossBlocks(int width, int height, double change) throws IOException {
        var random = new Random(width);
        int[] pixels = new int[width * height];
        for (int i = 1; i < pixels.length; i++) {
            int same = i / width % 3 == 2 ? pixels[i - width] : pixels[i - 1];
            pixels[i] = random.nextDouble() < change ? random.nextInt(1 << 24) : same;
        }
        assertSurvives(pixels, width);
    }

    @Test
    void noCodeIsLongerThanTheFormatAllows() throws IOException {
        // Each difference is as common as the two before it together, which gives the deepest tree.
        IntStream.Builder row = IntStream.builder();
        for (int step = 1, count = 4, before = 4, blue = 0;
                step < 22;
                step++, count += before, before = count - before) {
            for (int i = 0; i < count; i++) {
                blue = (blue + step) & 255;
                row.add(blue).add(blue);
            }
        }
        int[] pixels = row.build().toArray();
        assertSurvives(pixels, pixels.length);
    }

    /** ImageIO ignores the checksums, so they are checked apart. */
    private static void assertSurvives(int[] pixels, int width) throws IOException {
        int height = pixels.length / width;
        var encoder = new PngEncoder(width, height);
        encoder.write(pixels, height);
        byte[] file = encoder.finish();

        int[] read = ImageIO.read(new ByteArrayInputStream(file)).getRGB(0, 0, width, height, null, 0, width);
        assertThat(Arrays.stream(read).map(argb -> argb & 0xffffff).toArray()).isEqualTo(pixels);
        var data = new ByteArrayOutputStream();
        for (ByteBuffer chunks = ByteBuffer.wrap(file).position(8); chunks.hasRemaining(); ) {
            byte[] chunk = new byte[4 + chunks.getInt()];
            var checksum = new CRC32();
            chunks.get(chunk);
            checksum.update(chunk);
            assertThat(chunks.getInt()).isEqualTo((int) checksum.getValue());
            data.write(chunk, 4, chunk[1] == 'D' ? chunk.length - 4 : 0);
        }
        assertThat(new InflaterInputStream(new ByteArrayInputStream(data.toByteArray())).readAllBytes())
                .hasSize(height * (1 + 3 * width));
    }
}

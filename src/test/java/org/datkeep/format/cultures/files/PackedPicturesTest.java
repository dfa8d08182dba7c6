package org.datkeep.format.cultures.files;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.datkeep.format.cultures.Section;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JDK's own PNG writer plays the image editor. */
class PackedPicturesTest {
    private static final int AFTER_HEADER = 33;
    private static final String PAINTER =
            " To paint a map in natural colours, use the painter: /paint, or \"datkeep map paint\".";
    private static final byte[] HEIGHTS = TinyMap.MAP.bytes(Section.HEIGHT);

    private TinyMap files;

    @BeforeEach
    void extract(@TempDir Path folder) throws IOException {
        files = new TinyMap(folder);
    }

    @ParameterizedTest
    @CsvSource({"1,8", "2,8", "3,8", "4,8", "1,16", "2,16", "3,16", "4,16"})
    void takesAnyChannelsAndDepthInterlacedOrNot(int channels, int bits) throws IOException {
        for (boolean interlaced : List.of(false, true)) {
            for (String name : channels < 3 ? List.of("lmhe.png") : List.of("lmhe.png", "emla.png")) {
                files.put(name, png(converted(name, channels, bits), interlaced));
            }
            TinyMap.assertSameContent(files.pack(), TinyMap.MAP);
        }
    }

    @ParameterizedTest
    @CsvSource({"1,false", "2,false", "4,false", "8,false", "1,true", "2,true", "4,true", "8,true"})
    void lowDepthsAndPalettesMeanTheirGreys(int bits, boolean interlaced) throws IOException {
        int size = 1 << bits;
        // The JDK saves an even ramp as greyscale, and anything else with a palette.
        int[] ramp = IntStream.range(0, size).map(i -> i * 255 / (size - 1)).toArray();
        int[] palette = IntStream.range(0, size).map(i -> (200 + 37 * i) % 256).toArray();
        for (int[] greys : List.of(ramp, palette)) {
            int[] colours = Arrays.stream(greys)
                    .map(grey -> 0xFF000000 | grey * 0x010101)
                    .toArray();
            byte[] heights = files.put(
                            "lmhe.png", png(indexed(bits, colours, (x, y) -> (x + 5 * y) % size), interlaced))
                    .pack()
                    .bytes(Section.HEIGHT);
            for (int i = 0; i < heights.length; i++) {
                assertThat(heights[i] & 0xFF).isEqualTo(greys[(i % 24 + 5 * (i / 24)) % size]);
            }
        }
    }

    @Test
    void aPaletteOfPatternsMeansItsColours() throws IOException {
        files.put("empa.png", png(indexed(1, new int[] {0xFF030000, 0xFF010000}, (x, y) -> x % 2), false));
        assertThat(files.pack().words(Section.PATTERN_A)).startsWith((char) 3, (char) 1);
    }

    @Test
    void gammaAndProfilesChangeNothing() throws IOException {
        byte[] png = with(TinyMap.original("lmhe.png"), "gAMA", new byte[] {0, 1, (byte) 0x86, (byte) 0xA0});
        files.put("lmhe.png", with(png, "iCCP", "Dot Gain 20%\0\0unread".getBytes(US_ASCII)));
        assertThat(files.pack().bytes(Section.HEIGHT)).isEqualTo(HEIGHTS);
    }

    @Test
    void refusesAColouredPixelInAGreyPicture() throws IOException {
        BufferedImage image = converted("lmhe.png", 3, 8);
        image.getRaster().setPixel(5, 7, new int[] {9, 9, 10});
        assertThat(files.put("lmhe.png", png(image, false)).refusal())
                .hasMessage(
                        "lmhe.png: Pixel (5, 7) is coloured (red 9, green 9, blue 10), but this picture holds only greys."
                                + PAINTER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"empa.png", "empb.png", "emla.png", "lmao.png"})
    void refusesBlueInAPictureOfIndices(String name) throws IOException {
        // Without their blue, these would be the first name, and no landscape.
        for (int other : new int[] {0, 255}) {
            BufferedImage image = converted(name, 3, 8);
            image.getRaster().setPixel(5, 7, new int[] {other, other, 255});
            assertThat(files.put(name, png(image, false)).refusal())
                    .hasMessageStartingWith(
                            name + ": Pixel (5, 7) has blue in it (red " + other + ", green " + other + ", blue 255)")
                    .hasMessageEndingWith(PAINTER);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lmwb.png | 1   | 2   | true
            lmbb.png | 1   | 255 | true
            lmro.png | 1   | 255 | true
            lmsb.png | 1   | 255 | true
            lmtw.png | 63  | 64  | true
            emm1.png | 3   | 4   | true
            lmhf.png | 0   | 1   | true
            emmi.png | 32  | 255 | false
            emmi.png | 4   | 5   | false
            lmlp.png | 127 | 128 | false
            lmlp.png | 255 | 254 | false
            """)
    void takesAGreyThatMeansSomethingAndRefusesOneThatDoesNot(String name, int good, int bad, boolean derived)
            throws IOException {
        BufferedImage image = converted(name, 1, 8);
        image.getRaster().setSample(0, 0, 0, good);
        assertThat(files.put(name, png(image, false))
                        .pack()
                        .bytes(Parts.sectionOf(name).orElseThrow())[0])
                .isEqualTo((byte) good);

        image.getRaster().setSample(4, 2, 0, bad);
        String refusal = files.put(name, png(image, false)).refusal().getMessage();
        assertThat(refusal)
                .startsWith(name + ": Pixel (4, 2) has the value " + bad)
                .endsWith(PAINTER);
        assertThat(refusal.contains("you can delete it")).isEqualTo(derived);
    }

    @Test
    void everyPictureGivesTheSameMapWithAnAlphaChannelOrAPalette() throws IOException {
        List<String> names = Parts.SECTIONS.stream()
                .filter(section -> section.shape().isArray())
                .map(Parts::fileName)
                .toList();
        for (String name : names) {
            files.put(name, png(converted(name, 4, 8), false));
        }
        TinyMap.assertSameContent(files.pack(), TinyMap.MAP);

        for (String name : names) {
            BufferedImage image = converted(name, 3, 8);
            int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
            // An editor's palette also holds colours that no pixel has, such as this blue.
            int[] colours = IntStream.concat(IntStream.of(0xFF0000FF), Arrays.stream(pixels))
                    .distinct()
                    .sorted()
                    .toArray();
            var model = new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
            var raster = model.createCompatibleWritableRaster(image.getWidth(), image.getHeight());
            raster.setPixels(
                    0,
                    0,
                    image.getWidth(),
                    image.getHeight(),
                    Arrays.stream(pixels)
                            .map(pixel -> Arrays.binarySearch(colours, pixel))
                            .toArray());
            files.put(name, png(new BufferedImage(model, raster, false, null), false));
        }
        TinyMap.assertSameContent(files.pack(), TinyMap.MAP);
    }

    @Test
    void refusesATransparentPixelHoweverItIsStored() throws IOException {
        BufferedImage alpha = converted("lmhe.png", 2, 8);
        alpha.getRaster().setSample(0, 0, 1, 254);
        byte grey = HEIGHTS[0];
        for (byte[] png : List.of(
                png(alpha, false),
                png(indexed(1, new int[] {0x00101010, 0xFF202020}, (x, y) -> x % 2), false),
                with(TinyMap.original("lmhe.png"), "tRNS", new byte[] {0, grey}),
                with(png(converted("lmhe.png", 3, 8), false), "tRNS", new byte[] {0, grey, 0, grey, 0, grey}))) {
            assertThat(files.put("lmhe.png", png).refusal())
                    .hasMessageStartingWith("lmhe.png: Pixel (0, 0) is transparent");
        }
    }

    @Test
    void refusesSixteenBitsThatWereNotScaledUp() throws IOException {
        BufferedImage image = new BufferedImage(24, 18, BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster().setSample(3, 3, 0, 200);
        assertThat(files.put("lmhe.png", png(image, false)).refusal()).hasMessageContaining("no value above 255");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            empa.png | 3 | 27756 | eapd.txt has names only for 0 to
            emla.png | 3 | 27756 | eald.txt has names only for 0 to
            emt3.png | 1 | 108   | eatd.txt has names only for 0 to
            lmco.png | 1 | 108   | the highest continent in laco.csv is
            lmpa.png | 1 | 108   | the highest ground type is 10
            lmms.png | 1 | 108   | the highest vehicle size is 7
            lmpr.png | 1 | 108   | the highest roughness is 5
            """)
    void refusesAValueThatPointsAtNothing(String name, int channels, int value, String reason) throws IOException {
        BufferedImage image = converted(name, channels, 8);
        image.getRaster().setPixel(4, 2, new int[] {108, 108, 0});
        assertThat(files.put(name, png(image, false)).refusal())
                .hasMessageStartingWith(name + ": Pixel (4, 2) has the value " + value + ", but " + reason);
    }

    @Test
    void refusesAWrongOrHugeSizeByItsHeader() throws IOException {
        byte[] png = TinyMap.original("lmlv.png");
        assertThat(files.put("lmhe.png", png).refusal())
                .hasMessage("lmhe.png: The picture is 48×36 pixels, but must be 24×18.");
        ByteBuffer.wrap(png).putInt(16, 2_000_000_000).putInt(20, -1);
        assertThat(files.put("lmhe.png", png).refusal()).hasMessageContaining("2000000000×4294967295 pixels");
    }

    @Test
    void refusesARenamedJpeg() throws IOException {
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(converted("lmhe.png", 1, 8), "jpeg", jpeg);
        assertThat(files.put("lmhe.png", jpeg.toByteArray()).refusal())
                .hasMessageStartingWith("lmhe.png: This is not a PNG");
    }

    @Test
    void refusesAPictureCutOffOrDamagedAnywhere() throws IOException {
        byte[] png = TinyMap.original("lmhe.png");
        for (int at = 0; at < png.length; at++) {
            assertThat(files.put("lmhe.png", Arrays.copyOf(png, at)).refusal())
                    .hasMessage("lmhe.png: The picture is cut off. Save it again.");
            byte[] damaged = png.clone();
            damaged[at] ^= 0x20;
            assertThat(files.put("lmhe.png", damaged).refusal()).hasMessageStartingWith("lmhe.png: ");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void refusesAnIntactFileWithTooFewRows(boolean interlaced) throws IOException {
        byte[] png = png(new BufferedImage(24, 17, BufferedImage.TYPE_BYTE_GRAY), interlaced);
        ByteBuffer.wrap(png).putInt(20, 18).putInt(29, checksum(png, 12, 17));
        assertThat(files.put("lmhe.png", png).refusal()).hasMessage("lmhe.png: The picture is damaged. Save it again.");
    }

    private static BufferedImage converted(String name, int channels, int bits) throws IOException {
        Raster from =
                ImageIO.read(new ByteArrayInputStream(TinyMap.original(name))).getRaster();
        boolean alpha = channels % 2 == 0;
        var model = new ComponentColorModel(
                ColorSpace.getInstance(channels < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                alpha,
                false,
                alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
                bits == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
        var to = model.createCompatibleWritableRaster(from.getWidth(), from.getHeight());
        for (int i = 0; i < from.getWidth() * from.getHeight(); i++) {
            int x = i % from.getWidth();
            int y = i / from.getWidth();
            for (int band = 0; band < channels; band++) {
                int sample = alpha && band == channels - 1 ? 255 : from.getSample(x, y, band % from.getNumBands());
                to.setSample(x, y, band, bits == 8 ? sample : sample * 257);
            }
        }
        return new BufferedImage(model, to, false, null);
    }

    private static BufferedImage indexed(int bits, int[] colours, IntBinaryOperator index) {
        var model = new IndexColorModel(bits, colours.length, colours, 0, true, -1, DataBuffer.TYPE_BYTE);
        var raster = model.createCompatibleWritableRaster(24, 18);
        for (int i = 0; i < 24 * 18; i++) {
            raster.setSample(i % 24, i / 24, 0, index.applyAsInt(i % 24, i / 24));
        }
        return new BufferedImage(model, raster, false, null);
    }

    private static byte[] png(BufferedImage image, boolean interlaced) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setProgressiveMode(interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        }
        return bytes.toByteArray();
    }

    private static byte[] with(byte[] png, String chunk, byte[] body) {
        ByteBuffer out = ByteBuffer.allocate(png.length + 12 + body.length).put(png, 0, AFTER_HEADER);
        out.putInt(body.length).put(chunk.getBytes(US_ASCII)).put(body);
        out.putInt(checksum(out.array(), AFTER_HEADER + 4, 4 + body.length));
        return out.put(png, AFTER_HEADER, png.length - AFTER_HEADER).array();
    }

    private static int checksum(byte[] bytes, int from, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, length);
        return (int) crc.getValue();
    }
}

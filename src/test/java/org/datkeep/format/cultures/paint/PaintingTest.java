package org.datkeep.format.cultures.paint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.datkeep.format.cultures.paint.Brush.BEACH;
import static org.datkeep.format.cultures.paint.Brush.DARK_MEADOW;
import static org.datkeep.format.cultures.paint.Brush.DESERT;
import static org.datkeep.format.cultures.paint.Brush.FOREST;
import static org.datkeep.format.cultures.paint.Brush.GOLD;
import static org.datkeep.format.cultures.paint.Brush.ICE;
import static org.datkeep.format.cultures.paint.Brush.IRON;
import static org.datkeep.format.cultures.paint.Brush.LAVA;
import static org.datkeep.format.cultures.paint.Brush.MEADOW;
import static org.datkeep.format.cultures.paint.Brush.MOUNTAIN;
import static org.datkeep.format.cultures.paint.Brush.PALM_GROVE;
import static org.datkeep.format.cultures.paint.Brush.SEA;
import static org.datkeep.format.cultures.paint.Brush.SHALLOW_WATER;
import static org.datkeep.format.cultures.paint.Brush.SNOW;
import static org.datkeep.format.cultures.paint.Brush.SNOWY_FOREST;
import static org.datkeep.format.cultures.paint.Brush.SWAMP;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.MapWriter;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.VertexInfo;
import org.datkeep.format.cultures.archive.MapFiles;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.cultures.archive.MapPackageParser;
import org.datkeep.format.cultures.picture.MapPicture;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.text.MapKind;
import org.datkeep.format.cultures.text.MapPlayer;
import org.datkeep.format.cultures.update.MapUpdate;
import org.datkeep.format.cultures.update.UpdateOptions;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.SampleMaps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PaintingTest {
    private static final GameTables TABLES = GameTables.inferred();

    /** One player in the snow. Its sea is left transparent. */
    static Drawing north() {
        return new Drawing(900, 500)
                .oval(ICE, 50, 50, 88, 84)
                .oval(SNOW, 50, 52, 78, 70)
                .oval(MOUNTAIN, 70, 50, 26, 40)
                .oval(IRON, 70, 42, 7, 7)
                .oval(LAVA, 71, 58, 6, 6)
                .oval(SNOWY_FOREST, 48, 72, 20, 14)
                .village(33, 48, SNOWY_FOREST);
    }

    /** Two players in a desert that reaches the frame, with a river between them. */
    static Drawing oasis() {
        return new Drawing(500, 280)
                .box(DESERT, 0, 0, 100, 100)
                .box(BEACH, 40, 0, 60, 70)
                .box(SEA, 44, 0, 56, 66)
                .oval(SHALLOW_WATER, 50, 66, 16, 12)
                .oval(MEADOW, 20, 45, 30, 50)
                .oval(MEADOW, 80, 45, 30, 50)
                .oval(MOUNTAIN, 50, 90, 40, 14)
                .oval(GOLD, 50, 90, 10, 6)
                .village(20, 45, PALM_GROVE)
                .village(80, 45, PALM_GROVE);
    }

    /** Four players around a swamp, with one pixel for each cell. */
    static Drawing marsh() {
        return new Drawing(150, 150)
                .box(SEA, 0, 0, 100, 100)
                .box(MEADOW, 9, 7, 91, 93)
                .oval(DARK_MEADOW, 50, 50, 40, 60)
                .oval(SWAMP, 50, 50, 22, 26)
                .oval(FOREST, 50, 20, 14, 14)
                .village(24, 27, FOREST)
                .village(76, 27, FOREST)
                .village(24, 71, FOREST)
                .village(76, 71, FOREST);
    }

    static Map<String, Painting> paintings() {
        return Map.of(
                "isle", Drawing.isle().paint(120, 120),
                "north", north().paint(110, 110),
                "oasis", oasis().paint(131, 97),
                "marsh", marsh().paint(150, 150));
    }

    private static MapPackage saved(Painting painting) {
        return MapPackageParser.parse(painting.files().bytes(painting.map(), MapFiles.Form.C2M));
    }

    private static List<String> codes(Drawing drawing) {
        return drawing.paint(100, 100).warnings().stream()
                .map(PaintWarning::code)
                .toList();
    }

    private static Drawing meadow() {
        return new Drawing(700, 400).box(MEADOW, 0, 0, 100, 100);
    }

    @Test
    void paintedMapsAreLikeTheOriginalsAndNeedNoUpdate(@TempDir Path folder) throws IOException, InterruptedException {
        for (Map.Entry<String, Painting> painting : paintings().entrySet()) {
            MapPackage read = saved(painting.getValue());
            byte[] written = MapWriter.write(read.map());
            assertThat(read.findings()).as(painting.getKey()).isEmpty();
            assertThat(painting.getValue().warnings()).as(painting.getKey()).isEmpty();
            for (UpdateOptions options : List.of(UpdateOptions.DEFAULT, new UpdateOptions(false, false, 0, true))) {
                assertThat(MapWriter.write(MapUpdate.run(read.map(), TABLES, options, step -> {})
                                .map()))
                        .as(painting.getKey())
                        .isEqualTo(written);
            }
            Files.write(folder.resolve(painting.getKey()), written);
        }
        String program = """
                import map_likeness, pathlib, sys
                for file in sorted(pathlib.Path(sys.argv[1]).iterdir()):
                    print(file.name, map_likeness.unlike(file.read_bytes()))
                """;
        Process unlike = new ProcessBuilder("python3", "-B", "-c", program, folder.toString())
                .directory(Corpus.path("../tools").toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(unlike.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactly("isle {}", "marsh {}", "north {}", "oasis {}");
        assertThat(unlike.waitFor()).isZero();
    }

    @Test
    void theThreeDrawingsUseEveryBrushAndComeBackInTheirPictures() {
        Set<Brush> used = EnumSet.noneOf(Brush.class);
        for (Drawing drawing : List.of(north(), oasis(), marsh())) {
            Grid grid = new Grid(120, 120);
            Painting painting = drawing.paint(120, 120);
            Brush[] painted = new Strokes(drawing.sketch(), grid).brushes;
            Brush[] shown =
                    new Strokes(new Sketch(Painting.picture(painting.map(), painting.files()), null, 0), grid).brushes;
            Arrays.stream(painted).filter(brush -> brush != null).distinct().forEach(brush -> {
                used.add(brush);
                int[] cells = IntStream.range(0, painted.length)
                        .filter(cell -> painted[cell] == brush)
                        .toArray();
                assertThat(Arrays.stream(cells)
                                .filter(cell -> shown[cell] == brush)
                                .count())
                        .as(brush.label())
                        .isGreaterThan(cells.length / 2);
            });
        }
        assertThat(used).containsExactly(Brush.values());
    }

    @Test
    void theStartsDecideWhoPlays() {
        MapPackage two = saved(Drawing.isle().paint(120, 120));
        assertThat(two.info().kind()).isEqualTo(MapKind.MULTIPLAYER);
        assertThat(two.info().humanPlayers()).isEqualTo(2);
        assertThat(two.info().players())
                .extracting(
                        MapPlayer::name,
                        player -> Math.round(player.x() / 60.0),
                        player -> Math.round(player.y() / 60.0))
                .containsExactly(tuple("Tribe 1", 1L, 2L), tuple("Tribe 2", 3L, 2L));
        assertThat(two.map().fish()).isNotEmpty();
        for (MapPlayer player : two.info().players()) {
            VertexInfo start = VertexInfo.at(two.map(), player.x(), player.y());
            assertThat(start.buildable()).isTrue();
            assertThat(VertexInfo.at(two.map(), player.x() + 6, player.y()).height())
                    .isEqualTo(start.height());
        }

        Painting alone = north().paint(110, 110);
        assertThat(saved(alone).info().kind()).isEqualTo(MapKind.SCENARIO);
        assertThat(saved(alone).info().humanPlayers()).isEqualTo(1);
        assertThat(new String(alone.files().folder(alone.map()).get("map.ini"), UTF_8))
                .contains("sethuman 0 \"viking\" \"builder\"", "setanimal 20 \"rabbits\"", "PlayerDied")
                .doesNotContain("[multiplayer]");
    }

    @Test
    void theSameSketchGivesTheSameBytesAndThePreviewShowsThem() {
        byte[] picture = oasis().png();
        List<byte[]> zips = IntStream.of(7, 7, 8)
                .mapToObj(seed -> Painting.of(new Sketch(picture, null, seed), new Grid(60, 50), "Oasis", TABLES))
                .map(painting -> painting.files().bytes(painting.map(), MapFiles.Form.ZIP))
                .toList();
        assertThat(zips.get(0)).isEqualTo(zips.get(1)).isNotEqualTo(zips.get(2));

        Painting painting = oasis().paint(60, 50);
        byte[] preview = painting.preview(MapPicture.Size.THUMBNAIL);
        assertThat(preview)
                .isEqualTo(MapPicture.png(painting.map(), saved(painting).info(), MapPicture.Size.THUMBNAIL));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Jürgens Öl-Insel | Jürgens Öl-Insel", "Żółta wyspa | Żółta wyspa", "Остров | Остров", "小岛 | 小岛",
                "Ju\u0308rgen | Jürgen", "a \"b\" // c\\n | a 'b' // c/n", "' ' | Painted map", "Isle 🌴 | Isle ?"
            })
    void aNameComesBackAsItWasTyped(String typed, String read) {
        Painting painting = Painting.of(meadow().start(50, 50).sketch(), new Grid(20, 20), typed + "\r\n", TABLES);
        assertThat(saved(painting).info().name()).isEqualTo(read);
        assertThat(painting.warnings().stream()
                        .anyMatch(warning -> warning.code().equals("name-changed")))
                .isEqualTo(read.contains("?"));
    }

    @Test
    void aGreyPictureGivesTheHeightsWhereItIsOpaque() {
        Drawing grey = new Drawing(33, 21).oval(0xC8C8C8, 50, 50, 40, 40);
        byte[] own = meadow().paint(60, 60).heights();
        CulturesMap map = Painting.of(new Sketch(meadow().png(), grey.png(), 0), new Grid(60, 60), "Hill", TABLES)
                .map();
        assertThat(map.bytes(Section.HEIGHT)[30 * 60 + 30] & 0xFF).isEqualTo(200);
        assertThat(Arrays.copyOf(map.bytes(Section.HEIGHT), 60 * 10)).isEqualTo(Arrays.copyOf(own, 60 * 10));
    }

    /** Halfway between sea and beach lies a grey that is nearer to mountain than to either. */
    @ParameterizedTest
    @ValueSource(ints = {20, 60, 240, 2000})
    void softEdgesPaintNothingOfTheirOwn(int pixels) {
        Drawing drawing = new Drawing(pixels, pixels).box(SEA, 0, 0, 100, 100).oval(BEACH, 50, 50, 63, 57);
        Strokes strokes = new Strokes(drawing.sketch(), new Grid(60, 60));
        assertThat(strokes.brushes).containsOnly(SEA, BEACH);
        assertThat(strokes.warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            ints = {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_USHORT_565_RGB, BufferedImage.TYPE_USHORT_555_RGB})
    void nearColoursAreTheirBrushes(int type) throws IOException {
        Drawing exact = new Drawing(190, 20);
        Brush.ALL.forEach(brush -> exact.box(brush, brush.number() * 100 / 19.0, 0, 100, 100));
        BufferedImage near = new BufferedImage(190, 20, type);
        for (int pixel = 0; pixel < 190 * 20; pixel++) {
            near.setRGB(pixel % 190, pixel / 190, exact.image.getRGB(pixel % 190, pixel / 190) ^ 0x080808);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(near, "png", file);
        Strokes strokes = new Strokes(new Sketch(file.toByteArray(), null, 0), new Grid(38, 20));
        assertThat(strokes.brushes)
                .isEqualTo(new Strokes(exact.sketch(), new Grid(38, 20)).brushes)
                .contains(Brush.values());
        assertThat(strokes.warnings).isEmpty();
    }

    /** Halfway between sea and meadow lies nearly the colour of a snowy forest. */
    @Test
    void aVerySoftCoastAndASoftStartKeepTheirBrushes() {
        Drawing isle = new Drawing(840, 480).box(SEA, 0, 0, 100, 100).oval(MEADOW, 50, 50, 60, 60);
        assertThat(new Strokes(isle.blurred(20).sketch(), new Grid(120, 120)).brushes)
                .containsOnly(SEA, MEADOW);
        Painting soft = meadow().oval(Brush.START, 50, 50, 2, 3.5).blurred(7).paint(100, 100);
        assertThat(saved(soft).info().players()).hasSize(1);
    }

    @Test
    void strayColoursThatTouchAreEachReported() {
        Drawing drawing = meadow().oval(0x0000FF, 50, 50, 60, 60).oval(0x00FF00, 50, 50, 30, 30);
        assertThat(new Strokes(drawing.sketch(), new Grid(100, 100)).warnings)
                .extracting(warning -> warning.message().replaceAll(".*(#\\w+).*", "$1"))
                .contains("#0000FF", "#00FF00");
    }

    @Test
    void aPatchNearNoBrushIsReportedWithItsPlace() {
        Painting painting =
                meadow().village(30, 50, FOREST).oval(0x0000FF, 75, 25, 10, 10).paint(100, 100);
        assertThat(painting.warnings()).singleElement().satisfies(warning -> {
            assertThat(warning.code()).isEqualTo("unknown-colour");
            assertThat(warning.message()).contains("#0000FF", "taken for sea");
            assertThat(warning.x()).isCloseTo(150, within(3));
            assertThat(warning.y()).isCloseTo(50, within(3));
        });
    }

    @Test
    void eachFaultOfAStartHasItsWarning() {
        assertThat(codes(meadow().village(50, 50, FOREST).start(54, 50)))
                .containsExactly("start-cramped", "start-cramped");
        assertThat(codes(meadow())).containsExactly("no-start");
        assertThat(codes(meadow().start(50, 50)))
                .containsExactly("start-far-from-wood", "start-far-from-stone", "start-far-from-clay");
        assertThat(codes(meadow().oval(SEA, 50, 50, 20, 20).start(50, 50))).containsExactly("start-in-water");
        assertThat(codes(meadow().village(50, 50, FOREST)
                        .oval(MOUNTAIN, 50, 50, 16, 12)
                        .start(50, 50)))
                .containsExactly("start-cramped");
        assertThat(codes(
                        meadow().village(25, 50, FOREST).village(75, 50, FOREST).box(SEA, 47, 0, 53, 100)))
                .containsExactly("start-cut-off", "start-cut-off");
        assertThat(codes(meadow().village(25, 50, FOREST)
                        .village(75, 50, FOREST)
                        .box(FOREST, 60, 28, 90, 40)
                        .box(FOREST, 86, 30, 96, 70)))
                .containsExactly("starts-unequal");
    }

    @Test
    void equalPatchesGetEqualCounts() {
        CulturesMap map = meadow().box(GOLD, 10, 20, 20, 30)
                .box(GOLD, 70, 60, 80, 70)
                .paint(100, 100)
                .map();
        byte[] types = map.bytes(Section.LANDSCAPE_TYPE);
        assertThat(IntStream.range(0, 2).map(half -> (int) IntStream.range(half * 20_000, (half + 1) * 20_000)
                        .filter(vertex -> types[vertex] == StartReach.GOLD)
                        .count()))
                .containsExactly(107, 107);
    }

    @Test
    void aMissingSideKeepsThePicturesShapes() {
        Sketch wide = new Drawing(1360, 380).sketch();
        assertThat(wide.grid(null, null)).isEqualTo(new Grid(170, 85));
        assertThat(wide.grid(200, null)).isEqualTo(new Grid(200, 100));
        assertThat(wide.grid(null, 30)).isEqualTo(new Grid(60, 30));
        assertThatThrownBy(() -> wide.grid(19, 30)).hasMessage("A map's width must be 20 to 1024 cells, and not 19.");
    }

    @Test
    void whatCannotBePaintedIsRefusedWithItsCause() {
        assertThatThrownBy(() -> new Sketch(SampleMaps.bytes("painted-isle.jpg"), null, 0).grid(null, null))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("not a PNG");
        byte[] huge = Arrays.copyOf(meadow().png(), 40);
        ByteBuffer.wrap(huge).putInt(16, 6000).putInt(20, 6000);
        assertThatThrownBy(() -> new Sketch(meadow().png(), huge, 0).workingBytes())
                .hasMessageContaining("6000×6000");
        Drawing crowd = meadow();
        IntStream.range(0, 11).forEach(start -> crowd.start(10 + 8 * start, 50));
        assertThatThrownBy(() -> crowd.paint(100, 100)).hasMessageContaining("11 spots");
    }
}

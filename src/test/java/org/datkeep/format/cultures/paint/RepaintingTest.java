package org.datkeep.format.cultures.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.datkeep.format.cultures.paint.Brush.FOREST;
import static org.datkeep.format.cultures.paint.Brush.MEADOW;
import static org.datkeep.format.cultures.paint.Brush.SEA;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.format.WholeMap;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.FishSwarm;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.MapWriter;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.Vertex;
import org.datkeep.format.cultures.archive.MapFiles;
import org.datkeep.format.cultures.archive.MapPackageParser;
import org.datkeep.format.cultures.edit.MapEdits;
import org.datkeep.format.cultures.edit.VertexEdit;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.update.MapUpdate;
import org.datkeep.format.cultures.update.UpdateOptions;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.SampleMaps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepaintingTest {
    private static final GameTables TABLES = GameTables.inferred();
    private static final List<Section> TRANSITIONS =
            List.of(Section.UPPER_A, Section.UPPER_B, Section.LOWER_A, Section.LOWER_B);

    static Stream<String> realMaps() {
        return Corpus.table("maps/expected.tsv").stream()
                .map(row -> row.get("file"))
                .filter(file -> file.startsWith("real/"))
                .map(file -> file.replace("/map.dat", ""));
    }

    private static Painting repaint(Drawing drawing, CulturesMap map, MapFiles files) {
        return Painting.onto(drawing.sketch(), map, files, TABLES);
    }

    @ParameterizedTest
    @MethodSource("realMaps")
    void aRealMapChangesOnlyWhereItIsPainted(String folder) {
        WholeMap whole = WholeMap.load(Corpus.path("maps/" + folder));
        CulturesMap map = whole.terrain();
        byte[] before = MapWriter.write(map), picture = Painting.picture(map, whole.files());
        Painting untouched = Painting.onto(new Sketch(picture, null, 0), map, whole.files(), TABLES);
        assertThat(MapWriter.write(untouched.map())).isEqualTo(before);
        assertThat(untouched.warnings()).isEmpty();

        // The lake goes where the land is widest, and the forest on a shore or at the frame.
        Terrain terrain = new Terrain(map);
        byte[] inland = terrain.cells.stepsTo(cell -> (terrain.soils[cell].bit() & Soil.DRY) == 0, 100);
        for (Brush brush : List.of(SEA, FOREST)) {
            int cell = IntStream.range(0, inland.length)
                    .filter(at -> brush == SEA
                            || (inland[at] <= 1
                                    && terrain.soils[at] != FOREST.soil
                                    && !terrain.isFrame(at % map.width(), at / map.width())))
                    .boxed()
                    .max(Comparator.comparingInt(at -> inland[at]))
                    .orElseThrow();
            double wide = 100.0 / map.width(), high = 100.0 / map.height();
            Drawing drawing = new Drawing(map.width(), map.height())
                    .oval(
                            brush,
                            (cell % map.width() + 0.5) * wide,
                            (cell / map.width() + 0.5) * high,
                            13 * wide,
                            13 * high);
            Painting painting = repaint(drawing, map, whole.files());
            assertThat(new Terrain(painting.map()).soils[cell]).isEqualTo(brush.soil);
            assertThat(reach(map, painting.map(), drawing)).as(brush.label()).isBetween(1, Painting.MARGIN);
            assertThat(painting.files()).isSameAs(whole.files());
        }
        assertThat(MapWriter.write(map)).isEqualTo(before);
    }

    /** Returns how many cells from the paint the farthest change of a primary section lies. */
    private static int reach(CulturesMap before, CulturesMap after, Drawing drawing) {
        Grid grid = before.grid();
        Brush[] was = BrushPicture.of(new Terrain(before)), is = new Strokes(drawing.sketch(), grid).brushes;
        byte[] toPaint = Hexes.cells(grid).stepsTo(cell -> is[cell] != null && is[cell] != was[cell], 100);
        IntStream.Builder changed = IntStream.builder();
        assertThat(after.order()).isEqualTo(before.order());
        for (Section section : before.order()) {
            if (section.shape() == Section.Shape.NAMES) {
                assertThat(after.names(section).subList(0, before.names(section).size()))
                        .isEqualTo(before.names(section));
            } else if (section.role() == Section.Role.PRIMARY && section.shape().isArray()) {
                boolean words = section.shape().elementBytes() == 2;
                IntStream.range(0, section.shape().elements(grid))
                        .filter(at -> words
                                ? before.words(section)[at] != after.words(section)[at]
                                : before.bytes(section)[at] != after.bytes(section)[at])
                        .map(at -> section.shape().isMicro()
                                ? grid.cell(at % grid.microWidth(), at / grid.microWidth())
                                : at)
                        .forEach(changed);
            }
        }
        List<FishSwarm> old = withoutContinents(before), now = withoutContinents(after);
        Stream.concat(old.stream(), now.stream())
                .filter(swarm -> old.contains(swarm) != now.contains(swarm))
                .forEach(swarm -> changed.add(grid.cell(swarm.x(), swarm.y())));
        return changed.build().map(cell -> toPaint[cell]).max().orElse(-1);
    }

    private static List<FishSwarm> withoutContinents(CulturesMap map) {
        return map.fish().stream()
                .map(swarm -> new FishSwarm(swarm.x(), swarm.y(), swarm.fish(), 0))
                .toList();
    }

    @Test
    void theShippedTransitionsAreThoseOfTheRealMaps() {
        long[] sameAndAll = new long[2];
        realMaps().forEach(folder -> {
            CulturesMap map = WholeMap.load(Corpus.path("maps/" + folder)).terrain();
            CulturesMap laid = MapUpdate.only(map, Set.of(), TABLES, new UpdateOptions(false, true, 0, false))
                    .map();
            for (Section layer : TRANSITIONS) {
                for (int cell = 0; cell < map.width() * map.height(); cell++) {
                    if (map.bytes(layer)[cell] != -1) {
                        sameAndAll[0] += transition(map, layer, cell).equals(transition(laid, layer, cell)) ? 1 : 0;
                        sameAndAll[1]++;
                    }
                }
            }
        });
        System.out.println("Transitions as the rule lays them: " + sameAndAll[0] + " of " + sameAndAll[1]);
        assertThat(sameAndAll[0]).isGreaterThan(sameAndAll[1] * 97 / 100);
    }

    /** The two textures of a ground differ only by a digit. */
    private static String transition(CulturesMap map, Section layer, int cell) {
        int value = map.bytes(layer)[cell] & 0xFF;
        return value == CulturesMap.NO_TRANSITION
                ? ""
                : map.names(Section.TRANSITION_NAMES).get(value / 6).replaceAll("[12]", "") + value % 6;
    }

    @Test
    void whatWouldDrownIsReportedAndKept() {
        Painting isle = Drawing.isle().paint(120, 120);
        Vertex start = StartReach.places(isle.files().texts().info(120, 120)).get(0);
        CulturesMap map = isle.map().copy();
        MapEdits.apply(map, List.of(VertexEdit.landscape(start.x() + 2, start.y(), "chest wooden", 1)));
        map = MapUpdate.run(map, TABLES, UpdateOptions.DEFAULT, step -> {}).map();

        Painting flooded =
                repaint(new Drawing(120, 120).oval(SEA, 25, 50, 12, 12).start(50, 25), map, isle.files());
        assertThat(flooded.warnings())
                .extracting(PaintWarning::code)
                .containsOnly(
                        "start-ignored", "start-in-water", "house-in-water", "settler-in-water", "object-in-water");
        assertThat(flooded.warnings())
                .filteredOn(warning -> warning.code().equals("start-in-water"))
                .containsExactly(PaintWarning.at(start, "start-in-water", "The start of player 1 would drown."));
        int chest = map.grid().index(start.x() + 2, start.y());
        assertThat(flooded.map().words(Section.LANDSCAPE)[chest]).isEqualTo(map.words(Section.LANDSCAPE)[chest]);
    }

    @Test
    void aForestLeavesItsHillAndAFelledOneIsAWarning() {
        Painting isle = Drawing.isle().paint(120, 120);
        Painting wooded = repaint(new Drawing(120, 120).oval(FOREST, 50, 27, 8, 8), isle.map(), isle.files());
        assertThat(wooded.heights()).isEqualTo(isle.heights());
        assertThat(trees(wooded)).isGreaterThan(trees(isle) + 30);
        assertThat(wooded.warnings()).isEmpty();
        assertThat(MapWriter.write(
                        MapUpdate.run(wooded.map(), TABLES, new UpdateOptions(false, false, 0, true), step -> {})
                                .map()))
                .isEqualTo(MapWriter.write(wooded.map()));

        Drawing felled = new Drawing(120, 120).box(MEADOW, 12, 56, 28, 72).box(MEADOW, 30, 37, 38, 46);
        assertThat(repaint(felled, isle.map(), isle.files()).warnings())
                .extracting(PaintWarning::code)
                .contains("start-far-from-wood");
    }

    private static long trees(Painting painting) {
        byte[] types = painting.map().bytes(Section.LANDSCAPE_TYPE);
        return IntStream.range(0, types.length)
                .filter(vertex -> types[vertex] == StartReach.TREE)
                .count();
    }

    /** These have patterns that no table knows, and one has no frame. */
    @ParameterizedTest
    @ValueSource(strings = {"syn-edge-47x33.dat", "syn-lakes-old-64x50.dat", "syn-tiny-24x18.dat"})
    void anyMapCanBeRepainted(String name) {
        CulturesMap map = MapPackageParser.parse(SampleMaps.bytes(name)).map();
        byte[] picture = Painting.picture(map, MapFiles.BARE);
        Drawing drawing = Drawing.of(picture).oval(FOREST, 50, 50, 30, 30).oval(SEA, 0, 0, 30, 30);
        Painting painting = repaint(drawing, map, MapFiles.BARE);
        CulturesMap read = MapPackageParser.parse(painting.files().bytes(painting.map(), MapFiles.Form.DAT))
                .map();
        assertThat(reach(map, read, drawing)).isBetween(0, Painting.MARGIN);
        assertThat(trees(painting)).isPositive();
    }

    @Test
    void heightsAloneChangeOnlyHeights() {
        Painting isle = Drawing.isle().paint(60, 60);
        byte[] hill = new Drawing(60, 60).oval(0xF0F0F0, 30, 50, 10, 10).png();
        Painting raised = Painting.onto(new Sketch(new Drawing(1, 1).png(), hill, 0), isle.map(), isle.files(), TABLES);
        assertThat(raised.heights()[30 * 60 + 18] & 0xFF).isEqualTo(240);
        assertThat(raised.map().words(Section.LANDSCAPE)).isEqualTo(isle.map().words(Section.LANDSCAPE));
        assertThat(raised.map().bytes(Section.BRIGHTNESS))
                .isNotEqualTo(isle.map().bytes(Section.BRIGHTNESS));
    }
}

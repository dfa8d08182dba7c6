package org.datkeep.fuzz;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.MapParser;
import org.datkeep.format.cultures.MapWriter;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.VertexInfo;
import org.datkeep.format.cultures.archive.Archive;
import org.datkeep.format.cultures.archive.MapFiles;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.cultures.files.Extraction;
import org.datkeep.format.cultures.paint.Brush;
import org.datkeep.format.cultures.paint.Painting;
import org.datkeep.format.cultures.paint.Sketch;
import org.datkeep.format.cultures.picture.Layer;
import org.datkeep.format.cultures.picture.MapPicture;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.text.Cif;
import org.datkeep.format.cultures.text.MapInfo;
import org.datkeep.format.cultures.update.MapHealth;
import org.datkeep.format.cultures.update.MapUpdate;
import org.datkeep.format.cultures.update.UpdateOptions;
import org.datkeep.format.png.PngEncoder;
import org.datkeep.map.MapReport;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SampleTables;

/** Small maps for the targets, and all that the service does with a map. */
public final class SmallMaps {
    static final byte[] SCRIPT = """
            [logiccontrol]
            mapsize 9 9
            [misc_mapname]
            mapnamestringid 0
            [playerdata]
            player 0 1 1 0
            player 1 2 2 1
            [playermisc]
            nametribe 0 2
            [misc_startpositions]
            startposition 0 3 2
            [StaticObjects]
            sethouse 1 "viking headquarters" 0 0 1 1
            """.getBytes(US_ASCII);

    static final byte[] STRINGS = """
            [control]
            stringidmultiplier 1
            [text]
            stringn 0 "Isle"
            string "Two\\nlines"
            string "Vikings"
            """.getBytes(US_ASCII);

    static final GameTables TABLES = SampleTables.all();
    static final CulturesMap TINY =
            MapParser.parse(SampleMaps.bytes("syn-tiny-24x18.dat")).map();

    private SmallMaps() {}

    /** A piece of the tiny isle with one landscape, brought up to date. */
    static CulturesMap piece(int width, int height) {
        CulturesMap map = new CulturesMap(width, height);
        Stream.of(Section.PATTERN_NAMES, Section.TRANSITION_NAMES, Section.LANDSCAPE_NAMES)
                .forEach(names -> map.setNames(names, TINY.names(names)));
        for (Section section : List.of(Section.PATTERN_A, Section.PATTERN_B)) {
            for (int cell = 0; cell < width * height; cell++) {
                map.words(section)[cell] = TINY.words(section)[(cell / width + 4) * TINY.width() + cell % width + 4];
            }
        }
        map.words(Section.LANDSCAPE)[0] = 0;
        return MapUpdate.run(map, TABLES, UpdateOptions.DEFAULT, step -> {}).map();
    }

    public static byte[] dat(int width, int height) {
        return MapWriter.write(piece(width, height));
    }

    public static byte[] c2m() {
        return Archive.around(dat(3, 2), 3, 2)
                .with(Archive.MAP_CIF, Cif.encode(SCRIPT))
                .with("currentusermap/text/eng/strings.ini", STRINGS)
                .bytes();
    }

    /** The choice picks among layers, tables and options, since all of them for each file would take too long. */
    public static void use(MapPackage file, int choice) {
        assertThat(MapReport.of(file).toString()).doesNotContainPattern("Share=(NaN|-?Infinity)");
        use(file.map(), file.info(), choice % 2 == 0 ? TABLES : GameTables.inferred(), choice / 2);
    }

    static void use(CulturesMap map, MapInfo info, GameTables tables, int choice) {
        Random random = new Random(choice);
        byte[] written = MapWriter.write(map);
        assertThat(Arrays.mismatch(MapWriter.write(MapParser.parse(written).map()), written))
                .isEqualTo(-1);
        for (int y = 0; y < map.grid().microHeight(); y += 1 + random.nextInt(4)) {
            for (int x = 0; x < map.grid().microWidth(); x += 1 + random.nextInt(4)) {
                VertexInfo.at(map, x, y);
            }
        }
        MapHealth health = MapHealth.of(map, tables);
        Layer[] layers = Layer.values();
        int layer = random.nextInt(layers.length + 1);
        assertThat(
                        layer < layers.length
                                ? layers[layer].png(map, info, MapPicture.Size.THUMBNAIL)
                                : health.png(info, MapPicture.Size.THUMBNAIL))
                .isNotEmpty();

        UpdateOptions options =
                new UpdateOptions(random.nextBoolean(), random.nextBoolean(), choice, random.nextBoolean());
        Target.unlessRefused(() -> MapUpdate.run(map, tables, options, step -> {}))
                .ifPresent(updated -> assertThat(MapParser.parse(MapWriter.write(updated.map()))
                                .map()
                                .grid())
                        .isEqualTo(map.grid()));
        if (random.nextInt(4) == 0) {
            assertThat(Painting.picture(map, MapFiles.BARE)).isNotEmpty();
            PngEncoder strokes = new PngEncoder(3, 3);
            strokes.write(
                    random.ints(9, 0, Brush.values().length)
                            .map(brush -> Brush.values()[brush].rgb())
                            .toArray(),
                    3);
            Sketch sketch = new Sketch(strokes.finish(), null, choice);
            Target.unlessRefused(() -> Painting.onto(sketch, map, MapFiles.BARE, tables))
                    .flatMap(painting -> Target.unlessRefused(painting::map))
                    .ifPresent(painted -> assertThat(MapParser.parse(MapWriter.write(painted))
                                    .map()
                                    .grid())
                            .isEqualTo(map.grid()));
        }
        if (random.nextInt(8) == 0) {
            Target.unlessRefused(() -> Extraction.of(map));
        }
    }
}

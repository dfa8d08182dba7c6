package org.datkeep.map.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.datkeep.format.WholeMap;
import org.datkeep.format.cultures.MapWriter;
import org.datkeep.format.cultures.archive.MapFiles;
import org.datkeep.format.cultures.edit.VertexEdit;
import org.datkeep.format.cultures.paint.Brush;
import org.datkeep.format.cultures.paint.PaintWarning;
import org.datkeep.format.cultures.paint.Sketch;
import org.datkeep.map.MapReport;
import org.datkeep.testing.Commands;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SamplePictures;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaintCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeTheInputs() throws IOException {
        Files.write(folder.resolve("isle.png"), SamplePictures.island());
        Files.write(folder.resolve("desert.png"), SamplePictures.patch(Brush.DESERT));
        Files.write(folder.resolve("grey.png"), SamplePictures.grey(77));
        Files.write(folder.resolve("photo.jpg"), SamplePictures.jpeg());
        Files.write(folder.resolve("wide.png"), SamplePictures.startOfOneTooWide());
        Files.write(folder.resolve("tiny.c2m"), SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m"));
    }

    /** A word that starts with a slash names a file in the test's folder. */
    private Commands map(String arguments) {
        return Commands.run(Stream.of(("map " + arguments).split(" ", -1))
                .map(word -> word.startsWith("/") ? folder.resolve(word.substring(1)) : word)
                .toArray());
    }

    private WholeMap load(String name) {
        return WholeMap.load(folder.resolve(name));
    }

    @Test
    void aNewMapIsTheSameInEveryFormAndOnlyABareOneLosesItsScript() throws IOException {
        WholeMap expected =
                WholeMap.paint(new Sketch(SamplePictures.island(), SamplePictures.grey(77), 3), 60, 50, "Grön");
        assertThat(expected.warnings()).isNotEmpty();

        for (String out : List.of("isle", "isle.zip", "isle.c2m", "isle.dat")) {
            Commands result =
                    map("paint /isle.png /" + out + " --heights /grey.png --width 60 --height 50 --seed 3 --name Grön");

            assertThat(result.exitCode()).as(result.err()).isZero();
            assertThat(result.out())
                    .contains("60×50 cells")
                    .contains(expected.warnings().stream()
                            .map(PaintWarning::message)
                            .toList());
            assertThat(MapWriter.write(load(out).terrain())).isEqualTo(MapWriter.write(expected.terrain()));
            assertThat(result.out().contains("no script")).isEqualTo(out.endsWith(".dat"));
            assertThat(load(out).info().name()).isEqualTo(out.endsWith(".dat") ? null : "Grön");
        }
        assertThat(folder.resolve("isle/map.dat")).exists();
        assertThat(Zip.read(Files.readAllBytes(folder.resolve("isle.zip")))).containsKey("gron/map.dat");
    }

    @Test
    void aMapIsRepaintedWithItsOtherFilesAndItsOwnPictureChangesNothing() throws IOException {
        assertThat(map("picture /tiny.c2m /tiny.png").out()).contains("24×18 cells");
        assertThat(map("paint /tiny.png /same --onto /tiny.c2m --width 24").exitCode())
                .isZero();
        assertThat(map("paint /desert.png /dry.c2m --onto /tiny.c2m").exitCode())
                .isZero();

        assertThat(load("same").files().form()).isEqualTo(MapFiles.Form.C2M);
        assertThat(load("same").files().read().terrainHash())
                .isEqualTo(load("tiny.c2m").files().read().terrainHash());
        assertThat(load("dry.c2m").at(24, 16).toString()).contains("desert");
        assertThat(load("dry.c2m").files().bytes(load("tiny.c2m").terrain(), MapFiles.Form.C2M))
                .isEqualTo(load("tiny.c2m").files().bytes(load("tiny.c2m").terrain(), MapFiles.Form.C2M));
    }

    @ParameterizedTest
    @CsvSource({"paint /isle.png /out.c2m --width 30", "picture /tiny.c2m /out.c2m"})
    void nothingIsOverwrittenWithoutForce(String command) throws IOException {
        Path out = Files.writeString(folder.resolve("out.c2m"), "precious");

        assertThat(map(command).exitCode()).isEqualTo(2);
        assertThat(out).hasContent("precious");
        assertThat(map(command + " --force").exitCode()).isZero();
        assertThat(Files.size(out)).isGreaterThan(100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paint /photo.jpg /out                             | 1 | photo.jpg.*PNG
            paint /isle.png /out --heights /photo.jpg         | 1 | photo.jpg.*PNG
            paint /wide.png /out                              | 1 | wide.png.*8,?192
            paint /none.png /out                              | 1 | no such file
            paint /isle.png /out --onto /photo.jpg            | 1 | photo.jpg
            paint /isle.png /out --tables /photo.jpg          | 1 | photo.jpg
            paint /isle.png /out --width 19                   | 2 | 20
            paint /isle.png /out --onto /tiny.c2m --height 60 | 2 | 24×18 cells.*leave out
            paint /isle.png /out --onto /tiny.c2m --name New  | 2 | Leave out --name
            picture /isle.png /out                            | 1 | isle.png
            """)
    void aBadFileOrABadCallIsNamedAndWritesNothing(String command, int exitCode, String pattern) {
        Commands result = map(command);

        assertThat(result.exitCode()).isEqualTo(exitCode);
        assertThat(result.err().lines().findFirst().orElseThrow()).containsPattern(pattern);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "'../Große Łąka!', grosse_laka",
        "Con, con_map",
        "Остров, map_[0-9a-f]+",
        "A very long name that goes on and on and on, a_very_long_name_that_goes_on_and_on_and"
    })
    void aFoldersNameIsPlainWhateverTheMapIsCalled(String name, String pattern) {
        assertThat(MapFiles.folderName(name)).matches(pattern);
    }

    @Test
    void theLibraryAlsoBuildsAMapFromEditsAlone() {
        WholeMap built = WholeMap.blank(30, 30)
                .edit(
                        VertexEdit.cell(10, 10, 12, "meadow 01"),
                        VertexEdit.landscape(20, 20, "fir 01", 3),
                        VertexEdit.fish(40, 10, 20));
        built.update();
        built.put("text/eng/strings.ini", "[text]\nstring \"Built\"\n".getBytes(UTF_8))
                .save(folder.resolve("built"));

        assertThat(load("built").info().name()).isEqualTo("Built");
        assertThat(load("built").at(20, 20).landscapeName()).isEqualTo("fir 01");
        assertThat(MapReport.of(load("built").files().read()).fishSwarms()).isOne();
    }
}

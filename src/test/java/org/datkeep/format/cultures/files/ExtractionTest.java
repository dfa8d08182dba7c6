package org.datkeep.format.cultures.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.MapListener;
import org.datkeep.format.cultures.MapParser;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.archive.MapFiles;
import org.datkeep.format.zip.ZipArchive;
import org.datkeep.format.zip.ZipLimits;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SampleTables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExtractionTest {
    @TempDir
    Path folder;

    @Test
    void givesThePixelsAndTextOfThePythonTool() throws IOException {
        Map<String, byte[]> files = Extraction.of(TinyMap.MAP);
        assertThat(files).hasSize(34);
        for (String name : files.keySet()) {
            if (name.endsWith(".png")) {
                assertThat(samples(files.get(name))).as(name).isEqualTo(samples(TinyMap.original(name)));
            } else {
                assertThat(files.get(name)).as(name).isEqualTo(TinyMap.original(name));
            }
        }
    }

    @Test
    void thePythonToolsFolderPacksToItsMapInTheGamesOrder() throws IOException {
        CulturesMap packed = new TinyMap(folder).pack();
        TinyMap.assertSameContent(packed, TinyMap.MAP);
        assertThat(packed.fish()).isEqualTo(TinyMap.MAP.fish());
        assertThat(packed.walkSectors()).isEqualTo(TinyMap.MAP.walkSectors());
        assertThat(packed.order()).isEqualTo(new CulturesMap(1, 1).order());
    }

    @ParameterizedTest
    @ValueSource(strings = {"syn-edge-47x33.dat", "syn-lakes-old-64x50.dat"})
    void aMapSurvivesTheRoundTrip(String name) throws IOException {
        assertSurvives(MapParser.parse(SampleMaps.bytes(name)).map());
    }

    @Test
    void aMapOfOneCellWithEmptyListsSurvivesTheRoundTrip() throws IOException {
        assertSurvives(new CulturesMap(1, 1));
    }

    @Test
    void everyMapOfTheCorpusSurvivesTheRoundTrip() throws IOException {
        List<String> files = Corpus.table("maps/expected.tsv").stream()
                .map(row -> row.get("file"))
                .filter(file -> file.endsWith(".dat"))
                .toList();
        assertThat(files).hasSizeGreaterThan(15);
        for (String file : files) {
            assertSurvives(MapParser.parse(Corpus.bytes("maps/" + file)).map());
        }
    }

    @Test
    void theLegendExplainsEveryFileAndSaysWhichAreDerived() {
        String legend = new String(Extraction.of(TinyMap.MAP, MapFiles.BARE).get("legend.txt"), UTF_8);

        for (String name : Extraction.of(TinyMap.MAP).keySet()) {
            assertThat(legend).containsPattern("\n" + name + ": .+ \\((not )?derived\\)\n    \\w");
        }
        assertThat(legend)
                .contains("lmhe.png: Height (not derived)", "embr.png: Brightness (derived)", "datkeep map paint");
    }

    @Test
    void aLegendIsNeitherReadNorWrittenOver() throws IOException {
        TinyMap files = new TinyMap(folder).put("legend.txt", "my own notes");
        new PartFolder(folder).addLegend();

        assertThat(folder.resolve("legend.txt")).hasContent("my own notes");
        assertThat(new PartFolder(folder).files()).doesNotContain(folder.resolve("legend.txt"));
        TinyMap.assertSameContent(files.pack(), TinyMap.MAP);
    }

    @Test
    void aNameWithALineBreakIsRefusedRatherThanSplit() {
        CulturesMap map = new CulturesMap(1, 1);
        map.setNames(Section.LANDSCAPE_NAMES, List.of("fir\ntree"));
        assertThatThrownBy(() -> Extraction.of(map))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("eald has a line break");
    }

    private void assertSurvives(CulturesMap map) throws IOException {
        Path file = Files.write(Files.createTempFile(folder, "map", ".zip"), ZipArchive.write(Extraction.of(map)));
        try (ZipArchive zip = ZipArchive.open(file, ZipLimits.DEFAULT)) {
            TinyMap.assertSameContent(
                    Packing.fromZip(zip, SampleTables.all(), 1024, new MapListener() {})
                            .map(),
                    map);
        }
    }

    private static int[] samples(byte[] png) throws IOException {
        Raster raster = ImageIO.read(new ByteArrayInputStream(png)).getRaster();
        return raster.getPixels(0, 0, raster.getWidth(), raster.getHeight(), (int[]) null);
    }
}

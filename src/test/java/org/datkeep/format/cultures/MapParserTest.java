package org.datkeep.format.cultures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.datkeep.format.cultures.archive.MapPackageParser;
import org.datkeep.map.MapType;
import org.datkeep.testing.SampleMaps;
import org.datkeep.upload.Limits;
import org.datkeep.web.Client;
import org.datkeep.web.limit.MemoryBudget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapParserTest {
    private final byte[] tiny = SampleMaps.bytes("syn-tiny-24x18.dat");
    private final CulturesMap map = MapParser.parse(tiny).map();

    @Test
    void readsAMapThatAnotherProgramSaved() {
        assertThat(MapParser.parse(tiny).findings()).isEmpty();
        assertThat(map.grid()).isEqualTo(new Grid(24, 18));
        assertThat(map.continents()).hasSize(7);
        assertThat(map.fish()).hasSize(3);
        assertThat(map.walkSectors()).hasSize(12);
        assertThat(map.landscapeCount()).isEqualTo(132);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 31, 32, 33, 1000, 8192})
    void piecesOfAnySizeInAReusedBufferGiveTheSameMap(int size) {
        List<SectionInfo> heard = new ArrayList<>();
        MapParser parser = new MapParser(24, new MapListener() {
            @Override
            public void section(SectionInfo section) {
                heard.add(section);
            }
        });
        byte[] buffer = new byte[size + 3];
        for (int at = 0; at < tiny.length; at += size) {
            int length = Math.min(size, tiny.length - at);
            System.arraycopy(tiny, at, buffer, 3, length);
            parser.feed(buffer, 3, length);
        }
        assertThat(heard).hasSize(40).isEqualTo(MapParser.parse(tiny).sections());
        assertThat(heard.get(2)).isEqualTo(new SectionInfo("lsiz", "Map size", 64, 8, "ok"));
        assertThat(MapWriter.write(parser.finish().map())).isEqualTo(MapWriter.write(map));
    }

    @Test
    void sectionsMayComeInAnyOrderAndKeepIt() {
        MapFile file = new MapFile(MapWriter.write(map));
        Collections.reverse(file.order);
        assertThat(MapWriter.write(MapParser.parse(file.bytes()).map())).isEqualTo(file.bytes());

        MapPackageParser asStored = new MapPackageParser(
                MapType.maxCellsPerSide(Limits.NONE),
                MapType.listener(new MemoryBudget(Long.MAX_VALUE).lease(Client.SITE), event -> {}));
        asStored.feed(file.bytes());
        assertThat(asStored.finish().map().width()).isEqualTo(map.width());
    }

    @Test
    void aRepeatedSectionIsAFinding() {
        MapFile file = new MapFile(tiny);
        file.order.add(Section.HEIGHT);
        ParsedMap parsed = MapParser.parse(file.bytes());
        assertThat(parsed.findings()).extracting(MapFinding::code).containsExactly("repeated-section");
        assertThat(parsed.map().order()).isEqualTo(map.order());
    }

    @Test
    void optionalSectionsMayBeAbsentAndAreAddedWhereTheGameHasThem() {
        CulturesMap old =
                MapParser.parse(SampleMaps.bytes("syn-lakes-old-64x50.dat")).map();
        assertThat(old.order()).hasSize(38).doesNotContain(Section.ZEROS, Section.VERTEX_COLOUR);
        assertThat(VertexInfo.at(old, 0, 0).vertexcolor()).isNull();
        old.setBytes(Section.VERTEX_COLOUR, new byte[64 * 50]);
        assertThat(old.order()).containsSequence(Section.BRIGHTNESS, Section.VERTEX_COLOUR);
    }

    @Test
    void tooWideSectionsAreRepaired() {
        ParsedMap wide = MapParser.parse(SampleMaps.bytes("syn-tiny-24x18.wide-sections.dat"));
        assertThat(wide.findings()).extracting(MapFinding::section).containsExactly("lmlt", "emm1");
        assertThat(MapWriter.write(wide.map())).isEqualTo(MapWriter.write(map));
    }

    @Test
    void whatOriginalMapsGetWrongIsOnlyAFinding() {
        map.setFish(List.of(new FishSwarm(1, 1, 5, 200)));
        List<Continent> continents = new ArrayList<>(map.continents());
        continents.set(0, new Continent(Continent.VOID, 0, 0, -13));
        continents.set(1, new Continent(Continent.LAND, -1, -1, 9));
        map.setContinents(continents);
        assertThat(MapParser.parse(MapWriter.write(map)).findings())
                .extracting(MapFinding::code)
                .containsExactly("fish-continent", "continent-anchor");
    }

    @Test
    void leftoverSlotsAreNotReadButAreKeptUntilTheListIsReplaced() {
        MapFile file = new MapFile(MapWriter.write(map));
        file.edit(Section.FISH).putInt(6000, 0);
        CulturesMap withLeftovers = MapParser.parse(file.bytes()).map();
        assertThat(withLeftovers.fish()).isEmpty();
        assertThat(MapWriter.write(withLeftovers)).isEqualTo(file.bytes());
        withLeftovers.setFish(List.of());
        assertThat(new MapFile(MapWriter.write(withLeftovers)).bodies.get(Section.FISH))
                .containsOnly(0);
    }

    @Test
    void aNewMapKeepsWhatWasPutInIt() {
        CulturesMap built = new CulturesMap(24, 18);
        built.setNames(Section.LANDSCAPE_NAMES, List.of("schräg €"));
        built.setContinents(map.continents());
        built.setWalkSectors(map.walkSectors());
        built.setFish(map.fish());
        CulturesMap read = MapParser.parse(MapWriter.write(built)).map();
        assertThat(read.order()).hasSize(40).endsWith(Section.LANDSCAPE, Section.GROUP_END, Section.FILE_END);
        assertThat(read.names(Section.LANDSCAPE_NAMES)).containsExactly("schräg €");
        assertThat(read.continents()).isEqualTo(map.continents());
        assertThat(read.walkSectors()).isEqualTo(map.walkSectors());
        assertThat(read.fish()).isEqualTo(map.fish());
    }

    @Test
    void editingACopyLeavesTheOriginal() {
        map.copy().bytes(Section.HEIGHT)[0]++;
        map.copy().words(Section.LANDSCAPE)[0]++;
        assertThat(MapWriter.write(map))
                .isEqualTo(MapWriter.write(MapParser.parse(tiny).map()));
    }

    @Test
    void aNameThatTheCodePageLacksIsNotWrittenAsQuestionMarks() {
        map.setNames(Section.PATTERN_NAMES, List.of("łąka"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MapWriter.write(map))
                .withMessageContaining("łąka");
    }
}

package org.datkeep.format.cultures.update;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SampleTables;
import org.junit.jupiter.api.Test;

class MapUpdateTest {
    private static final List<String> SAMPLES =
            List.of("syn-tiny-24x18.dat", "syn-edge-47x33.dat", "syn-lakes-old-64x50.dat", "syn-isles-120x100.c2m");

    @Test
    void wipedSectionsComeBackAsAnotherProgramDerivedThem() {
        for (String name : SAMPLES) {
            CulturesMap wiped = Maps.sample(name);
            for (Section section : wiped.order()) {
                if (section.role() == Section.Role.SECONDARY && section.shape().elementBytes() == 1) {
                    Arrays.fill(wiped.bytes(section), (byte) 0);
                }
            }
            Arrays.fill(wiped.words(Section.ATTACH_OFFSET), (char) 0);
            CulturesMap before = wiped.copy();
            List<String> steps = new ArrayList<>();
            Updated updated = MapUpdate.run(wiped, SampleTables.all(), UpdateOptions.DEFAULT, steps::add);

            Maps.assertSameFile(updated.map(), Maps.sample(name));
            Maps.assertSameFile(wiped, before);
            assertThat(updated.report().sections())
                    .extracting(SectionOutcome::quality)
                    .containsOnly("exact");
            assertThat(Maps.outcome(updated, "lmlt").changed()).isEqualTo(wiped.landscapeCount());
            assertThat(steps).startsWith("Ground types").doesNotHaveDuplicates();
        }
    }

    @Test
    void wipedTransitionsComeBackAsAnotherProgramLaidThem() {
        for (String name : SAMPLES) {
            CulturesMap wiped = Maps.sample(name);
            NameLists.TRANSITION_LAYERS.forEach(layer -> Arrays.fill(wiped.bytes(layer), (byte) -1));
            wiped.setNames(Section.TRANSITION_NAMES, List.of());
            Maps.assertSameFile(
                    Maps.update(wiped, SampleTables.all(), Maps.TRANSITIONS).map(), Maps.sample(name));
        }
    }

    @Test
    void theSeedChoosesBetweenTheFirstTwoTextures() {
        String more =
                "\n[transition]\nname \"second\"\npointtype \"meadow\"\n[transition]\nname \"third\"\npointtype \"meadow\"\n";
        String table = new String(SampleMaps.bytes("tables/transitions.ini"), Text.WINDOWS_1252) + more;
        GameTables tables = SampleTables.all().with("transitions.ini", table.getBytes(Text.WINDOWS_1252));
        CulturesMap map = Maps.sample("syn-isles-120x100.c2m");
        CulturesMap first = Maps.update(map, tables, Maps.TRANSITIONS).map();

        assertThat(first.names(Section.TRANSITION_NAMES)).contains("second").doesNotContain("third");
        Maps.assertSameFile(Maps.update(map, tables, Maps.TRANSITIONS).map(), first);
        assertThat(Maps.update(map, tables, new UpdateOptions(false, true, 7, false))
                        .map()
                        .bytes(Section.UPPER_A))
                .isNotEqualTo(first.bytes(Section.UPPER_A));
    }

    @Test
    void transitionsOfUnknownPatternsNeedBothTables() {
        CulturesMap map = Maps.sample("syn-tiny-24x18.dat");
        for (String only : List.of("pattern.ini", "transitions.ini")) {
            assertThatThrownBy(() -> Maps.update(map, SampleTables.of(only), Maps.TRANSITIONS))
                    .isInstanceOf(FormatException.class)
                    .hasMessageContaining("supply the game's pattern.cif and transitions.cif");
        }
    }

    @Test
    void compactingMergesSortsAndDropsNames() {
        CulturesMap map = Maps.meadow();
        Maps.place(map, "unused", 1, 1, 1);
        Maps.place(map, "b", 1, 1, 1);
        Maps.place(map, "", 2, 1, 1);
        Maps.place(map, "Z", 3, 1, 1);
        Maps.place(map, "b", 4, 1, 1);
        CulturesMap compact =
                Maps.update(map, GameTables.inferred(), Maps.COMPACT).map();
        assertThat(compact.names(Section.LANDSCAPE_NAMES)).containsExactly("Z", "b");
        assertThat(Arrays.copyOfRange(compact.words(Section.LANDSCAPE), 81, 85))
                .containsExactly((char) 1, CulturesMap.NO_LANDSCAPE, (char) 0, (char) 1);
    }

    @Test
    void aMapOfUnknownNamesIsItsOwnTable() {
        for (String name : SAMPLES) {
            Updated updated = Maps.update(Maps.sample(name), GameTables.inferred(), UpdateOptions.DEFAULT);
            Maps.assertSameFile(updated.map(), Maps.sample(name));
            Maps.assertSameFile(
                    Maps.update(Maps.sample(name), GameTables.inferred(), Maps.RECOMPUTE)
                            .map(),
                    Maps.sample(name));
            assertThat(updated.report().unknownLandscapes())
                    .isNotEmpty()
                    .allMatch(landscape -> landscape.contains("syn"));
            assertThat(Maps.outcome(updated, "lmpa").quality()).isEqualTo("approximate");
            assertThat(Maps.outcome(updated, "lmwb").quality()).isEqualTo("kept");
        }
    }

    @Test
    void anUnknownPatternThatTheMapDoesNotExplainIsRefused() {
        CulturesMap map = new CulturesMap(10, 10);
        map.setNames(Section.PATTERN_NAMES, List.of("medow 01"));
        assertThatThrownBy(() -> Maps.update(map, GameTables.inferred(), UpdateOptions.DEFAULT))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("\"medow 01\" is in no table");
    }
}

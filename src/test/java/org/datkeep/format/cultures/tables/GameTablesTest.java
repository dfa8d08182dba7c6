package org.datkeep.format.cultures.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.archive.Archive;
import org.datkeep.format.cultures.text.Cif;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SampleTables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTablesTest {
    private static final String ROCK = "[GfxLandscape]\nEditName \"Fels groß\"\nLogicType 3\n";

    @Test
    void aSuppliedTableIsLaidOverACopyOfTheInferredOnes() {
        GameTables tables = with("[GfxPattern]\nEditName \"black\"\nLogicType 5\n");
        assertThat(tables.pattern("black")).contains(new PatternRow(5, List.of(), true));
        assertThat(tables.pattern("meadow 01")).contains(new PatternRow(2, List.of("meadow"), false));
        assertThat(GameTables.inferred().pattern("black")).contains(new PatternRow(6, List.of(), false));
        assertThat(tables.describe())
                .isEqualTo(
                        "Patterns: the game's own. Landscapes: inferred from original maps. Transitions: inferred from original maps.");
    }

    @Test
    void aTableReadsTheSameHoweverItWasSaved() {
        String table = ROCK + "LogicWalkBlockArea 1 -1 0 3";
        for (byte[] file : List.of(
                Cif.encode(table.getBytes(Text.WINDOWS_1252)),
                table.replace("\n", " // note\r\n\r\n\t").getBytes(Text.WINDOWS_1252),
                ("\uFEFF" + table.replace("Logic", "LOGIC")).getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + table).getBytes(StandardCharsets.UTF_16LE))) {
            assertThat(GameTables.inferred().with("any.txt", file).landscape("Fels groß"))
                    .contains(new LandscapeRow(3, List.of(new Strip(1, -1, 0, 3)), List.of(), List.of(), true));
        }
    }

    @Test
    void aBadTableIsRefusedWithItsNameAndLine() {
        Map.of(
                        ROCK + "LogicWalkBlockArea 1 0 0",
                        "mine.ini, line 4: LogicWalkBlockArea takes four numbers",
                        ROCK + "LogicBuildBlockArea 1 0 0 999999999",
                        "mine.ini, line 4: the length must be a whole number from 0 to 64",
                        ROCK + "LogicAdditionalAttachPointArea 0 x 1",
                        "mine.ini, line 4: dy must be",
                        ROCK + "LogicWalkBlockArea 1 0 0 1\n".repeat(513),
                        "mine.ini, line 516: a landscape has at most 512",
                        ROCK.repeat(10_001),
                        "mine.ini, line 30001: a table has at most 10,000 records",
                        "[GfxPattern]\nEditName \"a\"\nLogicType 11",
                        "mine.ini, line 3: LogicType must be a whole number from 0 to 10",
                        "[GfxPattern]\nEditName two words\nLogicType 1",
                        "mine.ini, line 2: EditName takes one name",
                        "\n[GfxPattern]\nLogicType 1",
                        "mine.ini, line 2: the record has no EditName",
                        "[logiccontrol]\nversion 1",
                        "mine.ini is none of the game's three tables",
                        "",
                        "mine.ini is none of the game's three tables")
                .forEach((table, message) -> assertThatThrownBy(() -> with(table))
                        .isInstanceOf(FormatException.class)
                        .hasMessageStartingWith(message));
    }

    @Test
    void theGamesLibraryGivesAllThreeTables(@TempDir Path folder) throws IOException {
        Archive archive = Archive.around(new byte[100_000], 1, 1)
                .with("Data/Engine2d/Inis/Patterns/Pattern.cif", cif("pattern.ini"))
                .with("data/engine2d/inis/patterntransitions/transitions.cif", cif("transitions.ini"));
        Path library = Files.write(folder.resolve("data0001.lib"), archive.bytes());
        assertThatThrownBy(() -> GameTables.fromLibrary(library))
                .hasMessageStartingWith("data0001.lib does not hold data/engine2d/inis/landscapes/landscapes.cif");

        Files.write(
                library,
                archive.with("data/engine2d/inis/landscapes/landscapes.cif", cif("landscapes.ini"))
                        .bytes());
        GameTables tables = GameTables.fromLibrary(library);
        assertThat(tables.describe())
                .isEqualTo("Patterns: the game's own. Landscapes: the game's own. Transitions: the game's own.");
        assertThat(tables.landscape("rock syn big"))
                .isPresent()
                .isEqualTo(SampleTables.all().landscape("rock syn big"));

        Files.writeString(library, "This is no archive, but only some text.");
        assertThatThrownBy(() -> GameTables.fromLibrary(library))
                .hasMessage("data0001.lib: This is not a .lib archive of the game.");
    }

    private static byte[] cif(String name) {
        return Cif.encode(SampleMaps.bytes("tables/" + name));
    }

    private static GameTables with(String table) {
        return GameTables.inferred().with("mine.ini", table.getBytes(Text.WINDOWS_1252));
    }
}

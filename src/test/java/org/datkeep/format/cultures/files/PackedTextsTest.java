package org.datkeep.format.cultures.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PackedTextsTest {
    private static final List<String> SHEETS = List.of("lsiz.csv", "laco.csv", "lafm.csv", "lasw.csv");

    private TinyMap files;

    @BeforeEach
    void extract(@TempDir Path folder) throws IOException {
        files = new TinyMap(folder);
    }

    static Stream<UnaryOperator<String>> spreadsheets() {
        return Stream.of(
                text -> text.replace("\n", "\r\n") + "\r\n",
                text -> text.replace("\n", "\r"),
                text -> text.replace(',', '\t'),
                text -> text.replace(',', ';'),
                text -> text.replaceAll("[\\d|]+;[\\d|;]+", "\"$0\"").replace(',', ';'),
                text -> text.replaceAll("[^,\n]+", "\"$0\""),
                text -> text.replace(",", ", "),
                text -> text.replaceAll("(?m)^", ","),
                text -> text.replace("\n", ",,\n") + ",,\n,,,\n\n",
                text -> text.replace("\n", ";;;\n"),
                text -> "sep=;\n" + text.replace(',', ';'));
    }

    @ParameterizedTest
    @MethodSource("spreadsheets")
    void takesWhatSpreadsheetsSave(UnaryOperator<String> save) throws IOException {
        for (String name : SHEETS) {
            files.put(name, save.apply(TinyMap.text(name)));
        }
        TinyMap.assertSameContent(files.pack(), TinyMap.MAP);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void takesEachEncoding(Charset charset, boolean marked) throws IOException {
        String mark = marked ? "\uFEFF" : "";
        for (String name : SHEETS) {
            files.put(name, (mark + TinyMap.text(name)).getBytes(charset));
        }
        List<String> names = new ArrayList<>(TinyMap.MAP.names(Section.LANDSCAPE_NAMES));
        names.add("Mauer schräg");
        files.put("eald.txt", (mark + String.join("\r\n", names) + "\r\n\r\n").getBytes(charset));
        CulturesMap expected = TinyMap.MAP.copy();
        expected.setNames(Section.LANDSCAPE_NAMES, names);
        TinyMap.assertSameContent(files.pack(), expected);
    }

    @Test
    void aHeaderZeroDecimalsAndASwarmWithoutFishDoNoHarm() throws IOException {
        assertThat(files.put("lafm.csv", "X;Y;Fish\n9;6;19,00\n6E+00;8;0")
                        .pack()
                        .fish())
                .containsExactly(TinyMap.MAP.fish().get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            lsiz.csv ! 24                 ! It must hold two numbers
            lsiz.csv ! 24/0               ! Line 2 has "0" for a side
            lsiz.csv ! 24/70000           ! The map is 24×70000 cells, and the limit is 1024
            lafm.csv ! 9,6,19/48,6,1      ! Line 2 has "48" for x, which must be a whole number from 0 to 47.
            lafm.csv ! 9,6,19//9,6,1      ! Line 3 has a swarm in the same place as line 1.
            lafm.csv ! 9,6,1.5            ! Line 1 has "1.5" for the fish
            lafm.csv ! 9;6;1.000          ! Line 1 has "1.000" for the fish
            lafm.csv ! 9,6                ! Line 1 must have the form x,y,fish.
            lafm.csv ! y,x,fish/9,6,1     ! Line 1 has "y" for x
            laco.csv ! /                  ! It is empty
            laco.csv ! 1,18,4,833         ! Line 1 stands for no continent
            laco.csv ! 0,0,0,0/3,1,1,1    ! Line 2 has "3" for the type
            laco.csv ! 0,0,0,0/1,-1,1,1   ! Line 2 must have -1 for both
            lasw.csv ! water              ! Line 1 is out of place: a map of this size has the line "land", 6 sectors
            lasw.csv ! land/water         ! Line 2 is out of place
            lasw.csv ! land               ! It ends too early
            lasw.csv ! land/0|0|0,0       ! Line 2 must have 4 connections
            lasw.csv ! land/0|0|0|0,8|0|0|0|0|0|0|0,1;1  ! Line 2 has "8" for a vehicle size
            lasw.csv ! land/0|0|0|0,0|1|0|0|0|0|0|0,1;1  ! Line 2 must have the same second
            lasw.csv ! land/0|0|0|0,1|0|0|0|0|0|0|0,     ! Line 2 has vehicle sizes but no points.
            lasw.csv ! land/0|0|0|0,0|0|0|0|0|0|0|0,1;36 ! Line 2 has "36" for y
            lasw.csv ! land/0|0|0|0,0|0|0|0|0|0|0|0,1    ! Line 2 must have its points as x;y
            lasw.csv ! land/0|0|0|0,0|0|0|0|0|0|0|0,1;1|2;2|3;3|4;4 ! Line 2 has more than 3 points.
            eald.txt ! fir//oak           ! Line 2 is empty.
            eald.txt ! fir/дуб            ! Line 2 has the character "д" (U+0434)
            """)
    void namesTheFileAndLineAtFault(String name, String lines, String message) throws IOException {
        assertThat(files.put(name, lines.replace('/', '\n')).refusal()).hasMessageStartingWith(name + ": " + message);
    }

    @Test
    void spaceAroundANameGoesAndANoBreakSpaceIsASpace() throws IOException {
        files.put("eald.txt", TinyMap.text("eald.txt").replace(' ', '\u00A0').replace("\n", " \t\n "));
        TinyMap.assertSameContent(files.pack(), TinyMap.MAP);
    }

    @Test
    void refusesMoreThanAMapCanHold() throws IOException {
        assertThat(files.put("lasw.csv", TinyMap.text("lasw.csv") + "\nland").refusal())
                .hasMessageStartingWith("lasw.csv: Line 15 is out of place");
        files.put("lasw.csv", TinyMap.text("lasw.csv"));
        assertThat(files.put("lafm.csv", "1,1,1\n".repeat(501)).refusal())
                .hasMessage("lafm.csv: Line 501 is one too many: there is room for 500.");
        assertThat(files.put("lafm.csv", "1,1,1\n".repeat(9000)).refusal())
                .hasMessage("lafm.csv: Line 501 is one too many: there is room for 500.");
        assertThat(files.put("eald.txt", "x".repeat(256)).refusal())
                .hasMessage("eald.txt: Line 1 is longer than 255 characters.");
        assertThat(files.put("eald.txt", "x\n".repeat(65_536)).refusal())
                .hasMessage("eald.txt: It has more names than a map can hold.");
        assertThat(files.put("eald.txt", new byte[5 << 20]).refusal())
                .hasMessage("eald.txt: This file may be at most 4 MiB.");
    }
}

package org.datkeep.format.cultures.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import org.datkeep.format.binary.FormatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class IniTest {
    @Test
    void keepsRepeatedRecordsAndKeysWithTheirLines() {
        Ini ini = Ini.parse(
                "stray 1\n[AIData]\n<CULTURES_CIF_BEGIN>\n\tKey  1 \"a // b\" // note\n\n[aidata] // again\n// key 9\nkey -2 \"\"");
        assertThat(ini.records("AIDATA")).extracting(IniRecord::line).containsExactly(2, 6);
        assertThat(ini.entries("aidata", "KEY"))
                .containsExactly(
                        new IniEntry("key", List.of("1", "a // b"), 4), new IniEntry("key", List.of("-2", ""), 8));
    }

    @Test
    void replacesKnownMacrosOutsideQuotes() {
        assertThat(values(
                        "player #Player_Type_AI #TRIBE_TYPE_HUMAN_saracen #PLAYER_COLOR_ID_BLACK #other \"#PLAYER_TYPE_AI\"",
                        "player"))
                .containsExactly("2", "4", "9", "#OTHER", "#PLAYER_TYPE_AI");
    }

    @Test
    void separatesANumberGluedToMapguid() {
        assertThat(values("mapguid17 3", "mapguid")).containsExactly("17", "3");
    }

    @Test
    void endsAnOpenQuoteWithItsLine() {
        assertThat(values("a \"no end\nb 1", "a")).containsExactly("no end");
    }

    @Test
    void aNumberThatIsTooLargeIsNoNumber() {
        assertThat(Ini.parse("[a]\nb 99999999999").number("a", "b")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "ger,windows-1252,false,Grüne Insel",
        "pol,windows-1250,false,Łódź",
        "cze,windows-1250,false,Řeč",
        "rus,windows-1251,false,Долина королей",
        "pol,UTF-8,false,Łódź",
        "pol,UTF-8,true,Łódź",
        "ger,UTF-16LE,true,Grüße",
        "ger,UTF-16BE,true,Grüße",
        "ita,windows-1252,false,Roma è mia"
    })
    void readsEachEncoding(String language, String encoding, boolean marked, String word) {
        byte[] file =
                ((marked ? "\uFEFF" : "") + "[text]\r\nstring \"" + word + "\"").getBytes(Charset.forName(encoding));
        assertThat(Ini.read(file, TextFiles.codePageOf(language))
                        .entries("text", "string")
                        .get(0)
                        .values())
                .containsExactly(word);
    }

    @ParameterizedTest
    @MethodSource("org.datkeep.testing.Translations#inFolders")
    void readsALanguageInItsOwnFolderAndInOthers(String language, byte[] table, String name) {
        assertThat(Ini.read(table, TextFiles.codePageOf(language))
                        .entries("text", "string")
                        .get(0)
                        .values())
                .containsExactly(name);
    }

    @Test
    void findsUtf8AfterALongStretchOfAscii() {
        byte[] file = ("[a]\n" + "// note\n".repeat(5000) + "b Tür").getBytes(Charset.forName("UTF-8"));

        assertThat(Ini.read(file, TextFiles.codePageOf("ger"))
                        .entries("a", "b")
                        .get(0)
                        .values())
                .containsExactly("Tür");
    }

    @Test
    void refusesAFloodOfWords() {
        assertThatThrownBy(() -> Ini.parse("[a]\n" + "b ".repeat(500_000)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("500,000 words");
    }

    private static List<String> values(String line, String key) {
        return Ini.parse("[a]\n" + line).entries("a", key).get(0).values();
    }
}

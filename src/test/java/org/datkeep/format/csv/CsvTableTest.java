package org.datkeep.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTableTest {
    private static final CsvColumn FILE = CsvColumn.required("file", "file name");
    private static final CsvColumn PLAYER = CsvColumn.optional("player", "name");

    private static CsvTable table(byte[] bytes) {
        return CsvTable.read(bytes, Text.charsetOf(bytes, Text.WINDOWS_1252), List.of(FILE, PLAYER), 3);
    }

    private static List<String> rows(byte[] bytes) {
        return table(bytes).rows().stream()
                .map(row -> row.line() + ":" + row.get(FILE) + "=" + row.get(PLAYER))
                .toList();
    }

    private static List<String> rows(String text) {
        return rows(text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void everyEncodingGivesTheSameText(String encoding, boolean marked) {
        String text = (marked ? "\uFEFF" : "") + "file,player\r\na,Jörg€\r\n";

        assertThat(rows(text.getBytes(Charset.forName(encoding)))).containsExactly("2:a=Jörg€");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file,player\na,B",
                "file;player\r\na;B\r\n;\r\n",
                "file\tplayer\ra\tB\r",
                "\"file\"|\"player\"\n\"a\"|\"B\"\n",
                " PLAYER , File_Name (zip) \n \"B\" ,\u00A0a ,,\n\n",
                "name,file,player\nx,a,B\nname,file,player\n"
            })
    void separatorsLineEndsAndHeadingsMayVary(String text) {
        assertThat(rows(text)).containsExactly("2:a=B");
    }

    @Test
    void linesAreCountedThroughTitlesEmptyRowsAndQuotedBreaks() {
        assertThat(rows("sep=;\nOur runs, all of them;\nfile\n\nfile;player\n\"a;\n1\";\"B \"\"x\"\"\"\n;\nc\n"))
                .containsExactly("6:a;\n1=B \"x\"", "9:c=");
    }

    @Test
    void otherColumnsAreNamedAndAMissingOneIsEmpty() {
        byte[] bytes = "Time,file,\n1,a,\n".getBytes(UTF_8);

        assertThat(rows(bytes)).containsExactly("2:a=");
        assertThat(table(bytes).ignoredHeadings()).containsExactly("Time");
    }

    @Test
    void aFaultNamesItsLineAndCause() {
        Map.of(
                        "", "no header row",
                        "a,B\n", "no header row",
                        "\nplayer\nB\n", "Line 2 is the header, and has no column \"file\"",
                        "file,File\n", "more than one column \"file\"",
                        "file,player\na,B\nc,\"D\ne,F\n", "Line 3 opens a quotation mark",
                        "file,player\na,B\n\"c\"x,D\n", "Line 3 has a quotation mark out of place",
                        "file,player\na,Smith, J\n", "Line 2 has more cells",
                        "file\na\nb\nc\nd\n", "at most 3 rows",
                        "PK\3\4", "Save the sheet as CSV",
                        "file\0\0", "not text")
                .forEach((text, message) -> assertThatThrownBy(() -> rows(text))
                        .as(text)
                        .isInstanceOf(FormatException.class)
                        .hasMessageContaining(message));
    }
}

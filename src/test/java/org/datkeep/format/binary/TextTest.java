package org.datkeep.format.binary;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource({"windows-1252, Roma è mia", "UTF-8, Roma è mia", "windows-1252, René", "UTF-16, René", "UTF-8, ''"})
    void readsAShortWesternText(String charset, String text) {
        assertThat(Text.decode(text.getBytes(Charset.forName(charset)), Text.WINDOWS_1252))
                .isEqualTo(text);
    }

    @Test
    void aByteOrderMarkDecidesDespiteAStrayByteAndIsDropped() {
        byte[] table = "ï»¿GrÃ¼ne Brücke".getBytes(Text.WINDOWS_1252);

        assertThat(Text.decode(table, Text.WINDOWS_1252)).isEqualTo("Grüne Br\uFFFDcke");
    }
}

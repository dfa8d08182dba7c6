package org.datkeep.format.binary;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void anAccentInTheLastByteDoesNotPassForUtf8() {
        byte[] sheet = "file,player\r\nbest.dat,René".getBytes(Text.WINDOWS_1252);

        assertThat(Text.charsetOf(sheet, Text.WINDOWS_1252)).isEqualTo(Text.WINDOWS_1252);
    }

    @Test
    void aByteOrderMarkDecidesDespiteAStrayByte() {
        byte[] table = "ï»¿[text]\nstring \"Brücke\"\n".getBytes(Text.WINDOWS_1252);

        assertThat(Text.charsetOf(table, Text.WINDOWS_1252)).isEqualTo(StandardCharsets.UTF_8);
    }
}

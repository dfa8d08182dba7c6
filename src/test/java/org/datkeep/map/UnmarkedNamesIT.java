package org.datkeep.map;

import static org.assertj.core.api.Assertions.assertThat;

import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The names of a map's files are part of its content, whichever code page the detector takes them for. */
class UnmarkedNamesIT extends ServiceTest {
    private static Zip withMap(Zip zip, String folder, String file) {
        return zip.add(folder + "/map.dat", SampleMaps.bytes("syn-tiny-24x18.dat"))
                .add(folder + "/" + file, new byte[] {1});
    }

    private static String hash(Zip zip, String charset, String field) {
        return upload(zip.unmarked(charset)).post("/api/v1/inspect").path(field);
    }

    /** The hashes are those that version 0.1.0 stored. */
    @ParameterizedTest
    @CsvSource({
        "IBM850, Ærø, Søren.wav, 4d81b4dae54c250f9e1c5e32f698ec6aa41a27cc5b5d9a430124de143f4c820d",
        "UTF-8, Grün, Brücke.wav, 6976604eb744de2155a47d3da8c085387fdd503f4d86ed7b5aa2ba1cb078577a",
        "IBM866, Зелёный остров, описание.txt, 9e97facc617cd8c3c6e636982a0a10cf4818cf10057fe44815161e145c7e11ad",
        "IBM866, Мои заезды, Лучший заезд.txt, 2dab884bd0aed1cfd934beb302c247f568526a488a00e53632839c562299de35"
    })
    void aMapKeepsItsHashAloneAndAmongOthers(String charset, String folder, String file, String stored) {
        Zip alone = withMap(new Zip(), folder, file);
        Zip many = withMap(withMap(new Zip(), folder + "/" + folder, file), "other", "a.wav");

        assertThat(hash(alone, charset, "contentHash")).isEqualTo(stored);
        assertThat(hash(many, charset, "items[0].result.contentHash")).isEqualTo(stored);
    }

    @Test
    void mapsThatDifferOnlyInTheLettersOfANameAreNotDuplicates() {
        assertThat(hash(withMap(new Zip(), "isle", "лес.wav"), "IBM866", "contentHash"))
                .isNotEqualTo(hash(withMap(new Zip(), "isle", "дом.wav"), "IBM866", "contentHash"));
    }
}

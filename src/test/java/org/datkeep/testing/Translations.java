package org.datkeep.testing;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** A map's name and description in each of the game's code pages. The detector misreads some texts that are shorter. */
public final class Translations {
    private Translations() {}

    /** A language folder, a strings.ini in it and the map's name. The first folder of each is the language's own. */
    public static Stream<Arguments> inFolders() {
        return Stream.of(
                        filed("ger pol", "windows-1252", "Grüne Insel", "Die Wikinger müssen über das große Meer."),
                        filed("ita ger", "windows-1252", "Roma è mia", "La città è in pericolo."),
                        filed("pol cze", "windows-1250", "Wyspa Łąk", "Wikingowie muszą przepłynąć wielkie morze."),
                        filed(
                                "cze pol",
                                "windows-1250",
                                "Říční ostrov",
                                "Vikingové musí přeplout velké moře. Postavte vesnici a najděte spojence."),
                        filed(
                                "rus ger pol",
                                "windows-1251",
                                "Зелёный остров",
                                "Викинги должны переплыть большое море, чтобы освободить своих братьев. Постройте деревню и найдите союзников."),
                        filed("l10 ger pol rus", "GBK", "绿色小岛", "维京人必须渡过大海，去解救他们的兄弟。保护村庄，建造一座新的神庙！"),
                        filed("rus ger l10", "UTF-8", "Остров", "Море"))
                .flatMap(cases -> cases);
    }

    private static Stream<Arguments> filed(String folders, String charset, String name, String description) {
        byte[] table = "[text]\r\nstring \"%s\"\r\nstring \"%s\"\r\n"
                .formatted(name, description)
                .getBytes(Charset.forName(charset));
        return Arrays.stream(folders.split(" ")).map(folder -> Arguments.of(folder, table, name));
    }
}

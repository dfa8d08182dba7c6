package org.datkeep.format.cultures.files;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.archive.MapFiles;

/** Takes a map apart into the files that the Python tool Cultures2-dat-format uses. */
public final class Extraction {
    private Extraction() {}

    /**
     * The files by name, in the game's order of sections.
     *
     * @throws FormatException if a name in the map has a line break
     */
    public static Map<String, byte[]> of(CulturesMap map) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Section section : Parts.SECTIONS) {
            if (map.has(section)) {
                files.put(Parts.fileName(section), file(map, section));
            }
        }
        return files;
    }

    /** With the legend and the map's other files. */
    public static Map<String, byte[]> of(CulturesMap map, MapFiles others) {
        Map<String, byte[]> files = of(map);
        files.put(Legend.FILE_NAME, Legend.bytes());
        files.putAll(others.carried());
        return files;
    }

    private static byte[] file(CulturesMap map, Section section) {
        if (section.shape().isArray()) {
            return ArrayPicture.write(map, section);
        }
        List<String> lines = switch (section) {
            case SIZE -> SizeFile.write(map.grid());
            case CONTINENTS -> ContinentFile.write(map.continents());
            case WALK_SECTORS -> WalkSectorFile.write(map.walkSectors());
            case FISH -> FishFile.write(map.fish());
            default -> NameFile.write(map, section);
        };
        return String.join("\n", lines).getBytes(StandardCharsets.UTF_8);
    }
}

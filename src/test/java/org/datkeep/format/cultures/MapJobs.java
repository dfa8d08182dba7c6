package org.datkeep.format.cultures;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.datkeep.format.cultures.picture.MapPicture;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.text.MapInfo;
import org.datkeep.format.cultures.update.MapUpdate;
import org.datkeep.format.cultures.update.UpdateOptions;

/** The work on a map.dat that the {@code baseline} benchmark times. It may call only what the earlier commit has too. */
public final class MapJobs implements Function<byte[], Map<String, Runnable>> {
    @Override
    public Map<String, Runnable> apply(byte[] file) {
        CulturesMap map = MapParser.parse(file).map();
        if (!Arrays.equals(MapWriter.write(map), file)) {
            throw new IllegalStateException("A map was not written as it was read.");
        }
        List<Body> bodies = encode(map);
        return Map.of(
                "decode",
                () -> bodies.forEach(body -> RunLengthDecoder.decode(body, (int) RunLengthDecoder.declaredBytes(body))),
                "encode",
                () -> encode(map),
                "load",
                () -> MapParser.parse(file),
                "save",
                () -> MapWriter.write(map),
                "update",
                () -> MapUpdate.run(map, GameTables.inferred(), UpdateOptions.DEFAULT, step -> {}),
                "picture",
                () -> MapPicture.png(map, MapInfo.NONE, MapPicture.Size.PAGE));
    }

    private static List<Body> encode(CulturesMap map) {
        var encoder = new RunLengthEncoder(2 * Section.Shape.MICRO_WORDS.elements(map.grid()));
        return map.order().stream()
                .filter(section -> section.shape().isArray())
                .map(section -> {
                    byte[] stored = section.shape().elementBytes() == 1
                            ? encoder.encode(map.bytes(section))
                            : encoder.encode(map.words(section));
                    return Body.of(section, stored, 0, stored.length, 0);
                })
                .toList();
    }
}

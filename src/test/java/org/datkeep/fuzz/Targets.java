package org.datkeep.fuzz;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.datkeep.format.cultures.MapTarget;
import org.datkeep.run.importing.CsvTarget;
import org.datkeep.run.telemetry.ReplayTarget;

/** Every parser of outside bytes. A target that needs a package's own classes lives in that package. */
final class Targets {
    private static final Map<String, Supplier<Target<?>>> ALL = new TreeMap<>(Map.ofEntries(
            Map.entry("archive", ArchiveTarget::new),
            Map.entry("card", CardTarget::new),
            Map.entry("csv", CsvTarget::new),
            Map.entry("detector", DetectorTarget::new),
            Map.entry("folder", FolderTarget::new),
            Map.entry("level", LevelTarget::new),
            Map.entry("map", MapTarget::new),
            Map.entry("png", PngTarget::new),
            Map.entry("replay", ReplayTarget::new),
            Map.entry("save", SaveTarget::new),
            Map.entry("slot", SlotTarget::new),
            Map.entry("tables", TablesTarget::new),
            Map.entry("terrain", TerrainTarget::new),
            Map.entry("texts", TextsTarget::new),
            Map.entry("zip", ZipTarget::new)));

    private Targets() {}

    static List<String> names() {
        return List.copyOf(ALL.keySet());
    }

    static Target<?> named(String name) {
        if (!ALL.containsKey(name)) {
            throw new IllegalArgumentException("There is no target called " + name + ". Choose from " + names() + ".");
        }
        return ALL.get(name).get();
    }
}

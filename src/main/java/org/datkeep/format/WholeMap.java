package org.datkeep.format;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.datkeep.format.binary.BadFile;
import org.datkeep.format.binary.Disk;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.MapListener;
import org.datkeep.format.cultures.MapParser;
import org.datkeep.format.cultures.VertexInfo;
import org.datkeep.format.cultures.archive.MapFiles;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.cultures.archive.MapPackageParser;
import org.datkeep.format.cultures.edit.MapEdits;
import org.datkeep.format.cultures.edit.VertexEdit;
import org.datkeep.format.cultures.files.Extraction;
import org.datkeep.format.cultures.files.Packing;
import org.datkeep.format.cultures.files.PartFolder;
import org.datkeep.format.cultures.paint.PaintWarning;
import org.datkeep.format.cultures.paint.Painting;
import org.datkeep.format.cultures.paint.Sketch;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.text.MapInfo;
import org.datkeep.format.cultures.update.MapUpdate;
import org.datkeep.format.cultures.update.UpdateOptions;
import org.datkeep.format.cultures.update.UpdateReport;
import org.datkeep.format.cultures.update.Updated;
import org.datkeep.format.zip.ZipArchive;
import org.datkeep.format.zip.ZipLimits;
import org.jspecify.annotations.Nullable;

/**
 * A Cultures map with its scripts, texts, pictures and sounds: a folder, a zip of one, a .c2m or a bare map.dat. It is saved
 * with every other file as it was. A fault of a file is a {@link BadFile}, and one of an edit or an update a
 * {@link FormatException}.
 */
public final class WholeMap {
    /** A painted map has this name if it is given none. */
    public static final String UNNAMED = Painting.UNNAMED;

    private final boolean isFolder;
    private CulturesMap terrain;
    private MapFiles files;
    private List<PaintWarning> warnings = List.of();
    /** A newly painted map has no folder yet, so a zip of it gets one that is called after this. */
    private @Nullable String newName;

    private WholeMap(CulturesMap terrain, MapFiles files, boolean isFolder) {
        this.terrain = terrain;
        this.files = files;
        this.isFolder = isFolder;
    }

    /** A flat map with nothing on it, of so many cells. */
    public static WholeMap blank(int width, int height) {
        return new WholeMap(new CulturesMap(width, height), MapFiles.BARE, true);
    }

    /** Makes a map with its script and texts from a picture, with the tables that come with Datkeep. */
    public static WholeMap paint(Sketch sketch, int width, int height, String name) {
        return paint(sketch, sketch.grid(width, height), name, GameTables.inferred());
    }

    /** @param size comes from {@link Sketch#grid}, which can also take a side from the picture's shape */
    public static WholeMap paint(Sketch sketch, Grid size, String name, GameTables tables) {
        Painting painting = Painting.of(sketch, size, name, tables);
        WholeMap map = new WholeMap(painting.map(), painting.files(), true);
        map.warnings = painting.warnings();
        map.newName = name;
        return map;
    }

    /** Its form is told by its content. A zip may also hold one .c2m. */
    public static WholeMap load(Path path) {
        MapFiles files = filesAt(path).orElse(null);
        return Disk.from(path, () -> {
            if (files == null) {
                return of(Disk.bytes(path));
            }
            return files.holdsAMap() || files.form() == MapFiles.Form.C2M || Files.isDirectory(path)
                    ? new WholeMap(files.read().map(), files, Files.isDirectory(path))
                    : of(files.onlyPackedMap());
        });
    }

    private static WholeMap of(byte[] file) {
        MapPackage read = MapPackageParser.parse(file);
        return new WholeMap(read.map(), read.form().equals("dat") ? MapFiles.BARE : MapFiles.ofArchive(file), false);
    }

    /** Puts together a folder that {@link #extract} wrote, or a zip of it, and derives the sections that have no file. */
    public static WholeMap pack(Path extract) {
        return pack(extract, GameTables.inferred(), report -> {});
    }

    /** @param derived is told what was derived, if anything was */
    public static WholeMap pack(Path extract, GameTables tables, Consumer<UpdateReport> derived) {
        BiFunction<Updated, MapFiles, WholeMap> whole = (packed, files) -> {
            if (!packed.report().sections().isEmpty()) {
                derived.accept(packed.report());
            }
            return new WholeMap(packed.map(), files, files.form() == MapFiles.Form.ZIP);
        };
        if (!Files.isRegularFile(extract)) {
            return whole.apply(new PartFolder(extract).pack(tables), new PartFolder(extract).carried());
        }
        return Disk.from(extract, () -> {
            try (ZipArchive zip = ZipArchive.open(extract, ZipLimits.DEFAULT)) {
                return whole.apply(
                        Packing.fromZip(zip, tables, MapParser.DEFAULT_MAX_CELLS_PER_SIDE, new MapListener() {}),
                        MapFiles.ofCarried(zip.read(MapFiles::isCarried, size -> {})));
            }
        });
    }

    /** Its map.dat, section by section. */
    public CulturesMap terrain() {
        return terrain;
    }

    public MapFiles files() {
        return files;
    }

    /** Its name, description and players, from its texts. */
    public MapInfo info() {
        return files.info(terrain);
    }

    /** What is at a micro vertex. A map of W×H cells has 2W×2H of those. */
    public VertexInfo at(int x, int y) {
        return VertexInfo.at(terrain, x, y);
    }

    public WholeMap edit(VertexEdit... edits) {
        return edit(List.of(edits));
    }

    /** Applies all in order, or none. Each call copies the map, so make many edits in one. Then {@link #update}. */
    public WholeMap edit(List<VertexEdit> edits) {
        MapEdits.apply(terrain, edits);
        return this;
    }

    /** Draws it in the brushes' colours, as a PNG that can be changed and given to {@link #repaint}. */
    public byte[] picture() {
        return Painting.picture(terrain, files);
    }

    /** Changes it where a picture differs from its own {@link #picture}, and updates it. */
    public WholeMap repaint(Sketch sketch) {
        return repaint(sketch, GameTables.inferred());
    }

    public WholeMap repaint(Sketch sketch, GameTables tables) {
        Painting painting = Painting.onto(sketch, terrain, files, tables);
        terrain = painting.map();
        files = painting.files();
        warnings = painting.warnings();
        return this;
    }

    /** Returns what its last painting warned of. */
    public List<PaintWarning> warnings() {
        return warnings;
    }

    /** Adds or replaces a file, by its path from the map's folder, such as {@code text/eng/strings.ini}. */
    public WholeMap put(String path, byte[] content) {
        files = files.with(path, content);
        return this;
    }

    /** Takes the other files of another map in place of its own. */
    public WholeMap into(MapFiles others) {
        return new WholeMap(terrain, others, others.form() == MapFiles.Form.ZIP);
    }

    /** Derives the secondary sections, with the tables that come with Datkeep. */
    public UpdateReport update() {
        return update(GameTables.inferred(), UpdateOptions.DEFAULT);
    }

    public UpdateReport update(GameTables tables, UpdateOptions options) {
        Updated updated = MapUpdate.run(terrain, tables, options, label -> {});
        terrain = updated.map();
        return updated.report();
    }

    /** Writes a picture or a table for each section, a legend, and the other files. Those of an earlier extract are replaced. */
    public int extract(Path folder) {
        PartFolder parts = new PartFolder(folder);
        Map<String, byte[]> others = Disk.from(folder, files::carried);
        Map<String, byte[]> sections = Disk.from(folder, () -> Extraction.of(terrain));
        PartFolder.create(folder);
        sections.forEach((name, content) -> Disk.replace(parts.place(name), content));
        // Another map's files would be packed with this one.
        parts.carriedPaths().stream()
                .filter(path -> !others.containsKey(path))
                .map(folder::resolve)
                .forEach(PartFolder::delete);
        PartFolder.write(folder, others);
        parts.leftOver(sections.keySet()).forEach(PartFolder::delete);
        parts.addLegend();
        return sections.size() + others.size() + 1;
    }

    /**
     * As a .c2m, a .zip or a bare .dat by the name, and under any other name in the form that it came in. What is there is
     * replaced, and a bare map takes the other files of the map that it replaces.
     */
    public void save(Path out) {
        boolean folder = Files.isDirectory(out) || (isFolder && formNamed(out).isEmpty() && !Files.exists(out));
        MapFiles.Form form = formNamed(out).orElse(files.form());
        boolean bare = files.form() == MapFiles.Form.DAT;
        MapFiles around = bare && (folder || form != MapFiles.Form.DAT)
                ? filesAt(out).filter(MapFiles::holdsAMap).orElse(files)
                : files;
        if (folder) {
            Map<String, byte[]> written = Disk.from(out, () -> around.folder(terrain));
            if (!bare) {
                PartFolder.requireOnly(out, written.keySet());
            }
            PartFolder.write(out, written);
        } else {
            MapFiles packed = newName == null ? around : around.inFolder(newName);
            Disk.replace(out, Disk.from(out, () -> packed.bytes(terrain, form)));
        }
    }

    /** Empty unless the name ends as one of the three kinds of file does. */
    public static Optional<MapFiles.Form> formNamed(Path file) {
        return Stream.of(MapFiles.Form.values())
                .filter(form -> file.toString().toUpperCase(Locale.ROOT).endsWith("." + form))
                .findFirst();
    }

    /** What lies at a path, without parsing its map.dat, which may be damaged. Empty unless it is a whole map. */
    public static Optional<MapFiles> filesAt(Path path) {
        if (Files.isDirectory(path)) {
            return Optional.of(MapFiles.ofFolder(PartFolder.read(path, name -> true)));
        }
        if (!Files.isRegularFile(path)) {
            return Optional.empty();
        }
        return Disk.from(path, () -> {
            byte[] head;
            try (InputStream in = Files.newInputStream(path)) {
                head = in.readNBytes(Long.BYTES);
            }
            if (ZipArchive.looksLike(head)) {
                try (ZipArchive zip = ZipArchive.open(path, ZipLimits.DEFAULT)) {
                    return Optional.of(MapFiles.ofFolder(zip.read(name -> true, size -> {})));
                }
            }
            return MapPackageParser.looksLike(head) && !MapParser.looksLike(head)
                    ? Optional.of(MapFiles.ofArchive(Disk.bytes(path)))
                    : Optional.empty();
        });
    }
}

package org.datkeep.format.cultures.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.MapListener;
import org.datkeep.format.cultures.MapParser;
import org.datkeep.format.cultures.MapWriter;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.SectionInfo;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.update.MapUpdate;
import org.datkeep.format.cultures.update.UpdateReport;
import org.datkeep.format.cultures.update.Updated;
import org.datkeep.format.zip.ZipArchive;

/**
 * Puts extracted files together again, and derives the secondary sections whose files are missing. Every refusal is a {@link FormatException} that starts
 * with the file at fault.
 */
public final class Packing {
    /** A cell's share of the arrays, which exist twice, and of the largest picture while it is decoded. */
    private static final int PEAK_BYTES_PER_CELL = 2 * 85 + 96;

    private Packing() {}

    /** Whether a file of this name, in any folder and letter case, holds a section. */
    public static boolean isPart(String fileName) {
        return Parts.sectionOf(fileName).isPresent();
    }

    public static Updated fromZip(ZipArchive zip, GameTables tables, int maxCellsPerSide, MapListener listener)
            throws IOException {
        return pack(Parts.in(zip), tables, maxCellsPerSide, listener);
    }

    /** Folders inside the folder are not searched. */
    public static Updated fromFolder(Path folder, GameTables tables, int maxCellsPerSide, MapListener listener)
            throws IOException {
        return pack(Parts.in(folder), tables, maxCellsPerSide, listener);
    }

    private static Updated pack(Parts parts, GameTables tables, int maxCellsPerSide, MapListener listener)
            throws IOException {
        parts.requireComplete();
        Grid grid = parts.read(Section.SIZE, 0, file -> SizeFile.read(file, maxCellsPerSide));
        listener.size(grid.width(), grid.height(), (long) PEAK_BYTES_PER_CELL * grid.width() * grid.height());
        byte[] packed = MapWriter.write(assemble(parts, grid));
        // The parser has the last word on what a valid map is.
        MapParser parser = new MapParser(maxCellsPerSide, new MapListener() {
            @Override
            public void section(SectionInfo section) {
                listener.section(section);
            }
        });
        parser.feed(packed);
        CulturesMap map = parser.finish().map();
        return parts.missing().isEmpty()
                ? new Updated(map, new UpdateReport(List.of(), List.of(), List.of(), List.of()))
                : MapUpdate.complete(map, parts.missing(), tables);
    }

    /** Lists come before the pictures that point into them, and lmco before the records that repeat it. */
    private static CulturesMap assemble(Parts parts, Grid grid) throws IOException {
        CulturesMap map = new CulturesMap(grid.width(), grid.height());
        Set<Section> missing = parts.missing();
        if (!missing.contains(Section.CONTINENTS)) {
            map.setContinents(parts.read(Section.CONTINENTS, 0, ContinentFile::read));
        }
        for (Section section : List.of(Section.PATTERN_NAMES, Section.TRANSITION_NAMES, Section.LANDSCAPE_NAMES)) {
            map.setNames(section, parts.read(section, 0, NameFile::read));
        }
        for (Section section : Parts.SECTIONS) {
            if (missing.contains(section)) {
                continue;
            }
            if (!parts.has(section)) {
                map.remove(section);
            } else if (section.shape().elementBytes() == 1) {
                map.setBytes(
                        section,
                        parts.read(
                                section,
                                section.shape().elements(grid),
                                file -> ArrayPicture.readBytes(file, map, section)));
            } else if (section.shape().elementBytes() == 2) {
                map.setWords(
                        section,
                        parts.read(
                                section,
                                section.shape().elements(grid),
                                file -> ArrayPicture.readWords(file, map, section)));
            }
        }
        if (!missing.contains(Section.WALK_SECTORS)) {
            map.setWalkSectors(parts.read(
                    Section.WALK_SECTORS, 10 * map.walkSectors().size(), file -> WalkSectorFile.read(file, map)));
        }
        map.setFish(parts.read(Section.FISH, 0, file -> FishFile.read(file, map)));
        return map;
    }
}

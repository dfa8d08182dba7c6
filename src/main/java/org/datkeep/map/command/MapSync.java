package org.datkeep.map.command;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.datkeep.format.WholeMap;
import org.datkeep.format.binary.BadFile;
import org.datkeep.format.binary.Disk;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.MapWriter;
import org.datkeep.format.cultures.archive.MapFiles;
import org.datkeep.format.cultures.archive.MapPackageParser;
import org.datkeep.format.cultures.files.Extraction;
import org.datkeep.format.cultures.files.PartFolder;
import org.datkeep.format.cultures.update.MapUpdate;
import org.datkeep.format.cultures.update.Updated;
import org.datkeep.upload.FileTypes;
import org.jspecify.annotations.Nullable;

/**
 * Carries changes from a map to its extracted folder, and the other way. The terrain and each of the map's other files go
 * their own way, so a script edited in the folder and a hill saved in the game both reach the other side.
 */
final class MapSync {
    private final Path file;
    private final PartFolder folder;
    private final UpdateStep updating;
    private final PrintWriter out;
    private final FileTypes types;
    private final EarlierVersions backups;
    /** The folder in which a bare map.dat lies among its other files, if those are watched too. */
    private final @Nullable Path mapFolder;

    // What each side held when it last had nothing to pass on. Own writes are added as they are made, never read
    // back, so a save that lands just after one still counts as a change.
    private byte[] settledMapDat = new byte[0];
    private Snapshot settledParts = Snapshot.NOTHING;
    private OtherFiles settledOthers = OtherFiles.NONE;
    /** Outlives the file, in case that is deleted and packed anew. */
    private MapFiles files = MapFiles.BARE;

    /** The last look that gave nothing to write. It spares reading the map again and again. */
    private @Nullable Sides inStep;

    /**
     * @param beside the files in {@link #mapFolder}
     * @param carried the extract's copies of the map's other files
     */
    record Sides(Snapshot map, OtherFiles beside, Snapshot parts, OtherFiles carried) {
        boolean sameAs(Sides other) {
            return map.sameAs(other.map)
                    && parts.sameAs(other.parts)
                    && beside.differingFrom(other.beside).isEmpty()
                    && carried.differingFrom(other.carried).isEmpty();
        }
    }

    private enum Direction {
        NONE,
        EXTRACT,
        PACK
    }

    /**
     * The terrain that both sides are to have.
     *
     * @param parts the files to write into the folder
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Terrain(Direction direction, CulturesMap map, byte[] mapDat, Map<String, byte[]> parts) {}

    MapSync(Path file, PartFolder folder, UpdateStep updating, PrintWriter out, FileTypes types) {
        this.types = types;
        this.file = file;
        this.folder = folder;
        this.updating = updating;
        this.out = out;
        this.backups = new EarlierVersions(folder.path().resolve("backups"));
        this.mapFolder = mapFolderOf(file, folder);
    }

    /** A map.dat may lie anywhere, so only a script beside it shows that its neighbours belong to the map. */
    private static @Nullable Path mapFolderOf(Path file, PartFolder extract) {
        if (!PartFolder.name(file).equalsIgnoreCase("map.dat")
                || !Files.exists(file)
                || extract.carriedPaths().isEmpty()) {
            return null;
        }
        Path around = Disk.from(file, file::toRealPath).resolve("..").normalize();
        boolean scripted = Disk.from(around, () -> {
            try (Stream<Path> beside = Files.list(around)) {
                return beside.anyMatch(path -> PartFolder.name(path).matches("(?i)map\\.(ini|cif)"));
            }
        });
        return scripted && !around.equals(real(extract)) ? around : null;
    }

    private static Path real(PartFolder extract) {
        return Files.exists(extract.path())
                ? Disk.from(extract.path(), extract.path()::toRealPath)
                : extract.path().toAbsolutePath();
    }

    /** A mistyped name should end the command, and not be waited out. */
    void requireSomethingToWatch() {
        Optional<MapFiles.Form> named = WholeMap.formNamed(file);
        if (folder.files().isEmpty() || Files.exists(file)) {
            readMap();
        } else if (named.equals(Optional.of(MapFiles.Form.ZIP))) {
            throw notWatchable();
        } else if (named.equals(Optional.of(MapFiles.Form.C2M))) {
            files = folder.carried();
        }
        if (!hasOtherFiles() && !folder.carriedPaths().isEmpty()) {
            out.println(
                    "Only the terrain is watched, because a bare map has no place for the folder's scripts and texts.");
        }
    }

    private boolean hasOtherFiles() {
        return mapFolder != null || files.form() != MapFiles.Form.DAT;
    }

    Sides look() {
        Map<String, byte[]> carried = folder.carriedFiles();
        return new Sides(
                Snapshot.of(List.of(file)),
                mapFolder == null ? OtherFiles.NONE : filesBeside(mapFolder),
                Snapshot.of(folder.files()),
                Disk.from(folder.path(), () -> OtherFiles.carried(carried)));
    }

    /** The extract may lie inside the map's folder, and is no part of the map. */
    private OtherFiles filesBeside(Path around) {
        Path extract = real(folder);
        return OtherFiles.inFolder(PartFolder.read(
                around,
                path -> !path.equalsIgnoreCase("map.dat")
                        && !(extract.startsWith(around) && around.resolve(path).startsWith(extract))));
    }

    /** Works out what both sides are to hold, backs up what that replaces, and only then writes. */
    void bringInStep(Sides now) {
        if (inStep != null && now.sameAs(inStep)) {
            return;
        }
        inStep = null;
        List<String> report = new ArrayList<>();
        Terrain terrain = chooseTerrain(now, report);

        OtherFiles ofMap = mapFolder != null ? now.beside() : OtherFiles.carried(Disk.from(file, files::carried));
        Set<String> toMap = editedInFolder(now, ofMap, report);
        OtherFiles forMap = ofMap.taking(toMap, now.carried());
        byte[] bytes = null;
        if (terrain.direction() == Direction.PACK || (mapFolder == null && !toMap.isEmpty())) {
            MapFiles around = mapFolder != null || toMap.isEmpty() ? files : MapFiles.ofCarried(forMap.files());
            MapFiles.Form form = around.form() != MapFiles.Form.DAT
                    ? MapFiles.Form.C2M
                    : WholeMap.formNamed(file).orElse(MapFiles.Form.DAT);
            bytes = around.bytes(terrain.mapDat(), terrain.map(), form);
            if (form == MapFiles.Form.C2M) {
                MapPackageParser.parse(bytes); // An edited script may make the map unreadable.
                forMap = OtherFiles.carried(MapFiles.ofArchive(bytes).carried()); // Packing corrects the script's size.
            }
        }
        Set<String> toFolder = differing(now.carried(), forMap);
        OtherFiles forFolder = now.carried().taking(toFolder, forMap);
        if (now.carried().isEmpty()) {
            forFolder = mapFolder == null ? forMap : OtherFiles.carried(carriedCopyOf(forMap));
        }
        if (!look().sameAs(now)) {
            return;
        }

        List<Path> kept = new ArrayList<>();
        if (mapFolder != null && !toMap.isEmpty()) {
            kept.add(backups.keep("map.zip", now.map().zip(ofMap.files())));
        } else if (bytes != null && !now.map().isEmpty()) {
            kept.add(backups.keep(PartFolder.name(file), now.map().content(file)));
        }
        if (!toFolder.isEmpty() || (!terrain.parts().isEmpty() && !now.parts().isEmpty())) {
            kept.add(backups.keep("folder.zip", now.parts().zip(now.carried().files())));
        }

        if (bytes != null) {
            Disk.replace(file, bytes);
        }
        if (mapFolder != null) {
            forMap.replace(ofMap, mapFolder);
        }
        settleTerrain(terrain, now);
        forFolder.replace(now.carried(), folder.path());
        settledOthers = forMap;
        if (bytes == null
                && kept.isEmpty()
                && terrain.parts().isEmpty()
                && forFolder.differingFrom(now.carried()).isEmpty()) {
            inStep = now;
        }

        report.forEach(out::print);
        tell(toMap, forMap, "map");
        tell(toFolder, forMap, "folder");
        kept.forEach(backup -> out.print(UpdateStep.line("backup", backup.toString())));
        out.flush();
    }

    private Terrain chooseTerrain(Sides now, List<String> report) {
        boolean partsChanged = !now.parts().sameAs(settledParts);
        if (now.map().isEmpty()
                && !now.parts().isEmpty()
                && (partsChanged || !differing(now.carried(), settledOthers).isEmpty())) {
            return packed(report);
        }
        CulturesMap map = readMap();
        byte[] mapDat = files.form() == MapFiles.Form.DAT ? Disk.bytes(file) : files.terrain();
        Terrain unchanged = new Terrain(Direction.NONE, map, mapDat, Map.of());
        if (Arrays.equals(mapDat, settledMapDat)) {
            return partsChanged ? packed(report) : unchanged;
        }
        Map<String, byte[]> ofMap = Extraction.of(map);
        if (partsChanged && !now.parts().isEmpty()) {
            Map<String, byte[]> ofFolder =
                    Extraction.of(folder.pack(updating.tables()).map());
            if (ofMap.size() == ofFolder.size() && differing(ofMap, ofFolder).isEmpty()) {
                report.add(String.format("The map and the folder agree on the terrain.%n"));
                return unchanged;
            }
            boolean folderWins = now.map().lastSaved().compareTo(now.parts().lastSaved()) < 0;
            report.add(conflict("the terrain", folderWins));
            if (folderWins) {
                return packed(report);
            }
        }
        report.add(String.format("Extracted to %s%n", MapArguments.describe(folder.path(), map)));
        return new Terrain(Direction.EXTRACT, map, mapDat, ofMap);
    }

    private Terrain packed(List<String> report) {
        CulturesMap packed = folder.pack(updating.tables()).map();
        Map<String, byte[]> before = Extraction.of(packed);
        Updated updated = MapUpdate.run(packed, updating.tables(), updating.options(), label -> {});
        report.add(String.format(
                "Packed to %s%n%s", MapArguments.describe(file, updated.map()), UpdateStep.describe(updated.report())));
        // Only what the update changed, so that the picture that is open in an editor stays as it was saved.
        Map<String, byte[]> derived = differing(Extraction.of(updated.map()), before);
        return new Terrain(Direction.PACK, updated.map(), MapWriter.write(updated.map()), derived);
    }

    /**
     * Returns the other files that the map is to take from the folder. An edit wins over a deletion, and of two edits the
     * later one wins. A folder that has lost all its other files gets them again, and takes none from the map.
     */
    private Set<String> editedInFolder(Sides now, OtherFiles ofMap, List<String> report) {
        Set<String> names = new TreeSet<>();
        for (String name : differing(now.carried(), ofMap)) {
            byte[] settled = settledOthers.content(name);
            byte[] inMap = ofMap.content(name);
            byte[] inFolder = now.carried().content(name);
            if (Arrays.equals(inFolder, settled)) {
                continue;
            }
            if (inMap == null || Arrays.equals(inMap, settled)) {
                names.add(name);
            } else if (inFolder != null) {
                FileTime mapSaved =
                        mapFolder == null ? now.map().lastSaved() : saved(mapFolder.resolve(ofMap.path(name)));
                boolean folderWins = mapSaved.compareTo(
                                saved(folder.path().resolve(now.carried().path(name))))
                        < 0;
                report.add(conflict(name, folderWins));
                if (folderWins) {
                    names.add(name);
                }
            }
        }
        return names;
    }

    /** Leaves out the files for which the map has no place. */
    private Set<String> differing(OtherFiles carried, OtherFiles ofMap) {
        Set<String> names = carried.differingFrom(ofMap);
        names.removeIf(name -> carried.isEmpty() || !hasOtherFiles() || (mapFolder != null && name.startsWith("/")));
        return names;
    }

    private static Map<String, byte[]> carriedCopyOf(OtherFiles beside) {
        Map<String, byte[]> whole = new LinkedHashMap<>(beside.files());
        whole.put("map.dat", new byte[0]);
        return MapFiles.ofFolder(whole).carried();
    }

    private static FileTime saved(Path file) {
        return Disk.from(file, () -> Files.getLastModifiedTime(file));
    }

    /** If an extraction fails halfway, the map still counts as changed, so that the next try finishes it. */
    private void settleTerrain(Terrain terrain, Sides now) {
        settledParts = now.parts();
        if (terrain.direction() == Direction.PACK) {
            settledMapDat = terrain.mapDat();
        }
        PartFolder.create(folder.path());
        terrain.parts().forEach((name, content) -> {
            Path part = folder.place(name);
            if (!settledParts.holds(part, content)) {
                Disk.replace(part, content);
                settledParts = settledParts.with(part, content);
            }
        });
        if (terrain.direction() == Direction.EXTRACT) {
            folder.addLegend();
            for (Path stale : folder.leftOver(terrain.parts().keySet())) {
                PartFolder.delete(stale);
                settledParts = settledParts.without(stale);
            }
        }
        settledMapDat = terrain.mapDat();
    }

    private CulturesMap readMap() {
        WholeMap opened = MapArguments.load(file, types);
        if (opened.files().form() == MapFiles.Form.ZIP) {
            throw notWatchable();
        }
        files = opened.files();
        return opened.terrain();
    }

    private BadFile notWatchable() {
        return new BadFile(file, "A zip or a folder cannot be watched. Name the map.dat in the unpacked folder.");
    }

    private static Map<String, byte[]> differing(Map<String, byte[]> parts, Map<String, byte[]> others) {
        Map<String, byte[]> differing = new LinkedHashMap<>(parts);
        differing.entrySet().removeIf(part -> Arrays.equals(part.getValue(), others.get(part.getKey())));
        return differing;
    }

    private static String conflict(String what, boolean folderWins) {
        return String.format(
                "Both sides had changes to %s. The %s was saved last, so the %s's are in the backup only.%n",
                Text.printable(what), folderWins ? "folder" : "map", folderWins ? "map" : "folder");
    }

    private void tell(Set<String> names, OtherFiles now, String side) {
        names.forEach(name -> out.printf(
                now.content(name) == null ? "Removed %s from the %s.%n" : "Copied %s to the %s.%n",
                Text.printable(name),
                side));
    }
}

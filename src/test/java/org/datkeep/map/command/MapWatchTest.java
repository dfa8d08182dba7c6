package org.datkeep.map.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.datkeep.map.command.MapCommandsTest.paintHill;
import static org.datkeep.map.command.MapCommandsTest.read;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.datkeep.format.WholeMap;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.VertexInfo;
import org.datkeep.format.cultures.archive.Archive;
import org.datkeep.format.cultures.files.Extraction;
import org.datkeep.format.cultures.files.PartFolder;
import org.datkeep.site.Games;
import org.datkeep.testing.Commands;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SampleTables;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapWatchTest {
    private static final String STRINGS = "text/ger/strings.ini";

    @TempDir
    Path dir;

    final StringWriter out = new StringWriter();
    final StringWriter err = new StringWriter();
    Path map;
    Path parts;
    MapWatch watch;

    @BeforeEach
    void extractByWatching() throws IOException {
        map = Files.write(dir.resolve("tiny.c2m"), SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m"));
        parts = dir.resolve("parts");
        start();
    }

    private void start() {
        watch = new MapWatch(
                new MapSync(map, new PartFolder(parts), new UpdateStep(), new PrintWriter(out), Games.TYPES),
                new PrintWriter(err));
        steps(2);
    }

    private String steps(int count) {
        out.getBuffer().setLength(0);
        IntStream.range(0, count).forEach(step -> watch.step());
        return out.toString();
    }

    private void saveInTheGame(int height) {
        assertThat(Commands.run("map", "edit", map, map, "--force", "--at", "20,16", "--set", "height=" + height)
                        .exitCode())
                .isZero();
    }

    private static int hill(CulturesMap map) {
        return VertexInfo.at(map, 20, 16).height();
    }

    @Test
    void aPaintedHillReachesTheMapAndItsShadeReachesTheFolder() throws IOException {
        byte[] original = Files.readAllBytes(map);
        byte[] shade = Files.readAllBytes(parts.resolve("embr.png"));
        paintHill(parts, read(map), 200);
        assertThat(steps(1)).isEmpty();
        assertThat(steps(1)).contains("Packed", "exact");
        assertThat(hill(read(map))).isEqualTo(200);
        assertThat(Files.readAllBytes(parts.resolve("embr.png")))
                .isNotEqualTo(shade)
                .isEqualTo(Extraction.of(read(map)).get("embr.png"));
        MapCommandsTest.assertKeepsEntries(map);
        assertThat(parts.resolve("backups/0001-tiny.c2m")).hasBinaryContent(original);
        assertThat(steps(20)).as("its own writes").isEmpty();
    }

    @Test
    void aSaveInTheGameReachesTheFolderAndIsLeftAsItIs() throws IOException {
        saveInTheGame(150);
        byte[] saved = Files.readAllBytes(map);
        assertThat(steps(2)).contains("Extracted");
        assertThat(hill(new PartFolder(parts).pack(SampleTables.all()).map())).isEqualTo(150);
        assertThat(steps(20)).isEmpty();
        assertThat(map).hasBinaryContent(saved);
    }

    @Test
    void theFolderGetsALegendThatIsNotWatched() throws IOException {
        assertThat(parts.resolve("legend.txt")).isNotEmptyFile();
        Files.writeString(parts.resolve("legend.txt"), "my notes");
        assertThat(steps(5)).isEmpty();
        Files.delete(parts.resolve("legend.txt"));
        assertThat(steps(5)).isEmpty();
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aHalfSavedPictureIsWaitedOut() throws IOException {
        Files.write(parts.resolve("lmhe.png"), Arrays.copyOf(Files.readAllBytes(parts.resolve("lmhe.png")), 50));
        assertThat(steps(MapWatch.PATIENCE)).isEmpty();
        paintHill(parts, read(map), 200);
        assertThat(steps(2)).contains("Packed");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aMapThatStaysBrokenIsReportedOnceAndNotOverwritten() throws IOException {
        paintHill(parts, read(map), 200);
        byte[] half = Arrays.copyOf(Files.readAllBytes(map), 2000);
        Files.write(map, half);
        assertThat(steps(40)).isEmpty();
        assertThat(err.toString()).contains("tiny.c2m").hasLineCount(1);
        assertThat(map).hasBinaryContent(half);
    }

    @Test
    void whenBothChangedAndTheMapIsNewerTheFolderIsInTheBackup() throws IOException {
        paintHill(parts, read(map), 200);
        saveInTheGame(150);
        Files.setLastModifiedTime(map, FileTime.from(Instant.now().plusSeconds(60)));
        assertThat(steps(2)).contains("Both sides had changes", "0001-folder.zip");
        assertThat(hill(new PartFolder(parts).pack(SampleTables.all()).map())).isEqualTo(150);
        Commands.run("map", "pack", parts.resolve("backups/0001-folder.zip"), dir.resolve("rescued.dat"));
        assertThat(hill(read(dir.resolve("rescued.dat")))).isEqualTo(200);
    }

    @Test
    void whenTheyDifferAtTheStartAndTheFolderIsNewerTheMapIsInTheBackup() throws IOException {
        saveInTheGame(150);
        Files.setLastModifiedTime(map, FileTime.fromMillis(0));
        paintHill(parts, read(map), 200);
        start();
        assertThat(hill(read(map))).isEqualTo(200);
        assertThat(hill(read(parts.resolve("backups/0001-tiny.c2m")))).isEqualTo(150);
    }

    private Path carried(String name) {
        return parts.resolve("c2m-files/currentusermap").resolve(name);
    }

    private static Optional<String> inArchive(Path archive, String name) throws IOException {
        return Archive.read(Files.readAllBytes(archive))
                .find("currentusermap/" + name)
                .map(bytes -> new String(bytes, UTF_8));
    }

    private void putInTheMap(String name, String text) {
        WholeMap.load(map).put(name, text.getBytes(UTF_8)).save(map);
    }

    @Test
    void textsThatAreEditedAddedOrDeletedInTheFolderReachTheMapAndLeaveItsTerrain() throws IOException {
        byte[] terrain = WholeMap.load(map).files().terrain();
        Files.writeString(carried(STRINGS), "edited");
        Files.writeString(carried("quest.inc"), "added");
        Files.writeString(carried(".quest.inc.swp"), "an editor's own");
        Files.delete(carried("text/eng/strings.cif"));

        assertThat(steps(2)).contains("Copied quest.inc to the map", "Removed text/eng/strings.cif from the map");
        assertThat(inArchive(map, STRINGS)).contains("edited");
        assertThat(inArchive(map, "quest.inc")).contains("added");
        assertThat(inArchive(map, "text/eng/strings.cif")).isEmpty();
        assertThat(inArchive(map, ".quest.inc.swp")).isEmpty();
        assertThat(inArchive(parts.resolve("backups/0001-tiny.c2m"), "text/eng/strings.cif"))
                .isPresent();
        assertThat(WholeMap.load(map).files().terrain()).isEqualTo(terrain);
        assertThat(steps(20)).isEmpty();
    }

    @Test
    void editsToDifferentFilesOnBothSidesAllSurvive() throws IOException {
        Files.writeString(carried(STRINGS), "from the folder");
        saveInTheGame(150);
        putInTheMap("quest.inc", "from the map");

        assertThat(steps(2)).doesNotContain("Both sides");
        assertThat(inArchive(map, STRINGS)).contains("from the folder");
        assertThat(carried("quest.inc")).hasContent("from the map");
        assertThat(List.of(hill(read(map)), hill(WholeMap.pack(parts).terrain())))
                .containsOnly(150);

        paintHill(parts, read(map), 200);
        putInTheMap(STRINGS, "from the map");
        assertThat(steps(2)).doesNotContain("Both sides");
        assertThat(hill(read(map))).isEqualTo(200);
        assertThat(carried(STRINGS)).hasContent("from the map");
        assertThat(steps(20)).isEmpty();
    }

    @Test
    void ofTwoEditsToOneTextTheLaterWinsAndTheOtherIsInTheBackup() throws IOException {
        Files.setLastModifiedTime(Files.writeString(carried(STRINGS), "earlier"), FileTime.fromMillis(0));
        putInTheMap(STRINGS, "later");
        assertThat(steps(2)).contains("Both sides had changes to " + STRINGS, "0001-folder.zip");
        assertThat(carried(STRINGS)).hasContent("later");
        Commands.run("map", "pack", parts.resolve("backups/0001-folder.zip"), dir.resolve("rescued.c2m"));
        assertThat(inArchive(dir.resolve("rescued.c2m"), STRINGS)).contains("earlier");

        Files.setLastModifiedTime(map, FileTime.fromMillis(0));
        Files.writeString(carried(STRINGS), "while nothing watched");
        start();
        assertThat(inArchive(map, STRINGS)).contains("while nothing watched");
        assertThat(inArchive(parts.resolve("backups/0002-tiny.c2m"), STRINGS)).contains("later");
    }

    @Test
    void aFolderThatLosesAllItsOtherFilesGetsThemAgain() throws IOException {
        byte[] original = Files.readAllBytes(map);
        Files.move(parts.resolve("c2m-files"), dir.resolve("elsewhere"));
        steps(20);
        assertThat(carried(STRINGS)).exists();
        assertThat(map).hasBinaryContent(original);
    }

    @Test
    void aScriptThatWouldMakeTheMapUnreadableIsReportedAndNotPacked() throws IOException {
        byte[] original = Files.readAllBytes(map);
        Files.writeString(carried("map.ini"), "#include \"map.ini\"\n");
        steps(20);
        assertThat(err.toString()).contains("include each other").hasLineCount(1);
        assertThat(map).hasBinaryContent(original);
    }

    @Test
    void aMapDatInItsOwnFolderKeepsItsNeighboursInStep() throws IOException {
        Path own = Files.createDirectory(dir.resolve("isle"));
        WholeMap.load(map).save(own);
        map = own.resolve("map.dat");
        parts = own.resolve("extract");
        WholeMap.load(own).extract(parts);
        start();

        Files.writeString(parts.resolve("folder-files").resolve(STRINGS), "from the extract");
        Files.writeString(own.resolve("quest.inc"), "from the map");
        steps(2);
        assertThat(own.resolve(STRINGS)).hasContent("from the extract");
        assertThat(parts.resolve("folder-files/quest.inc")).hasContent("from the map");
        assertThat(parts.resolve("folder-files/extract")).doesNotExist();
        assertThat(Zip.read(Files.readAllBytes(parts.resolve("backups/0001-map.zip"))))
                .containsKeys("map.dat", STRINGS);
        assertThat(steps(20)).isEmpty();
    }

    @Test
    void whenTheyAgreeAtTheStartNothingIsWritten() {
        start();
        assertThat(out.toString()).contains("agree");
        assertThat(parts.resolve("backups")).doesNotExist();
    }
}

package org.datkeep.map.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;
import org.datkeep.format.cultures.VertexInfo;
import org.datkeep.format.cultures.archive.Archive;
import org.datkeep.format.cultures.archive.MapPackageParser;
import org.datkeep.format.cultures.files.Extraction;
import org.datkeep.format.cultures.text.Ini;
import org.datkeep.format.zip.ZipArchive;
import org.datkeep.testing.Commands;
import org.datkeep.testing.SampleMaps;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapCommandsTest {
    @TempDir
    Path dir;

    Path dat;
    Path c2m;
    Path parts;

    @BeforeEach
    void copySamples() throws IOException {
        dat = Files.write(dir.resolve("map.dat"), SampleMaps.bytes("syn-lakes-old-64x50.dat"));
        c2m = Files.write(dir.resolve("tiny.c2m"), SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m"));
        parts = dir.resolve("parts");
    }

    static CulturesMap read(Path file) throws IOException {
        return MapPackageParser.parse(Files.readAllBytes(file)).map();
    }

    static void paintHill(Path parts, CulturesMap map, int height) throws IOException {
        map.bytes(Section.HEIGHT)[map.grid().cell(20, 16)] = (byte) height;
        Files.write(parts.resolve("lmhe.png"), Extraction.of(map).get("lmhe.png"));
    }

    static void assertKeepsEntries(Path file) throws IOException {
        Archive original = Archive.read(SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m"));
        Archive written = Archive.read(Files.readAllBytes(file));
        assertThat(written.entries()).isEqualTo(original.entries()).hasSizeGreaterThan(2);
        original.entries().stream()
                .filter(entry -> !entry.endsWith("map.dat"))
                .forEach(entry -> assertThat(written.find(entry).orElseThrow())
                        .isEqualTo(original.find(entry).orElseThrow()));
    }

    private static String succeeds(Object... arguments) {
        Commands run = Commands.run(arguments);
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out();
    }

    private static void fails(int code, String reason, Object... arguments) {
        Commands run = Commands.run(arguments);
        assertThat(run.err()).contains(reason).doesNotContain("\tat ");
        assertThat(run.exitCode()).isEqualTo(code);
    }

    @Test
    void aHillPaintedIntoTheFolderIsShadedOnlyByAnUpdate() throws IOException {
        succeeds("map", "extract", dat, parts);
        assertThat(parts.resolve("legend.txt")).content().contains("lmhe.png: Height");
        paintHill(parts, read(dat), 200);
        assertThat(succeeds("map", "pack", parts, dir.resolve("plain.dat"))).contains("Not updated");
        assertThat(succeeds("map", "pack", parts, dir.resolve("hill.dat"), "--update"))
                .containsPattern("exact .*embr")
                .containsPattern("changed .*embr")
                .contains("approximate", "kept", "unknown patterns", "unknown landscapes");
        CulturesMap hill = read(dir.resolve("hill.dat"));
        assertThat(VertexInfo.at(hill, 20, 16).height()).isEqualTo(200);
        assertThat(hill.bytes(Section.BRIGHTNESS)).isNotEqualTo(read(dat).bytes(Section.BRIGHTNESS));
        assertThat(read(dir.resolve("plain.dat")).bytes(Section.BRIGHTNESS))
                .isEqualTo(read(dat).bytes(Section.BRIGHTNESS));

        succeeds("map", "update", dir.resolve("plain.dat"), dir.resolve("updated.dat"));
        assertThat(dir.resolve("updated.dat")).hasSameBinaryContentAs(dir.resolve("hill.dat"));
        succeeds("map", "edit", dat, dir.resolve("edited.dat"), "--at", "20,16", "--set", "height=200");
        assertThat(read(dir.resolve("edited.dat")).bytes(Section.BRIGHTNESS)).isEqualTo(hill.bytes(Section.BRIGHTNESS));
    }

    @Test
    void extractWritesNothingIfOneFileIsInTheWay() throws IOException {
        Files.writeString(Files.createDirectory(parts).resolve("EMLA.PNG"), "mine");
        fails(2, "EMLA.PNG exists", "map", "extract", dat, parts);
        assertThat(parts.toFile().list()).containsExactly("EMLA.PNG");
        succeeds("map", "extract", dat, parts, "--force");
        succeeds("map", "pack", parts, dir.resolve("again.dat"));
    }

    @Test
    void extractRemovesAnotherMapsOptionalPicturesAndNothingElse() throws IOException {
        succeeds("map", "extract", c2m, parts);
        assertThat(parts.resolve("emvc.png")).exists();
        Files.writeString(parts.resolve("notes.txt"), "mine");
        succeeds("map", "extract", dat, parts, "--force");
        assertThat(parts.resolve("emvc.png")).doesNotExist();
        assertThat(parts.resolve("c2m-files/currentusermap/map.cif")).doesNotExist();
        assertThat(parts.resolve("notes.txt")).hasContent("mine");
    }

    @Test
    void anArchiveKeepsTheEntriesOfTheInputOfIntoOrOfTheFileThatItReplaces() throws IOException {
        succeeds("map", "update", c2m, dir.resolve("updated.C2M"));
        assertKeepsEntries(dir.resolve("updated.C2M"));
        Path zip = Files.write(dir.resolve("parts.zip"), ZipArchive.write(Extraction.of(read(c2m))));
        succeeds("map", "pack", zip, dir.resolve("into.c2m"), "--into", c2m);
        assertKeepsEntries(dir.resolve("into.c2m"));
        fails(2, "add --force", "map", "pack", zip, c2m);
        succeeds("map", "pack", zip, c2m, "--force");
        assertKeepsEntries(c2m);
    }

    @Test
    void aMapOfAnotherSizeMendsTheArchivesScript() throws IOException {
        succeeds("map", "update", dat, c2m, "--force");
        byte[] script =
                Archive.read(Files.readAllBytes(c2m)).find(Archive.MAP_CIF).orElseThrow();
        assertThat(Ini.read(script, StandardCharsets.UTF_8)
                        .entries("logiccontrol", "mapsize")
                        .get(0)
                        .values())
                .containsExactly("64", "50");
    }

    @Test
    void editsComeFromAFileAndTheCommandLine() throws IOException {
        Path edits = Files.writeString(
                dir.resolve("edits.json"), "[{\"x\": 9, \"y\": 9, \"landscapeName\": \"my statue\"}]");
        Path out = dir.resolve("out.dat");
        assertThat(succeeds(
                        "map",
                        "edit",
                        dat,
                        out,
                        "--edits",
                        edits,
                        "--at",
                        "8,8",
                        "--set",
                        "transitionUpperA=,sand,sand"))
                .contains("2 edits")
                .containsPattern("unknown landscapes .*my statue");
        assertThat(VertexInfo.at(read(out), 8, 8).transitionUpperA()).containsExactly(null, "sand", "sand");
        succeeds("map", "edit", dat, out, "--force", "--no-update", "--at", "20,16", "--set", "height=200");
        assertThat(read(out).bytes(Section.BRIGHTNESS)).isEqualTo(read(dat).bytes(Section.BRIGHTNESS));
    }

    @Test
    void tablesAreFoundInAFolder() throws IOException {
        Path out = dir.resolve("out.dat");
        fails(1, "transition", "map", "update", c2m, out, "--transitions");
        assertThat(succeeds("map", "update", c2m, out, "--transitions", "--tables", "src/test/resources/maps/tables"))
                .containsPattern("exact .*lmwb")
                .containsPattern("approximate .*emt1");
    }

    @Test
    void mistakesAreNamedAndWriteNothing() throws IOException {
        Path out = dir.resolve("out.dat");
        fails(
                1,
                "Edit 1, height: 256 is not between 0 and 255.",
                "map",
                "edit",
                dat,
                out,
                "--at",
                "8,8",
                "--set",
                "height=256");
        fails(2, "\"hight\" is not a field", "map", "edit", dat, out, "--at", "8,8", "--set", "hight=2");
        fails(2, "Say what to change", "map", "edit", dat, out, "--at", "8,8");
        fails(2, "Add --update", "map", "pack", parts, out, "--compact");
        fails(1, "no such folder", "map", "pack", parts, out);
        fails(1, "zip", "map", "pack", dat, out);
        fails(1, "not a .c2m archive", "map", "pack", parts, dir.resolve("out.c2m"), "--into", dat);
        fails(1, "holds no data0001.lib", "map", "update", dat, out, "--tables", dir);
        fails(1, "no such file", "map", "update", dat, out, "--tables", dir.resolve("data0001.lib"));
        fails(1, "no such file", "map", "watch", out, parts);
        fails(1, "not a folder", "map", "extract", dat, c2m);
        assertThat(dir.toFile().list()).containsExactlyInAnyOrder("map.dat", "tiny.c2m");
    }
}

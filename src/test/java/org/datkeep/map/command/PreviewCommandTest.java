package org.datkeep.map.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.cultures.archive.MapPackageParser;
import org.datkeep.format.cultures.picture.Layer;
import org.datkeep.format.cultures.picture.MapPicture;
import org.datkeep.testing.Commands;
import org.datkeep.testing.SampleMaps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewCommandTest {
    private static final byte[] MAP = SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m");

    @TempDir
    Path folder;

    private Commands preview(byte[] file, String... options) throws IOException {
        Path in = Files.write(folder.resolve("in.c2m"), file);
        return Commands.run(Stream.concat(Stream.of("map", "preview", in, out()), Stream.of(options))
                .toArray());
    }

    private Path out() {
        return folder.resolve("out.png");
    }

    @Test
    void drawsTheTerrainAtFullSize() throws IOException {
        MapPackage read = MapPackageParser.parse(MAP);

        assertThat(preview(MAP).out()).contains("Terrain, 1632×684 pixels");
        assertThat(out()).hasBinaryContent(MapPicture.png(read.map(), read.info(), MapPicture.Size.FULL));
    }

    @Test
    void drawsAnotherLayerAndSize() throws IOException {
        MapPackage read = MapPackageParser.parse(MAP);

        assertThat(preview(MAP, "--layer", "walk-sectors", "--size", "Thumbnail")
                        .exitCode())
                .isZero();
        assertThat(out()).hasBinaryContent(Layer.WALK_SECTORS.png(read.map(), read.info(), MapPicture.Size.THUMBNAIL));
    }

    @Test
    void anUnknownLayerIsAnsweredWithTheChoices() throws IOException {
        Commands result = preview(MAP, "--layer", "weather");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("no layer called weather", "terrain, height");
    }

    @Test
    void overwritesOnlyWithForce() throws IOException {
        Files.writeString(out(), "precious");

        assertThat(preview(MAP).exitCode()).isEqualTo(2);
        assertThat(out()).hasContent("precious");
        assertThat(preview(MAP, "--force").exitCode()).isZero();
    }

    @Test
    void aBadFileExitsWithOneAndWritesNothing() throws IOException {
        Commands result = preview(Arrays.copyOf(MAP, 5000));

        assertThat(result.exitCode()).isOne();
        assertThat(result.err()).hasLineCount(1).contains("in.c2m");
        assertThat(out()).doesNotExist();
    }
}

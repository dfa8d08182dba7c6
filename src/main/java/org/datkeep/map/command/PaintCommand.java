package org.datkeep.map.command;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.datkeep.command.BaseCommand;
import org.datkeep.command.Output;
import org.datkeep.format.WholeMap;
import org.datkeep.format.binary.Disk;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Text;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.archive.MapFiles;
import org.datkeep.format.cultures.paint.Brush;
import org.datkeep.format.cultures.paint.PaintWarning;
import org.datkeep.format.cultures.paint.Sketch;
import org.datkeep.text.Params;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "paint",
        description =
                "Make a map from a picture, or paint a picture onto a map. No painted map has been tried in the game.",
        footerHeading = "%nThe brushes and their colours:%n")
final class PaintCommand extends BaseCommand implements Runnable {
    @Parameters(
            index = "0",
            paramLabel = "PICTURE",
            description = "A PNG in the brushes' colours. It covers the whole map.")
    Path picture = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description =
                    "What to write: a .c2m, a .zip or a bare .dat by its name. Under any other name, a new map is a"
                            + " folder, and a repainted one has the form that it came in. A bare .dat has no script, and so no starts.")
    Path out = Path.of("");

    @Option(names = "--heights", paramLabel = "PNG", description = "A grey picture of the heights, from 0 to 255.")
    @Nullable
    Path heights;

    @Option(names = "--onto", paramLabel = "MAP", description = "The map to repaint. " + MapArguments.FORMS)
    @Nullable
    Path onto;

    @Option(names = "--width", paramLabel = "CELLS", description = "A new map's width, from 20 to 1024.")
    @Nullable
    Integer width;

    @Option(
            names = "--height",
            paramLabel = "CELLS",
            description = "A new map's height. A side that is left out follows from the picture's shape.")
    @Nullable
    Integer height;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "A new map's name. The default is \"" + WholeMap.UNNAMED + "\".")
    @Nullable
    String name;

    @Option(
            names = "--seed",
            paramLabel = "NUMBER",
            description = "Decides the hills and where each plant stands. The default is 0.")
    long seed;

    @Option(names = "--tables", paramLabel = "PATH", description = TableFiles.OPTION)
    List<Path> tableFiles = new ArrayList<>();

    @Mixin
    Output output = new Output();

    @Spec
    void listBrushesInTheHelp(CommandSpec command) {
        command.usageMessage()
                .footer(Stream.of(Brush.values())
                        .map(brush -> String.format(Locale.ROOT, "  #%06X  %s", brush.rgb(), brush.label()))
                        .toArray(String[]::new));
    }

    @Override
    public void run() {
        if (onto != null && name != null) {
            throw misuse("A repainted map keeps its texts, and so its name. Leave out --name.");
        }
        MapArguments.requireFree(out, output);
        Sketch sketch = new Sketch(png(picture), heights == null ? null : png(heights), seed);
        WholeMap map = onto == null ? paint(sketch) : repaint(onto, sketch);
        map.save(out);
        out().println(MapArguments.describe(out, map.terrain()));
        for (PaintWarning warning : map.warnings()) {
            out().println("  Warning" + (warning.x() == null ? "" : " at " + warning.x() + "," + warning.y()) + ": "
                    + Text.printable(warning.message()));
        }
        if (onto == null && !Files.isDirectory(out) && WholeMap.formNamed(out).equals(Optional.of(MapFiles.Form.DAT))) {
            out().println(
                            "  A bare .dat has no script and no texts, so the name, the starts and the animals were left out."
                                    + " Write a .c2m, a .zip or a folder to keep them.");
        }
    }

    /** Each picture's header is read by itself, so that a refusal names the right file. */
    private static byte[] png(Path file) {
        byte[] bytes = Disk.bytes(file);
        Disk.from(file, () -> new Sketch(bytes, null, 0).workingBytes());
        return bytes;
    }

    private WholeMap paint(Sketch sketch) {
        Grid size;
        try {
            size = sketch.grid(width, height);
        } catch (FormatException e) {
            throw misuse(String.valueOf(e.getMessage()));
        }
        return WholeMap.paint(
                sketch, size, requireNonNullElse(Params.given(name), WholeMap.UNNAMED), TableFiles.read(tableFiles));
    }

    private WholeMap repaint(Path original, Sketch sketch) {
        WholeMap map = MapArguments.load(original, types());
        CulturesMap terrain = map.terrain();
        if ((width != null && width != terrain.width()) || (height != null && height != terrain.height())) {
            throw misuse(MapArguments.describe(original, terrain)
                    + ". Painting cannot change that, so leave out --width and --height.");
        }
        return map.repaint(sketch, TableFiles.read(tableFiles));
    }
}

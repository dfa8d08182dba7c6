package org.datkeep.map.command;

import java.nio.file.Path;
import org.datkeep.command.BaseCommand;
import org.datkeep.command.Output;
import org.datkeep.format.WholeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "picture", description = "Draw a map in the brushes' colours, to change and give to paint --onto.")
final class PictureCommand extends BaseCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "MAP", description = MapArguments.FORMS)
    Path in = Path.of("");

    @Parameters(index = "1", paramLabel = "PNG", description = "The file to write.")
    Path out = Path.of("");

    @Mixin
    Output output = new Output();

    @Override
    public void run() {
        output.requireFree(out);
        WholeMap map = MapArguments.load(in, types());
        output.write(out, map.picture());
        out().println(MapArguments.describe(out, map.terrain()));
    }
}

package org.datkeep.map.command;

import java.nio.file.Path;
import org.datkeep.command.Input;
import org.datkeep.command.Output;
import org.datkeep.format.cultures.update.Updated;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "update", description = "Derive a map's secondary sections from its primary ones.")
final class UpdateCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "IN", description = OpenedMap.FORMS)
    Path in = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT", description = OpenedMap.OUTPUTS)
    Path out = Path.of("");

    @Mixin
    UpdateFlags updating = new UpdateFlags();

    @Mixin
    Output output = new Output();

    @Spec
    CommandSpec command;

    @Override
    public void run() {
        output.requireFree(out);
        OpenedMap opened = OpenedMap.read(in, Input.typesOf(command));
        Updated updated = updating.run(opened.map());
        opened.write(updated.map(), out, output, command.commandLine().getErr());
        command.commandLine()
                .getOut()
                .printf("%s%n%s", OpenedMap.describe(out, updated.map()), UpdateText.of(updated.report()));
    }
}

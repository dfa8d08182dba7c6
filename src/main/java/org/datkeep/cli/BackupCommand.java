package org.datkeep.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.datkeep.command.Output;
import org.datkeep.database.Login;
import org.datkeep.database.backup.Backup;
import org.datkeep.database.backup.Manifest;
import org.datkeep.format.binary.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "backup", description = "Write the whole site to one file. The site may be running or not.")
final class BackupCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The zip to write. It holds the site's secrets.")
    Path file = Path.of("");

    @Mixin
    Output output = new Output();

    @Spec
    CommandSpec command;

    @Override
    public void run() {
        Manifest made = output.writePrivate(file, out -> SiteDatabase.existing(database -> write(database, out)));
        command.commandLine().getOut().println(Text.printable(file + ": " + made.describe()));
    }

    private Manifest write(Login database, OutputStream out) {
        try {
            return Backup.write(database, out);
        } catch (IOException e) {
            throw Output.unwritable(file, e);
        }
    }
}

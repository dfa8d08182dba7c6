package org.datkeep.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import org.datkeep.command.BaseCommand;
import org.datkeep.command.Output;
import org.datkeep.database.Login;
import org.datkeep.database.backup.Backup;
import org.datkeep.database.backup.BackupFolder;
import org.datkeep.database.backup.Manifest;
import org.datkeep.database.backup.NightlyBackups;
import org.datkeep.file.Reserve;
import org.datkeep.format.binary.Disk;
import org.datkeep.format.binary.Text;
import org.datkeep.setting.Setting;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Write the whole site to one file. The site may be running or not.")
final class BackupCommand extends BaseCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The zip to write. It holds the site's secrets.")
    Path target = Path.of("");

    @Option(
            names = "--keep",
            paramLabel = "COUNT",
            description =
                    "Make a nightly backup: FILE is a folder, which keeps up to COUNT dated zips. The dashboard warns if one fails.")
    @Nullable
    Integer keep;

    @Mixin
    Output output = new Output();

    @Override
    public void run() {
        Integer count = keep;
        if (count != null && count < 1) {
            throw misuse("--keep must be 1 or more.");
        }
        Settings settings = new Settings();
        if (count == null) {
            report(
                    target,
                    output.writePrivate(
                            target, out -> settings.withDatabase(database -> write(settings, database, target, out))));
            return;
        }
        settings.withDatabase(database -> {
            NightlyBackups.record(database, err()::println, () -> addToFolder(settings, database, count));
            return target;
        });
    }

    private void addToFolder(Settings settings, Login database, int count) {
        BackupFolder folder = new BackupFolder(target, spareIn(target, settings));
        try {
            folder.makeRoom(database);
            Path file = folder.nextFile();
            report(file, output.writePrivate(file, out -> write(settings, database, file, out)));
            folder.keepOnly(count, file);
        } catch (IOException e) {
            throw Disk.unwritable(target, e);
        }
    }

    private static Manifest write(Settings settings, Login database, Path file, OutputStream out) {
        try {
            return Backup.write(
                    database, out, spareIn(requireNonNull(file.toAbsolutePath().getParent()), settings));
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    /** The reserve holds on every disk, because a container cannot tell whether the database is on the same one. */
    private static LongSupplier spareIn(Path folder, Settings settings) {
        Reserve reserve = new Reserve(settings.find(Setting.FREE_SPACE).orElse(null));
        return () -> reserve.spareOn(folder.toAbsolutePath().toFile());
    }

    private void report(Path file, Manifest made) {
        out().println(Text.printable(file + ": " + made.describe()));
    }
}

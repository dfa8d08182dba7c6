package org.datkeep.map.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.format.cultures.update.MapUpdate;
import org.datkeep.format.cultures.update.UpdateOptions;
import org.datkeep.format.cultures.update.Updated;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options of every command that derives a map's secondary sections. */
final class UpdateFlags {
    @Option(
            names = "--tables",
            paramLabel = "PATH",
            description =
                    "The game's tables: a table file, a folder that holds them, or data0001.lib. May be repeated.")
    List<Path> tableFiles = new ArrayList<>();

    @Option(names = "--compact", description = "Drop the names that the map does not use, and sort the rest.")
    boolean compact;

    @Option(names = "--transitions", description = "Replace all transitions by regular ones. Needs --tables.")
    boolean transitions;

    @Option(names = "--seed", description = "Decides between two textures for a transition. The default is 0.")
    long seed;

    @Option(
            names = "--recompute-blocks",
            description = "Derive all walking and building blocks, even from approximate block areas.")
    boolean recomputeBlocks;

    private @Nullable GameTables tables;

    /** For a command that is not going to update, so that no option is silently ignored. */
    void requireUnused(CommandLine command, String advice) {
        if (!tableFiles.isEmpty() || compact || transitions || seed != 0 || recomputeBlocks) {
            throw new CommandLine.ParameterException(
                    command,
                    "--tables, --compact, --transitions, --seed and --recompute-blocks belong to an update. " + advice);
        }
    }

    GameTables tables() {
        if (tables == null) {
            tables = TableFiles.read(tableFiles);
        }
        return tables;
    }

    Updated run(CulturesMap map) {
        return MapUpdate.run(
                map, tables(), new UpdateOptions(compact, transitions, seed, recomputeBlocks), label -> {});
    }
}

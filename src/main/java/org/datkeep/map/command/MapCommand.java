package org.datkeep.map.command;

import picocli.CommandLine.Command;

@Command(
        name = "map",
        description = "Work with Cultures maps.",
        subcommands = {
            PaintCommand.class,
            PictureCommand.class,
            ExtractCommand.class,
            PackCommand.class,
            UpdateCommand.class,
            EditCommand.class,
            WatchCommand.class,
            PreviewCommand.class
        })
public final class MapCommand {}

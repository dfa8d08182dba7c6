package org.datkeep.command;

import java.nio.file.Path;
import org.datkeep.format.binary.Text;

/** Ends a command with one line and exit code 1. */
public final class BadFile extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadFile(Path file, String reason) {
        super(Text.printable(file.toString()) + ": " + reason);
    }
}

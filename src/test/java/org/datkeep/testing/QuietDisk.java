package org.datkeep.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDirFactory;

/** A test of free space needs a disk that other programs hardly write to. This takes the one in memory, if a site can run there. */
public final class QuietDisk implements TempDirFactory {
    @Override
    public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext context) throws IOException {
        Path memory = Path.of("/dev/shm");
        if (Files.isWritable(memory) && memory.toFile().getUsableSpace() > 4 * FileUtils.ONE_GB) {
            Path folder = Files.createTempDirectory(memory, "datkeep-test");
            Path probe = Files.createFile(folder.resolve("probe"));
            boolean runsPrograms = probe.toFile().setExecutable(true) && Files.isExecutable(probe);
            Files.delete(probe);
            if (runsPrograms) {
                return folder;
            }
            Files.delete(folder);
        }
        return Files.createTempDirectory("datkeep-test");
    }
}

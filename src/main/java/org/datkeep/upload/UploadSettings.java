package org.datkeep.upload;

import io.quarkus.runtime.configuration.MemorySize;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import org.eclipse.microprofile.config.Config;

/** The host's limits. They are looked up by name, so that a new file type has its own without an edit here. */
@ApplicationScoped
public class UploadSettings implements Limits {
    private final Config config;

    UploadSettings(Config config) {
        this.config = config;
    }

    /** A count is a size without a unit. */
    @Override
    public long of(String name, long usual) {
        return config.getOptionalValue("datkeep.limit." + name, MemorySize.class)
                .map(MemorySize::asLongValue)
                .orElse(usual);
    }

    /** An upload is dropped when less than a kilobyte arrives in this long. */
    Duration stall() {
        return config.getOptionalValue("datkeep.limit.upload-stall", Duration.class)
                .orElse(Duration.ofSeconds(30));
    }
}

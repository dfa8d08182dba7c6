package org.datkeep.testing;

import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Points a {@link ServiceTest} at a second copy of the service, which has no settings but the shared database. The shared
 * copy takes the laws of motion as advice.
 */
public final class DefaultRules implements BeforeEachCallback, AfterAllCallback {
    private Path folder;
    private Datkeep copy;

    /** Quarkus sets the port anew before each test. */
    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        if (copy == null) {
            TestDatabase.empty(); // or the copy would analyse the last test's runs
            folder = Files.createTempDirectory("datkeep-defaults");
            copy = Datkeep.serve(folder, Datkeep.using(TestDatabase.login()));
        }
        RestAssured.port = copy.port();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (copy != null) {
            copy.close();
            FileUtils.deleteQuietly(folder.toFile());
        }
    }
}

package org.datkeep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.datkeep.testing.Datkeep;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SaveBuilder;
import org.datkeep.testing.Visitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** CI runs the other black-box tests on the native executable, so this is its proof that the jar serves too. */
@DisabledIfSystemProperty(named = "native.image.path", matches = ".+")
class BuiltJarIT {
    @Test
    void theJarStartsItsDatabaseAndKeepsAFileOfEachGame(@TempDir Path folder) throws IOException {
        Map<String, byte[]> files = Map.of(
                "runs", Ride.on("alpine-easy").bytes(),
                "maps", SampleMaps.bytes("syn-tiny-24x18.dat"),
                "saves", SaveBuilder.xd().gci());
        try (Datkeep service = Datkeep.serveRides(folder, Map.of())) {
            Visitor visitor = Visitor.at(service.port(), "127.0.0.1");
            files.forEach((kind, file) -> {
                Visitor.Reply stored = visitor.post("/api/v1/" + kind, file);
                assertThat(stored.status()).as(stored.text()).isEqualTo(201);
                String page = stored.headers("Location").get(0).replace("/api/v1", "");
                assertThat(visitor.get(page).status()).as(page).isEqualTo(200);
            });
            assertThat(service.log()).doesNotContain("ERROR");
        }
    }

    @Test
    void theProgramHoldsNothingOfItsBuildersEnvironment() throws IOException {
        try (ZipFile jar = new ZipFile("target/quarkus-app/quarkus/generated-bytecode.jar")) {
            ZipEntry defaults = jar.getEntry("io/quarkus/runtime/generated/RunTimeConfigCustomizer.class");
            String recorded = new String(jar.getInputStream(defaults).readAllBytes(), StandardCharsets.UTF_8);

            assertThat(recorded.contains("quarkus.http.host")).isTrue();
            assertThat(recorded.contains(System.getenv("PATH"))).isFalse();
        }
    }
}

package org.datkeep.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.datkeep.database.EmbeddedDatabase;
import org.datkeep.testing.Datkeep;
import org.datkeep.testing.StaffLogin;

/** A packaged service on a PostgreSQL of its own, which a benchmark can fill. */
final class Site implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("datkeep-bench");
    final EmbeddedDatabase database = EmbeddedDatabase.start(folder.resolve("database"));
    final Datkeep service;

    Site() throws IOException {
        Map<String, String> settings = new HashMap<>(Datkeep.using(database.login()));
        settings.put("DATKEEP_RATE_LIMIT_ENABLED", "false");
        settings.put("DATKEEP_ADMIN_PASSWORD", StaffLogin.PASSWORD);
        service = Datkeep.serveRides(folder, settings);
    }

    static Response submit(Datkeep service, byte[] replay) {
        Response answer =
                service.request().contentType(ContentType.BINARY).body(replay).post("/api/v1/runs");
        assertThat(answer.statusCode()).as(answer.asString()).isEqualTo(201);
        return answer;
    }

    Response submit(byte[] replay) {
        return submit(service, replay);
    }

    String url(String path) {
        return "http://127.0.0.1:" + service.port() + path;
    }

    @Override
    public void close() {
        service.close();
        database.close();
        FileUtils.deleteQuietly(folder.toFile());
    }
}

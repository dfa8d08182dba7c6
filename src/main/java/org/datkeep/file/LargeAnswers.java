package org.datkeep.file;

import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.datkeep.web.Caller;
import org.datkeep.web.limit.RequestLife;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Moves a large answer to a temporary file. In memory it would stay for as long as its client takes to read it. */
@Singleton
public class LargeAnswers {
    private static final int MAX_BYTES_IN_MEMORY = 1 << 20;

    private final DiskSpace disk;

    LargeAnswers(DiskSpace disk) {
        this.disk = disk;
    }

    /** This priority puts the filter after those that read the answer's body. */
    @ServerResponseFilter(priority = Priorities.ENTITY_CODER)
    void moveToDisk(ContainerResponseContext answer, HttpServerRequest request) {
        Object entity = answer.getEntity() instanceof String page && page.length() > MAX_BYTES_IN_MEMORY
                ? page.getBytes(StandardCharsets.UTF_8)
                : answer.getEntity();
        if (entity instanceof byte[] body) {
            onDisk(new Caller(request), body).ifPresent(answer::setEntity);
        }
    }

    /** Returns nothing for a small answer. The file lasts until the request ends. */
    public Optional<File> onDisk(Caller caller, byte[] body) {
        if (body.length <= MAX_BYTES_IN_MEMORY) {
            return Optional.empty();
        }
        RequestLife life = RequestLife.of(caller);
        disk.forAnswer(life).take(body.length);
        Spool spool = life.holdUntilTheEnd(new Spool());
        spool.append(body);
        return Optional.of(spool.seal().toFile());
    }
}

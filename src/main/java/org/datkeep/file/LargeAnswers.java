package org.datkeep.file;

import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.datkeep.web.Caller;
import org.datkeep.web.limit.Admission;
import org.datkeep.web.limit.Clients;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Sends a large answer from a temporary file. In memory it would stay for as long as its client takes to read it. */
@Singleton
public class LargeAnswers {

    private static final Logger LOG = Logger.getLogger(LargeAnswers.class);
    private static final int MAX_BYTES_IN_MEMORY = 1 << 20;
    private static final int PIECE_BYTES = 64 * 1024;

    private final DiskSpace disk;
    private final Clients clients;

    LargeAnswers(DiskSpace disk, Clients clients) {
        this.disk = disk;
        this.clients = clients;
    }

    /** After the filters that read the body. */
    @ServerResponseFilter(priority = Priorities.ENTITY_CODER)
    void moveToDisk(ContainerResponseContext answer, RoutingContext exchange) throws IOException {
        Object entity = answer.getEntity() instanceof String page && page.length() > MAX_BYTES_IN_MEMORY
                ? page.getBytes(StandardCharsets.UTF_8)
                : answer.getEntity();
        if (entity instanceof byte[] body && body.length > MAX_BYTES_IN_MEMORY) {
            answer.setEntity(spool(exchange, body).orElse(null));
        }
    }

    /** For code that holds the raw response, whose headers are set. Call this on the event loop. */
    public Future<Void> end(RoutingContext exchange, byte[] body) {
        HttpServerResponse response = exchange.response();
        if (body.length <= MAX_BYTES_IN_MEMORY) {
            return response.end(Buffer.buffer(body)).otherwiseEmpty();
        }
        return exchange.vertx()
                .executeBlocking(() -> spool(exchange, body), false)
                .compose(file -> file.isEmpty()
                        ? Future.succeededFuture()
                        // The status has gone out, so only a broken connection can tell the client.
                        : response.sendFile(file.get().getPath())
                                .onFailure(failure -> response.reset())
                                .otherwiseEmpty());
    }

    /** Empty if the client has left. */
    private Optional<File> spool(RoutingContext exchange, byte[] body) throws IOException {
        Spool spool = new Spool();
        DiskSpace.Temporary room = disk.forAnswer(clients.of(new Caller(exchange.request())));
        CompletableFuture<Void> sent = new CompletableFuture<>();
        var unused = sent.thenRun(() -> release(spool, room));
        try {
            room.take(body.length);
            for (int at = 0; at < body.length; at += PIECE_BYTES) {
                spool.append(Arrays.copyOfRange(body, at, Math.min(body.length, at + PIECE_BYTES)));
            }
            File file = spool.seal().toFile();
            Admission.whenEnded(exchange, () -> sent.complete(null));
            if (!exchange.response().closed()) {
                return Optional.of(file);
            }
        } catch (IOException | RuntimeException e) {
            sent.complete(null);
            throw e;
        }
        sent.complete(null);
        return Optional.empty();
    }

    private static void release(Spool spool, DiskSpace.Temporary room) {
        try (room) {
            spool.close();
        } catch (IOException e) {
            LOG.warn("An answer's temporary file could not be deleted", e);
        }
    }
}

package org.datkeep.run.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.core.HttpHeaders;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.datkeep.database.Jdbc;
import org.datkeep.web.Caller;
import org.datkeep.web.EntityTags;
import org.datkeep.web.Json;
import org.datkeep.web.Page;
import org.datkeep.web.limit.RequestLife;
import org.jspecify.annotations.Nullable;

/** Keeps the JSON of boards' pages until a board changes, on any instance. */
@ApplicationScoped
class BoardAnswers {
    private static final int MAX_KEPT = 100;

    private record Kept(String version, Buffer json, String tag) {}

    private final Map<String, Kept> kept =
            Caffeine.newBuilder().maximumSize(MAX_KEPT).<String, Kept>build().asMap();

    private @Nullable CompletableFuture<String> waiting;
    private boolean asking;

    private final Json json;
    private final Vertx vertx;
    private final DataSource database;

    BoardAnswers(Json json, Vertx vertx, DataSource database) {
        this.json = json;
        this.vertx = vertx;
        this.database = database;
    }

    /** Call this on the event loop. The page is read on a worker, if at all. */
    Uni<Void> send(HttpServerRequest request, Supplier<Page<BoardRow>> page) {
        Future<Void> sent = Future.fromCompletionStage(version(), vertx.getOrCreateContext())
                .compose(now -> {
                    Kept answer = kept.get(request.uri());
                    return (answer != null && answer.version().equals(now))
                            ? Future.succeededFuture(answer)
                            : RequestLife.of(new Caller(request)).onWorker(() -> keep(request.uri(), now, page.get()));
                })
                .compose(answer -> write(request, answer).otherwiseEmpty());
        return Uni.createFrom().completionStage(sent.toCompletionStage());
    }

    /** The version was read before the page, so the page is at least as new. */
    private Kept keep(String address, String now, Page<BoardRow> page) {
        byte[] bytes = json.write(page).getBytes(UTF_8);
        Kept answer = new Kept(now, Buffer.buffer(bytes), EntityTags.of(bytes));

        kept.put(address, answer);
        return answer;
    }

    private static Future<Void> write(HttpServerRequest request, Kept answer) {
        HttpServerResponse response = request.response();
        if (EntityTags.offer(request, answer.tag())) {
            return response.setStatusCode(304).end();
        }
        Json.allowCompression(response);
        return response.putHeader(HttpHeaders.CONTENT_TYPE, "application/json;charset=UTF-8")
                .end(answer.json());
    }

    /**
     * The value that changes whenever a board may have. Requests that arrive together share one query, but never one
     * that began before they arrived, so none is told of a past state.
     */
    private synchronized CompletableFuture<String> version() {
        if (waiting == null) {
            waiting = new CompletableFuture<>();
        }
        if (!asking) {
            Infrastructure.getDefaultWorkerPool().execute(this::askWhileWanted);
            asking = true;
        }
        return waiting;
    }

    private void askWhileWanted() {
        for (CompletableFuture<String> turn = nextTurn(); turn != null; turn = nextTurn()) {
            try {
                turn.complete(read());
            } catch (Throwable failure) {
                turn.completeExceptionally(failure);
            }
        }
    }

    private synchronized @Nullable CompletableFuture<String> nextTurn() {
        CompletableFuture<String> turn = waiting;
        waiting = null;
        asking = turn != null;
        return turn;
    }

    private String read() throws SQLException {
        try (Connection connection = database.getConnection()) {
            return Jdbc.list(connection, "select version from board_version", row -> row.getString(1))
                    .get(0);
        }
    }
}

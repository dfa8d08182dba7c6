package org.datkeep.run.board;

import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.datkeep.database.Jdbc;
import org.jspecify.annotations.Nullable;

/**
 * Asks the database for the value that changes whenever a board may have. Requests that arrive together share one
 * query, but never one that began before they arrived, so none is told of a past state.
 */
@ApplicationScoped
class BoardVersion {
    private final DataSource database;
    private @Nullable CompletableFuture<String> waiting;
    private boolean asking;

    BoardVersion(DataSource database) {
        this.database = database;
    }

    synchronized CompletableFuture<String> current() {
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

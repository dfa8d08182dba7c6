package org.datkeep.web.limit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.datkeep.web.Client;

/** Lets each client do only a few things of one kind at once. The rest wait in their order, and hold no thread. */
public final class ClientQueue {
    /** Closing it again does nothing. */
    public final class Turn implements AutoCloseable {
        private final Client client;
        private final CompletableFuture<Turn> begun = new CompletableFuture<>();
        private final AtomicBoolean ended = new AtomicBoolean();

        private Turn(Client client) {
            this.client = client;
        }

        boolean isOpen() {
            return !ended.get();
        }

        @Override
        public void close() {
            if (!ended.getAndSet(true) && !client.shares().isEmpty()) {
                next(client).forEach(turn -> turn.begun.complete(turn));
            }
        }
    }

    private final ClientQuota running;
    private final Set<Turn> waiting = new LinkedHashSet<>();

    /** @param most for a client of any weight */
    public ClientQueue(int atOnce, int most) {
        running = new ClientQuota(atOnce, most);
    }

    public synchronized CompletableFuture<Turn> enter(Client client) {
        Turn turn = new Turn(client);
        if (running.tryTake(client, 1)) {
            turn.begun.complete(turn);
        } else {
            waiting.add(turn);
        }
        return turn.begun;
    }

    private synchronized List<Turn> next(Client done) {
        running.giveBack(done, 1);
        List<Turn> admitted =
                waiting.stream().filter(turn -> running.tryTake(turn.client, 1)).toList();
        admitted.forEach(waiting::remove);
        return admitted;
    }
}

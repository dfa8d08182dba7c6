package org.datkeep.web.limit;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.datkeep.text.Refusal;
import org.datkeep.web.Client;

/** Makes a client wait until its quota has room. A client's turns begin in order, and a waiting turn holds no thread. */
public final class ClientQueue {
    /** A turn first waits, then runs, and ends when it is closed. Closing it again does nothing. */
    public final class Turn implements AutoCloseable {
        private final Client client;
        private final int amount;
        private final CompletableFuture<Turn> begun = new CompletableFuture<>();
        private volatile boolean running;

        private Turn(Client client, int amount) {
            this.client = client;
            this.amount = amount;
        }

        CompletableFuture<Turn> begun() {
            return begun;
        }

        boolean isRunning() {
            return running;
        }

        /** Leaves the queue. It does nothing to a turn that has begun. */
        void stopWaiting() {
            if (remove(this)) {
                begun.completeExceptionally(Refusal.brokenOff());
                beginWhatFits();
            }
        }

        @Override
        public void close() {
            stopWaiting();
            if (end(this)) {
                beginWhatFits();
            }
        }
    }

    private final ClientQuota quota;
    private final Set<Turn> waiting = new LinkedHashSet<>();

    public ClientQueue(ClientQuota quota) {
        this.quota = quota;
        Metrics.gauge("datkeep.waiting", Tags.of("for", quota.name), this, ClientQueue::length);
    }

    synchronized int length() {
        return waiting.size();
    }

    Turn enter(Client client, int amount) {
        Turn turn = new Turn(client, amount);
        synchronized (this) {
            waiting.add(turn);
        }
        beginWhatFits();
        return turn;
    }

    private synchronized boolean remove(Turn turn) {
        return waiting.remove(turn);
    }

    private synchronized boolean end(Turn turn) {
        boolean ran = turn.running;
        if (ran) {
            turn.running = false;
            quota.giveBack(turn.client, turn.amount);
        }
        return ran;
    }

    /** Completes the futures outside the lock, because their callbacks run on this thread. */
    private void beginWhatFits() {
        List<Turn> begun = new ArrayList<>();
        synchronized (this) {
            Set<List<Client.Share>> refused = new HashSet<>();
            for (Turn turn : waiting) {
                if (!refused.contains(turn.client.shares()) && quota.tryTake(turn.client, turn.amount)) {
                    turn.running = true;
                    begun.add(turn);
                } else {
                    refused.add(turn.client.shares());
                }
            }
            begun.forEach(waiting::remove);
        }
        begun.forEach(turn -> turn.begun.complete(turn));
    }
}

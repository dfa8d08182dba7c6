package org.datkeep.web.limit;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.datkeep.text.Refusal;
import org.datkeep.web.Client;

/**
 * Lets only a few jobs of one kind run at once, so that they leave memory and a core for the rest of the site. An address
 * runs one job at a time, so that it cannot take every turn. A job must not start a second job of the same kind.
 */
public final class JobLimit {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final ClientQueue ofClient;
    private final ClientQueue ofSite;
    private final int atOnce;
    private final int maxWaiting;

    /** @param maxWaiting how many jobs may wait for the site's turn, each on its own thread */
    public JobLimit(String name, int atOnce, int maxWaiting) {
        this.ofClient = new ClientQueue(new ClientQuota(name + " of each client", 1, 2));
        this.ofSite = new ClientQueue(new ClientQuota(name, atOnce, atOnce, atOnce));
        this.atOnce = atOnce;
        this.maxWaiting = maxWaiting;
    }

    public <T> T run(Supplier<T> job) {
        return run(false, job);
    }

    /** @param alone whether no other job may run beside this one */
    public <T> T run(boolean alone, Supplier<T> job) {
        try (ClientQueue.Turn own = enter(ofClient, RequestLife.currentClient(), 1)) {
            own.begun().get();
            if (ofSite.length() >= maxWaiting) {
                throw busy();
            }
            try (ClientQueue.Turn turn = enter(ofSite, Client.SITE, alone ? atOnce : 1)) {
                turn.begun().get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
                return job.get();
            }
        } catch (ExecutionException clientLeft) {
            throw Refusal.brokenOff();
        } catch (TimeoutException e) {
            throw busy();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.busy("The site is stopping. Try again in a moment.");
        }
    }

    private static ClientQueue.Turn enter(ClientQueue queue, Client client, int amount) {
        return RequestLife.current()
                .map(life -> life.hold(queue.enter(client, amount)))
                .orElseGet(() -> queue.enter(client, amount));
    }

    private static Refusal busy() {
        return Refusal.busy("Too many files are being worked on. Try again in a moment.");
    }
}

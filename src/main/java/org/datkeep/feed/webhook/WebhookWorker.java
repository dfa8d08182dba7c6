package org.datkeep.feed.webhook;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.datkeep.event.Event;
import org.datkeep.event.EventLog;
import org.datkeep.text.Refusal;
import org.jboss.logging.Logger;

/** Gives each webhook that has something to send a thread of its own, so that a slow receiver holds up no other. */
@ApplicationScoped
class WebhookWorker {
    private static final Logger LOG = Logger.getLogger(WebhookWorker.class);
    private static final int SECONDS_TO_FINISH = 3;

    private final ExecutorService threads = Executors.newCachedThreadPool(task -> new Thread(task, "webhook"));
    private final AtomicBoolean interrupted = new AtomicBoolean();
    private final DeliveryQueue queue;
    private final Webhooks webhooks;
    private final EventLog events;
    private final Messages messages;

    WebhookWorker(DeliveryQueue queue, Webhooks webhooks, EventLog events, Messages messages) {
        this.queue = queue;
        this.webhooks = webhooks;
        this.events = events;
        this.messages = messages;
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void poll() {
        quietly(() -> {
            queue.poll().forEach(id -> threads.execute(() -> quietly(() -> sendAllDue(id))));
            interrupted.set(false);
        });
    }

    @Scheduled(every = "1h")
    void prune() {
        quietly(webhooks::pruneDeliveries);
    }

    /** A message under way gets a moment, so that a restart seldom repeats one. */
    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        threads.shutdown();
        if (!threads.awaitTermination(SECONDS_TO_FINISH, TimeUnit.SECONDS)) {
            threads.shutdownNow();
        }
    }

    private void sendAllDue(long webhookId) {
        while (!threads.isShutdown()) {
            DeliveryQueue.Claim claim = queue.claim(webhookId).orElse(null);
            if (claim == null) {
                return;
            }
            Event event = Optional.ofNullable(claim.delivery().eventId())
                    .flatMap(events::find)
                    .orElseThrow();
            queue.finish(claim, messages.send(claim.webhook(), claim.delivery().messageId(), event));
        }
    }

    /** Warns once, and not every second for as long as the database is away. */
    private void quietly(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            if (!interrupted.getAndSet(true) && !threads.isShutdown()) {
                LOG.warnf("Webhooks are held up: %s", Refusal.of(e).getMessage());
            }
        }
    }
}

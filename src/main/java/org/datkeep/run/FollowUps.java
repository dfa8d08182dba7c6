package org.datkeep.run;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import java.util.List;
import java.util.function.LongConsumer;
import org.datkeep.text.Refusal;
import org.jboss.logging.Logger;

/**
 * Judges other runs again after a change has committed, and before its request is answered. One change can affect
 * hundreds of runs. Each gets a transaction of its own, so that publications can take the boards' lock in between.
 *
 * <p>If a crash loses a follow-up, its run keeps its status until a moderator or the next analysis gets to it.
 */
@ApplicationScoped
class FollowUps {
    private static final Logger LOG = Logger.getLogger(FollowUps.class);

    record Batch(List<Long> runIds, LongConsumer work) {}

    private final Event<Batch> batches;

    FollowUps(Event<Batch> batches) {
        this.batches = batches;
    }

    /** Does the work for each run in turn, once the current transaction has committed. */
    void afterCommit(List<Long> runIds, LongConsumer work) {
        if (!runIds.isEmpty()) {
            batches.fire(new Batch(runIds, work));
        }
    }

    void run(@Observes(during = TransactionPhase.AFTER_SUCCESS) Batch batch) {
        for (long id : batch.runIds()) {
            try {
                QuarkusTransaction.requiringNew().run(() -> batch.work().accept(id));
            } catch (RuntimeException e) {
                LOG.warnf("Run %d was not judged again: %s", id, Refusal.of(e).getMessage());
            }
        }
    }
}

package org.datkeep.feed.webhook;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.datkeep.database.Sql;
import org.datkeep.setting.Setting;

/**
 * Hands out messages, one at a time for each webhook. A lease and not a lock, so no connection is held while a receiver
 * takes its time. The lease of a service that was killed runs out, and its message is sent again.
 */
@ApplicationScoped
@Transactional
class DeliveryQueue {
    private static final Duration LEASE_MARGIN = Duration.ofSeconds(15);

    private static final String ENQUEUE = """
            with behind as (
                select id, types, reached_event from webhook
                where reached_event < (select max(id) from event) for update skip locked),
            queued as (
                insert into webhook_delivery (webhook_id, event_id, type)
                select behind.id, event.id, event.type
                from behind join event on event.id > reached_event and event.type = any (types) order by event.id)
            update webhook set reached_event = (select max(id) from event) where id in (select id from behind)""";

    /** What may go to {@code webhook} now: nothing overtakes a waiting message, unless that was set aside. */
    private static final String DUE = """
            select * from webhook_delivery due
            where webhook_id = webhook.id and state = 'WAITING' and due_at <= now() and due.id <= coalesce(
                (select min(id) from webhook_delivery where webhook_id = webhook.id and state = 'WAITING' and not set_aside),
                due.id)""";

    private static final String FREE = "paused_because is null and leased_until < now()";

    record Claim(UUID lease, Webhook webhook, Delivery delivery) {}

    private final Sql sql;
    private final Webhooks webhooks;
    private final Duration leaseTime;

    DeliveryQueue(Sql sql, Webhooks webhooks) {
        this.sql = sql;
        this.webhooks = webhooks;
        this.leaseTime = Setting.WEBHOOKS_TIMEOUT.get().plus(LEASE_MARGIN);
    }

    /** Queues the new events, and returns the webhooks that have something to send. */
    List<Long> poll() {
        sql.update(ENQUEUE);
        return sql.list("select id from webhook where " + FREE + " and exists (" + DUE + ")", row -> row.getLong(1));
    }

    Optional<Claim> claim(long webhookId) {
        // Locked first, so that the next query sees all that the last holder did.
        if (sql.first(
                        "select id from webhook where id = ? and " + FREE + " for update skip locked",
                        row -> row.getLong(1),
                        webhookId)
                .isEmpty()) {
            return Optional.empty();
        }
        return sql.first(
                        "select due.* from webhook, lateral (" + DUE + " order by id limit 1) due where webhook.id = ?",
                        Delivery::read,
                        webhookId)
                .map(delivery -> {
                    UUID lease = UUID.randomUUID();
                    sql.update(
                            "update webhook set lease = ?, leased_until = now() + make_interval(secs => ?) where id = ?",
                            lease,
                            leaseTime.toSeconds(),
                            webhookId);
                    return new Claim(lease, webhooks.get(webhookId), delivery);
                });
    }

    void finish(Claim claim, Outcome outcome) {
        long webhookId = claim.webhook().id();
        // A lease without a holder keeps every instance from sending while the receiver's rate limit is used up.
        if (sql.update(
                        "update webhook set lease = null, leased_until = now() + make_interval(secs => ?) where id = ? and lease = ?",
                        outcome.rest().toSeconds(),
                        webhookId,
                        claim.lease())
                == 0) {
            return; // deleted, or another instance has taken over
        }
        int attempts = claim.delivery().attempts() + 1;
        Optional<Duration> wait =
                outcome.delivered() ? Optional.empty() : BackOff.after(attempts, outcome.retryAfter(), Instant.now());
        Delivery.State ending = outcome.delivered() ? Delivery.State.DELIVERED : Delivery.State.FAILED;
        // The state is left alone for a retry, since an admin may have skipped the message meanwhile.
        sql.update(
                """
                update webhook_delivery
                set state = coalesce(?, state), attempts = ?, outcome = ?, set_aside = ?,
                    due_at = now() + make_interval(secs => ?)
                where id = ?""",
                wait.isPresent() ? null : ending.name(),
                attempts,
                outcome.text(),
                outcome.objectsToTheMessage(),
                wait.map(DeliveryQueue::secondsWithJitter).orElse(0.0),
                claim.delivery().id());
        String pauseBecause = outcome.pauseBecause();
        if (pauseBecause != null) {
            pause(webhookId, pauseBecause);
        } else if (wait.isEmpty() && !outcome.delivered() && !outcome.objectsToTheMessage()) {
            pause(webhookId, "A message failed " + attempts + " times.");
        }
    }

    private static double secondsWithJitter(Duration wait) {
        return wait.toMillis() / 1000.0 * ThreadLocalRandom.current().nextDouble(1, 1.1);
    }

    private void pause(long webhookId, String why) {
        sql.update("update webhook set paused_because = ? where id = ?", why, webhookId);
    }
}

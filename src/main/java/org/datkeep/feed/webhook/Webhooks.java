package org.datkeep.feed.webhook;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.datkeep.audit.AuditLog;
import org.datkeep.database.Sql;
import org.datkeep.event.EventLog;
import org.datkeep.event.EventType;
import org.datkeep.text.Refusal;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.jspecify.annotations.Nullable;

/** The webhooks and their deliveries, as the dashboard shows and changes them. */
@ApplicationScoped
@Transactional
public class Webhooks {
    private static final String SELECT = """
            select *, array_remove(array[secret, case when old_secret_until > now() then old_secret end], null) as secrets
            from webhook
            """;

    private static final List<Map.Entry<String, Function<Webhook, Object>>> SETTINGS = List.of(
            Map.entry("name", Webhook::name),
            Map.entry("URL", Webhook::target),
            Map.entry("events", Webhook::types),
            Map.entry("staff setting", Webhook::staff),
            Map.entry("address for links", Webhook::site));

    /** @param trouble how the last attempt ended, if the oldest waiting message has failed */
    public record Backlog(long waiting, @Nullable String trouble) {}

    private final Sql sql;
    private final EventLog events;
    private final AuditLog audit;

    Webhooks(Sql sql, EventLog events, AuditLog audit) {
        this.sql = sql;
        this.events = events;
        this.audit = audit;
    }

    List<Webhook> all() {
        return sql.list(SELECT + "order by id", Webhooks::read);
    }

    Webhook get(long id) {
        return sql.first(SELECT + "where id = ?", Webhooks::read, id).orElseThrow(() -> Refusal.notFound("webhook"));
    }

    /** Until the transaction ends, nobody else changes it or its deliveries. */
    Webhook lock(long id) {
        return sql.first(SELECT + "where id = ? for update", Webhooks::read, id)
                .orElseThrow(() -> Refusal.notFound("webhook"));
    }

    Webhook add(String who, WebhookChoices choices, Target target, Webhook.Format format, String site) {
        Webhook added = get(sql.number(
                """
                insert into webhook (name, staff, types, url, format, secret, site, reached_event)
                values (?, ?, ?, ?, ?, ?, ?, ?) returning id""",
                choices.name(),
                choices.staff(),
                choices.slugs(),
                target.uri().toString(),
                format.name(),
                Signatures.newSecret(),
                site,
                events.latestId()));
        audit.record(who, "add", subject(added.id()), null, added.toString(), null);
        return added;
    }

    /**
     * Returns the names of what it changed.
     *
     * @param choose makes the choices from the webhook as it is under the lock
     * @param target null keeps the URL
     */
    List<String> change(
            String who, long id, Function<Webhook, WebhookChoices> choose, @Nullable Target target, String site) {
        Webhook before = lock(id);
        WebhookChoices choices = choose.apply(before);
        sql.update(
                "update webhook set name = ?, staff = ?, types = ?, url = coalesce(?, url), site = ? where id = ?",
                choices.name(),
                choices.staff(),
                choices.slugs(),
                target == null ? null : target.uri().toString(),
                site,
                id);
        // What was queued for the staff must not reach a receiver that is public now.
        sql.update(
                "delete from webhook_delivery where webhook_id = ? and state <> 'DELIVERED' and event_id is not null and type <> all (?)",
                id,
                choices.slugs());
        Webhook after = get(id);
        List<String> changed = SETTINGS.stream()
                .filter(setting -> !setting.getValue()
                        .apply(before)
                        .equals(setting.getValue().apply(after)))
                .map(Map.Entry::getKey)
                .toList();
        if (!changed.isEmpty()) {
            audit.record(
                    who, "edit", subject(id), before.toString(), after + (target == null ? "" : "; a new URL"), null);
        }
        return changed;
    }

    /** The old secret signs for one more day, so that the receiver can change over without a gap. */
    Webhook renewSecret(String who, long id) {
        if (!lock(id).signed()) {
            throw Refusal.invalid("Messages in Discord's format are not signed.");
        }
        sql.update(
                "update webhook set old_secret = secret, old_secret_until = now() + interval '1 day', secret = ? where id = ?",
                Signatures.newSecret(),
                id);
        record(who, "renew secret", id);
        return get(id);
    }

    /** Returns false if it is paused already, in which case it keeps the reason that its page shows. */
    boolean pause(String who, long id) {
        if (lock(id).pausedBecause() != null) {
            return false;
        }
        record(who, "pause", id);
        sql.update("update webhook set paused_because = ? where id = ?", "By " + who + ".", id);
        return true;
    }

    /** Returns false if it is not paused. */
    boolean resume(String who, long id) {
        if (lock(id).pausedBecause() == null) {
            return false;
        }
        record(who, "resume", id);
        sql.update("update webhook set paused_because = null where id = ?", id);
        sql.update("update webhook_delivery set due_at = now() where webhook_id = ? and state = 'WAITING'", id);
        return true;
    }

    /** A message that was given up starts its attempts anew. */
    void retry(String who, long id, long deliveryId) {
        record(who, "retry", id);
        int found = sql.update("""
                update webhook_delivery
                set due_at = now(), state = 'WAITING', attempts = case state when 'WAITING' then attempts else 0 end
                where webhook_id = ? and id = ? and event_id is not null and state <> 'DELIVERED'""", id, deliveryId);
        if (found == 0) {
            throw Refusal.notFound("undelivered message");
        }
    }

    /**
     * Returns how many messages it skipped.
     *
     * @param deliveryId null skips all that wait
     */
    int skip(String who, long id, @Nullable Long deliveryId) {
        lock(id);
        int skipped = sql.update(
                "update webhook_delivery set state = 'SKIPPED' where webhook_id = ? and id = coalesce(?, id) and state = 'WAITING'",
                id,
                deliveryId);
        if (skipped > 0) {
            record(who, "skip", id);
        }
        return skipped;
    }

    void delete(String who, long id) {
        audit.record(who, "delete", subject(id), lock(id).toString(), null, null);
        sql.update("delete from webhook where id = ?", id);
    }

    void logTest(String who, long id, UUID messageId, Outcome outcome) {
        record(who, "test", id);
        sql.update(
                "insert into webhook_delivery (webhook_id, message_id, type, state, attempts, outcome) values (?, ?, ?, ?, 1, ?)",
                id,
                messageId,
                Messages.TEST_TYPE,
                outcome.delivered() ? "DELIVERED" : "FAILED",
                outcome.text());
    }

    private void record(String who, String action, long id) {
        audit.record(who, action, subject(id), null, lock(id).name(), null);
    }

    private static String subject(long id) {
        return "webhook " + id;
    }

    private static Webhook read(ResultSet row) throws SQLException {
        return new Webhook(
                row.getLong("id"),
                row.getString("name"),
                Target.parse(row.getString("url")),
                Webhook.Format.valueOf(row.getString("format")),
                row.getBoolean("staff"),
                texts(row, "types").stream().map(EventType::of).toList(),
                texts(row, "secrets"),
                row.getString("site"),
                row.getString("paused_because"));
    }

    private static List<String> texts(ResultSet row, String column) throws SQLException {
        return List.of((String[]) row.getArray(column).getArray());
    }

    /** Newest first. */
    Page<Delivery> deliveries(long webhookId, Paging paging) {
        List<Delivery> rows = sql.list(
                "select * from webhook_delivery where webhook_id = ? and id < ? order by id desc limit ?",
                Delivery::read,
                webhookId,
                paging.after(Long.MAX_VALUE)[0],
                paging.rowsToFetch());
        return paging.page(rows, delivery -> List.of(delivery.id()));
    }

    Backlog backlog(long webhookId) {
        return sql.first(
                        "select count(*) over (), outcome from webhook_delivery where webhook_id = ? and state = 'WAITING' order by id limit 1",
                        row -> new Backlog(row.getLong(1), row.getString(2)),
                        webhookId)
                .orElse(new Backlog(0, null));
    }

    /** This also bounds the backlog of a paused webhook. A message that was just retried is still due. */
    void pruneDeliveries() {
        sql.update("delete from webhook_delivery where due_at < now() - interval '30 days'");
    }
}

package org.datkeep.web.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.Client;

/** Limits how often a client may do a thing, and how much it may store. Each instance counts for itself. */
@ApplicationScoped
public class RateLimiter {
    @ConfigMapping(prefix = "datkeep.rate-limit")
    interface Settings {
        @WithDefault("true")
        boolean enabled();

        @WithDefault("30")
        int uploadsPerMinute();

        @WithDefault("5")
        int messagesPerMinute();

        @WithDefault("300")
        int itemsPerDay();

        @WithDefault("600M")
        MemorySize bytesPerDay();
    }

    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration DAY = Duration.ofDays(1);
    private static final int MAX_REMEMBERED = 50_000;

    private record Quota(String share, String what, long most, Duration period) {}

    private record KeyRate(int perMinute) {}

    private final Settings settings;
    private final Clients clients;
    private final Cache<Quota, Bucket> buckets = Caffeine.newBuilder()
            .expireAfterWrite(DAY)
            .maximumSize(MAX_REMEMBERED)
            .build();
    private final Cache<String, Boolean> done = Caffeine.newBuilder()
            .expireAfterWrite(DAY)
            .maximumSize(MAX_REMEMBERED)
            .build();

    RateLimiter(Settings settings, Clients clients) {
        this.settings = settings;
        this.clients = clients;
    }

    /** Whatever this request is counted as goes on the key's one limit a minute. */
    public static void chargeToKey(Caller caller, int perMinute) {
        caller.remember(KeyRate.class, new KeyRate(perMinute));
    }

    public void countUpload(Caller caller) {
        count(caller, "uploads", settings.uploadsPerMinute());
    }

    /** For what lands on a moderator's desk: reports and claims. */
    public void countMessage(Caller caller) {
        count(caller, "reports or claims", settings.messagesPerMinute());
        countForTheDay(clients.of(caller), "send %,d reports or claims", 10L * settings.messagesPerMinute(), 1);
    }

    /** Packing a zip costs about what unpacking an upload does. */
    public void countZipDownload(Caller caller) {
        count(caller, "zip downloads", settings.uploadsPerMinute());
    }

    /** Restoring a run announces it again, as publishing does. */
    public void countEdit(Caller caller) {
        count(caller, "edits", settings.uploadsPerMinute());
    }

    /** For what only a key may do. */
    public void countModeration(Caller caller) {
        count(caller, "requests", caller.known(KeyRate.class).orElseThrow().perMinute());
    }

    public void countStored(Client client, int items, long bytes) {
        countForTheDay(client, "store %,d files", settings.itemsPerDay(), items);
        countForTheDay(client, "store %,d bytes", settings.bytesPerDay().asLongValue(), bytes);
    }

    /** Whether the client of this request has not done this within a day. */
    public boolean isFirstTime(String what) {
        return done.asMap().putIfAbsent(clients.current().name() + " " + what, true) == null;
    }

    public boolean enabled() {
        return settings.enabled();
    }

    private void count(Caller caller, String activity, int perMinute) {
        KeyRate key = caller.known(KeyRate.class).orElse(null);
        Client client = clients.of(caller);
        for (Client.Share share : client.shares()) {
            Quota quota = key == null
                    ? new Quota(share.id(), activity, (long) perMinute * share.weight(), MINUTE)
                    : new Quota(share.id(), "requests", key.perMinute(), MINUTE);
            ConsumptionProbe probe = bucket(quota).tryConsumeAndReturnRemaining(1);
            Duration wait = wholeSeconds(probe.getNanosToWaitForReset());
            if (!probe.isConsumed() || share.equals(client.shares().get(0))) {
                caller.tell("RateLimit-Limit", quota.most());
                caller.tell("RateLimit-Remaining", probe.getRemainingTokens());
                caller.tell("RateLimit-Reset", wait.toSeconds());
            }
            if (!probe.isConsumed()) {
                String limit = " may make " + quota.most() + " " + quota.what() + " a minute.";
                throw Refusal.tooFast(
                        wait, holder(client, share) + limit + " Try again in " + wait.toSeconds() + " s.");
            }
        }
    }

    /** A file that is larger than a whole day's share takes just that. */
    private void countForTheDay(Client client, String what, long most, long amount) {
        for (Client.Share share : amount == 0 ? List.<Client.Share>of() : client.shares()) {
            Quota quota = new Quota(share.id(), what, most * share.weight(), DAY);
            ConsumptionProbe probe = bucket(quota).tryConsumeAndReturnRemaining(Math.min(amount, quota.most()));
            if (!probe.isConsumed()) {
                Duration wait = wholeSeconds(probe.getNanosToWaitForReset());
                String limit = " may " + String.format(Locale.ROOT, what, quota.most()) + " a day.";
                throw Refusal.tooFast(
                        wait, holder(client, share) + limit + " Try again in " + (wait.toHours() + 1) + " h.");
            }
        }
    }

    private static String holder(Client client, Client.Share share) {
        if (!client.isAddress()) {
            return "This " + (client.name().startsWith("key ") ? "key" : "account");
        }
        return share.weight() == 1 ? "One address" : "One network";
    }

    private static Duration wholeSeconds(long nanos) {
        return Duration.ofNanos(nanos - 1).plusSeconds(1).truncatedTo(ChronoUnit.SECONDS);
    }

    private Bucket bucket(Quota quota) {
        return buckets.get(
                quota,
                made -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(made.most()).refillIntervally(made.most(), made.period()))
                        .build());
    }
}

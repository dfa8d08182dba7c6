package org.datkeep.web.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import org.datkeep.setting.Setting;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.Client;

/** Limits how often a client may do a thing, and how much it may store. Each instance counts for itself. */
@Singleton
public class RateLimiter {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration DAY = Duration.ofDays(1);
    private static final int MAX_REMEMBERED = 50_000;

    private record Quota(String share, String what, long most, Duration period) {}

    private record KeyRate(int perMinute) {}

    private final Cache<Quota, Bucket> buckets = Caffeine.newBuilder()
            .expireAfterWrite(DAY)
            .maximumSize(MAX_REMEMBERED)
            .build();
    private final Cache<String, Boolean> done = Caffeine.newBuilder()
            .expireAfterWrite(DAY)
            .maximumSize(MAX_REMEMBERED)
            .build();

    /** A key has one limit a minute, and all its counted requests go against that. */
    public static void chargeToKey(Caller caller, int perMinute) {
        caller.remember(KeyRate.class, new KeyRate(perMinute));
    }

    public void countUpload(Caller caller) {
        count(caller, "uploads", Setting.UPLOADS_PER_MINUTE.get());
    }

    /** An upload that stores nothing has a count of its own, so that checking a file leaves room to publish it. */
    public void countCheck(Caller caller) {
        count(caller, "uploads to check or convert a file", Setting.UPLOADS_PER_MINUTE.get());
    }

    /** Counts a report or a claim, which a moderator will have to read. */
    public void countMessage(Caller caller) {
        count(caller, "reports or claims", Setting.MESSAGES_PER_MINUTE.get());
        countForTheDay(
                RequestLife.of(caller).client(),
                "send %,d reports or claims",
                10L * Setting.MESSAGES_PER_MINUTE.get(),
                1);
    }

    /** Packing a zip costs about what unpacking an upload does. */
    public void countZipDownload(Caller caller) {
        count(caller, "zip downloads", Setting.UPLOADS_PER_MINUTE.get());
    }

    /** Restoring a run announces it again, as publishing does. */
    public void countEdit(Caller caller) {
        count(caller, "edits", Setting.UPLOADS_PER_MINUTE.get());
    }

    /** Only a key may moderate, so only its limit applies. */
    public void countModeration(Caller caller) {
        count(caller, "requests", caller.known(KeyRate.class).orElseThrow().perMinute());
    }

    public void countStored(Client client, int items, long bytes) {
        countForTheDay(client, "store %,d files", Setting.ITEMS_PER_DAY.get(), items);
        countForTheDay(client, "store %,d bytes", Setting.BYTES_PER_DAY.get(), bytes);
    }

    /** Returns false if the client of this request has done the same within a day. */
    public boolean isFirstTime(String what) {
        return done.asMap().putIfAbsent(RequestLife.currentClient().name() + " " + what, true) == null;
    }

    private void count(Caller caller, String activity, long perMinute) {
        KeyRate key = caller.known(KeyRate.class).orElse(null);
        Client client = RequestLife.of(caller).client();
        for (Client.Share share : client.shares()) {
            Quota quota = key == null
                    ? new Quota(share.id(), activity, perMinute * share.weight(), MINUTE)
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

    /** A file that is larger than a whole day's share uses up that share, and is let in. */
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

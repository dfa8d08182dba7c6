package org.datkeep.web.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.datkeep.setting.Setting;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.Client;
import org.datkeep.web.SiteKey;

/** Limits how often a client may do a thing, and how much it may store. Each instance counts for itself. */
@Singleton
public class RateLimiter {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration DAY = Duration.ofDays(1);

    private record Quota(Client.Share share, String what, long most, Duration period) {}

    private record KeyRate(int perMinute) {}

    private final Cache<Quota, Bucket> buckets = forADay();
    private final Cache<String, Boolean> done = forADay();

    private final SiteKey siteKey;

    RateLimiter(SiteKey siteKey) {
        this.siteKey = siteKey;
    }

    private static <K, V> Cache<K, V> forADay() {
        return Caffeine.newBuilder().expireAfterWrite(DAY).maximumSize(50_000).build();
    }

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

    /** An editor asks for a preview after each change, so previews have a higher limit and a count of their own. */
    public void countPreview(Caller caller) {
        count(caller, "previews of a painting", Setting.PREVIEWS_PER_MINUTE.get());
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

    /** Zip downloads have the same rate as uploads, because packing a zip costs about as much as unpacking one. */
    public void countZipDownload(Caller caller) {
        count(caller, "zip downloads", Setting.UPLOADS_PER_MINUTE.get());
    }

    /** Edits have the same rate as uploads, because restoring a run announces it again, as publishing does. */
    public void countEdit(Caller caller) {
        count(caller, "edits", Setting.UPLOADS_PER_MINUTE.get());
    }

    /** Only a key may moderate, so only its limit applies. */
    public void countModeration(Caller caller) {
        count(caller, "requests", caller.known(KeyRate.class).orElseThrow().perMinute());
    }

    public void countKeptLink(Caller caller) {
        countForTheDay(RequestLife.of(caller).client(), "keep %,d links", Setting.ITEMS_PER_DAY.get(), 1);
    }

    public void countStored(Client client, int items, long bytes) {
        countForTheDay(client, "store %,d files", Setting.ITEMS_PER_DAY.get(), items);
        countForTheDay(client, "store %,d bytes", Setting.BYTES_PER_DAY.get(), bytes);
    }

    /** Names the client of this request as the database keeps it beside a file, a report or a claim. An address is hashed. */
    public String currentSender() {
        Client client = RequestLife.currentClient();
        return client.isAddress() ? "address " + siteKey.hash(client.name()).substring(0, 12) : client.name();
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
                    ? new Quota(share, "make %d " + activity + " a minute", perMinute * share.weight(), MINUTE)
                    : new Quota(share, "make %d requests a minute", key.perMinute(), MINUTE);
            ConsumptionProbe probe = take(quota, 1);
            if (!probe.isConsumed() || share.equals(client.shares().get(0))) {
                caller.tell("RateLimit-Limit", quota.most());
                caller.tell("RateLimit-Remaining", probe.getRemainingTokens());
                caller.tell("RateLimit-Reset", untilReset(probe).toSeconds());
            }
            requireTaken(client, quota, probe);
        }
    }

    /** A file that is larger than a whole day's share uses up that share, and is let in. */
    private void countForTheDay(Client client, String what, long most, long amount) {
        for (Client.Share share : amount == 0 ? List.<Client.Share>of() : client.shares()) {
            Quota quota = new Quota(share, what + " a day", most * share.weight(), DAY);
            requireTaken(client, quota, take(quota, Math.min(amount, quota.most())));
        }
    }

    private ConsumptionProbe take(Quota quota, long amount) {
        return buckets.get(
                        quota,
                        made -> Bucket.builder()
                                .addLimit(limit ->
                                        limit.capacity(made.most()).refillIntervally(made.most(), made.period()))
                                .build())
                .tryConsumeAndReturnRemaining(amount);
    }

    private static void requireTaken(Client client, Quota quota, ConsumptionProbe probe) {
        if (!probe.isConsumed()) {
            String known = client.name().startsWith("key ") ? "This key" : "This account";
            String who = !client.isAddress() ? known : quota.share().weight() == 1 ? "One address" : "One network";
            Duration wait = untilReset(probe);
            String when = quota.period().equals(DAY) ? (wait.toHours() + 1) + " h." : wait.toSeconds() + " s.";
            throw Refusal.tooFast(
                    wait,
                    who + " may " + String.format(Locale.ROOT, quota.what(), quota.most()) + ". Try again in " + when);
        }
    }

    private static Duration untilReset(ConsumptionProbe probe) {
        return Duration.ofSeconds((probe.getNanosToWaitForReset() + 999_999_999) / 1_000_000_000);
    }
}

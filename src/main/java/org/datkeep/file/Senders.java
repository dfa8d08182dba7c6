package org.datkeep.file;

import io.quarkus.arc.All;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Named;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.datkeep.database.Sql;
import org.datkeep.text.Params;
import org.jspecify.annotations.Nullable;

/** Knows for 30 days who sent each file, report and claim, so that an admin can remove all that a spammer sent. */
@ApplicationScoped
@Named("senders")
public class Senders {
    public static final int KNOWN_FOR_DAYS = 30;
    /** A form must hold the keys of all the things that a page lists. */
    private static final int MAX_LISTED = 4000;

    private static final int MAX_RANKED = 50;

    /** @param name a key's or an account's, or the hash of an address */
    public record Sender(String name, long count, long bytes, Instant last) {
        public String url() {
            return urlOf(name);
        }
    }

    public record Thing(String key, String title, @Nullable String page, Instant sentAt, long bytes) {}

    /** One sender's things of one kind, the newest first. */
    public record Group(Keeper.Kind kind, List<Thing> things) {
        public String heading() {
            return kind.count(things.size());
        }

        public Long bytes() {
            return things.stream().mapToLong(Thing::bytes).sum();
        }

        public String keys() {
            return things.stream().map(Thing::key).collect(Collectors.joining(" "));
        }
    }

    /** Says who sent the things of one kind that belong to a run, a map or a claim. */
    public record Link(String what, String sender) {
        public String url() {
            return urlOf(sender);
        }
    }

    private final Sql sql;
    private final DiskSpace room;
    private final List<MessageKeeper> messages;
    /** Messages come first, because removing a run or a map takes its messages with it, and they would go uncounted. */
    private final List<Keeper> keepers;

    Senders(Sql sql, DiskSpace room, @All List<MessageKeeper> messages, @All List<FileKeeper> files) {
        this.sql = sql;
        this.room = room;
        this.messages = messages;
        this.keepers = Stream.concat(byName(messages), byName(files)).toList();
    }

    private static Stream<Keeper> byName(List<? extends Keeper> keepers) {
        return keepers.stream()
                .map(Keeper.class::cast)
                .sorted(Comparator.comparing(keeper -> keeper.kind().one()));
    }

    private static String urlOf(String sender) {
        return "/admin/storage/sender?name=" + Params.encode(sender);
    }

    private static Instant daysAgo(int days) {
        return Instant.now().minus(Duration.ofDays(days));
    }

    public List<Sender> withMostBytes() {
        return ranked("select sender, stored_at as sent_at, size - shared as bytes from stored_file");
    }

    public List<Sender> withMostMessages() {
        return ranked(messages.stream()
                .map(keeper -> "select sender, sent_at, bytes from (" + keeper.things() + ") things")
                .collect(Collectors.joining(" union all ")));
    }

    private List<Sender> ranked(String things) {
        return sql.list(
                "select sender, count(*), sum(bytes), max(sent_at) as last from (" + things
                        + ") sent where sender is not null and sent_at > ? group by sender order by 3 desc, 2 desc, 1 limit ?",
                row -> new Sender(row.getString(1), row.getLong(2), row.getLong(3), Sql.instant(row, "last")),
                daysAgo(KNOWN_FOR_DAYS),
                MAX_RANKED);
    }

    /** @param subject as in {@link Keeper.Kind} */
    public List<Link> behind(String subject, long id) {
        List<Link> links = new ArrayList<>();
        for (Keeper keeper : keepers) {
            if (subject.equals(keeper.kind().subject())) {
                links.addAll(
                        0,
                        sql.list(
                                "select count(*), sender from (" + keeper.things()
                                        + ") things where subject = ? and sender is not null and sent_at > ? group by sender order by min(sent_at)",
                                row -> new Link(keeper.kind().count(row.getInt(1)), row.getString(2)),
                                id,
                                daysAgo(KNOWN_FOR_DAYS)));
            }
        }
        return links;
    }

    /** Lists what a sender sent in the last days, up to a limit. {@link #count} tells whether there is more. */
    public List<Group> list(String sender, int days) {
        List<Group> groups = new ArrayList<>();
        int left = MAX_LISTED;
        for (Keeper keeper : keepers) {
            List<Thing> things = sql.list(
                    "select *" + sentBy(keeper) + " order by sent_at desc, subject desc limit ?",
                    row -> new Thing(
                            row.getString("key"),
                            keeper.title(row),
                            keeper.page(row.getLong("subject")),
                            Sql.instant(row, "sent_at"),
                            row.getLong("bytes")),
                    sender,
                    daysAgo(days),
                    left);
            left -= things.size();
            if (!things.isEmpty()) {
                groups.add(new Group(keeper.kind(), things));
            }
        }
        return groups;
    }

    public long count(String sender, int days) {
        return keepers.stream()
                .mapToLong(keeper -> sql.number("select count(*)" + sentBy(keeper), sender, daysAgo(days)))
                .sum();
    }

    private static String sentBy(Keeper keeper) {
        return " from (" + keeper.things() + ") things where sender = ? and sent_at > ?";
    }

    /**
     * Removes those of a sender's things that a page listed, and returns how many of each kind went, as in "2 runs". Each
     * thing has its own transaction, so that the site goes on meanwhile. Call this outside a transaction.
     *
     * @param listed gives the keys that the page listed for a kind
     */
    public List<String> remove(String who, String sender, Function<Keeper.Kind, Set<String>> listed, String why) {
        List<String> went = new ArrayList<>();
        for (Keeper keeper : keepers) {
            Set<String> wanted = listed.apply(keeper.kind());
            int erased = 0;
            // The newest go first, so that a copy goes before its original, and need not be judged again.
            for (String key : sql.list(
                    "select key" + sentBy(keeper) + " order by sent_at desc, subject desc",
                    row -> row.getString(1),
                    sender,
                    Instant.EPOCH)) {
                if (wanted.contains(key) && keeper.erase(who, key, why)) {
                    erased++;
                }
            }
            if (erased > 0) {
                went.add(keeper.kind().count(erased));
            }
        }
        room.freeDeleted();
        return went;
    }

    @Scheduled(every = "${datkeep.senders.sweep-every:1h}", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void forget() {
        Instant before = daysAgo(KNOWN_FOR_DAYS);
        sql.update("update stored_file set sender = null where sender is not null and stored_at < ?", before);
        messages.forEach(keeper -> keeper.forgetSenders(before));
    }
}

package org.datkeep.run.practice;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.database.Sql;
import org.datkeep.format.replay.Track;
import org.datkeep.run.board.BoardRow;
import org.datkeep.run.board.Boards;
import org.datkeep.run.board.Boards.Best;
import org.datkeep.run.board.Podium;
import org.datkeep.run.board.Target;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Player;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.player.Players;
import org.datkeep.run.telemetry.Telemetry;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Json;
import org.datkeep.web.limit.MemoryBudget;
import org.jspecify.annotations.Nullable;

/** Compares attempts with each other and with the boards. */
@ApplicationScoped
public class Practice {
    /** Describes the run that has the same file as an attempt. */
    private record Stored(long runId, boolean withdrawn, Outlook outlook) {
        String standing() {
            return withdrawn ? "withdrawn" : requireNonNull(outlook.status()).slug();
        }
    }

    /** @param track is an index into the list of tracks, or one past its end if the track cannot be told */
    private record TableKey(int track, Category category) {}

    /**
     * An attempt, with what the site knows about it.
     *
     * @param row its place in the table, from 0
     * @param rider the key of the rider's name
     * @param run the run that has the same file
     * @param listed the best on the board under the rider's name
     */
    private record Entry(
            int row,
            Draft draft,
            String rider,
            @Nullable Stored run,
            @Nullable Best listed) {
        Attempt attempt() {
            return draft.attempt();
        }

        Outlook outlook() {
            return run == null ? draft.outlook() : run.outlook();
        }

        /** Many people ride under the game's default name, so a time under that name is nobody's personal best. */
        @Nullable
        Best best() {
            return Player.isDefault(rider) ? null : listed;
        }

        /** An attempt that is withdrawn, or is or would be rejected, sets no best time or sector. */
        boolean sound() {
            return outlook().status() != RunStatus.REJECTED && (run == null || !run.withdrawn());
        }

        boolean counts() {
            return attempt().finished() && sound();
        }

        boolean verified() {
            return counts() && outlook().status() == RunStatus.VERIFIED;
        }

        int timeMs() {
            return attempt().timeMs();
        }

        /** Tells whether it has a say in the causes that recur. The record itself has none. */
        boolean isComparedWith(BoardRow record, Board board) {
            return sound() && attempt().fits(board.track()) && (run == null || run.runId() != record.runId());
        }

        @Nullable
        Integer gapTo(@Nullable Integer otherMs) {
            return attempt().finished() && otherMs != null ? timeMs() - otherMs : null;
        }
    }

    private final Tracks tracks;
    private final Boards boards;
    private final Podium podium;
    private final Players players;
    private final Telemetry telemetry;
    private final Sql sql;
    private final Json json;

    Practice(Tracks tracks, Boards boards, Podium podium, Players players, Telemetry telemetry, Sql sql, Json json) {
        this.tracks = tracks;
        this.boards = boards;
        this.podium = podium;
        this.players = players;
        this.telemetry = telemetry;
        this.sql = sql;
        this.json = json;
    }

    /** Returns nothing for an attempt that another version wrote. The browser then sends the file again. */
    public Optional<Attempt> read(String sent) {
        try {
            return Optional.ofNullable(json.read(sent, Attempt.class));
        } catch (UncheckedIOException unreadable) {
            return Optional.empty();
        }
    }

    /** Returns the records for one request, whose memory they count against. */
    public Records records(MemoryBudget.Lease memory) {
        return new Records(boards, telemetry, memory);
    }

    public List<PracticeTable> tables(List<Draft> drafts) {
        Map<String, Stored> stored = stored(drafts);
        Function<Draft, Outlook> outlook =
                draft -> Optional.ofNullable(stored.get(draft.attempt().sha256()))
                        .map(Stored::outlook)
                        .orElse(draft.outlook());
        List<Track> all = tracks.all();
        Map<String, Long> attemptsByTrack = drafts.stream()
                .flatMap(draft -> Stream.ofNullable(outlook.apply(draft).track()))
                .collect(Collectors.groupingBy(slug -> slug, Collectors.counting()));
        boolean underCard = drafts.stream().anyMatch(Draft::onCard);
        Map<TableKey, List<Draft>> byBoard =
                new TreeMap<>(Comparator.comparingInt(TableKey::track).thenComparing(TableKey::category));
        for (Draft draft : drafts) {
            Outlook filed = outlook.apply(draft);
            int track = indexOfTrack(draft.attempt(), filed.track(), all, attemptsByTrack);
            byBoard.computeIfAbsent(new TableKey(track, filed.category()), key -> new ArrayList<>())
                    .add(draft);
        }
        return byBoard.entrySet().stream()
                .map(group -> table(group.getKey(), group.getValue(), stored, all, underCard))
                .toList();
    }

    private Map<String, Stored> stored(List<Draft> drafts) {
        return sql
                .list(
                        "select sha256, id, withdrawn, player_name, track, category, status from run where sha256 = any (?)",
                        row -> Map.entry(row.getString("sha256"), readStored(row)),
                        (Object) drafts.stream()
                                .map(draft -> draft.attempt().sha256())
                                .toArray(String[]::new))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static Stored readStored(ResultSet row) throws SQLException {
        Category category = Category.valueOf(row.getString("category"));
        RunStatus status = RunStatus.valueOf(row.getString("status"));
        return new Stored(
                row.getLong("id"),
                row.getBoolean("withdrawn"),
                new Outlook(
                        row.getString("player_name"), row.getString("track"), false, category, status, null, false));
    }

    /** Tracks share their starts, so an attempt that was given up early goes with the track that was ridden most. */
    private static int indexOfTrack(
            Attempt attempt, @Nullable String filedUnder, List<Track> all, Map<String, Long> attemptsByTrack) {
        String slug = filedUnder != null || attempt.finished()
                ? filedUnder
                : attempt.facts().candidates().stream()
                        .filter(attemptsByTrack::containsKey)
                        .max(Comparator.comparing(attemptsByTrack::get))
                        .orElse(null);
        return IntStream.range(0, all.size())
                .filter(index -> all.get(index).slug().equals(slug))
                .findFirst()
                .orElse(all.size());
    }

    private PracticeTable table(
            TableKey key, List<Draft> drafts, Map<String, Stored> stored, List<Track> all, boolean underCard) {
        Track track = key.track() < all.size() ? all.get(key.track()) : null;
        Board board = track == null ? null : Board.of(track, key.category());
        BoardRow record = board == null ? null : boards.recordOn(board).orElse(null);
        List<Entry> entries = entries(drafts, stored, board);
        List<Entry> compared =
                entries.stream().filter(entry -> board != null && entry.sound()).toList();
        List<Optional<Integer>> bestSectors = bestSectors(compared);
        return new PracticeTable(
                track,
                key.category(),
                record,
                rows(entries, board, record, bestSectors, all, underCard),
                bestSectors.stream().allMatch(Optional::isPresent)
                        ? bestSectors.stream().flatMap(Optional::stream).toList()
                        : List.of(),
                board == null || record == null ? null : habits(entries, record, board));
    }

    private List<PracticeTable.Row> rows(
            List<Entry> entries,
            @Nullable Board board,
            @Nullable BoardRow record,
            List<Optional<Integer>> bestSectors,
            List<Track> all,
            boolean underCard) {
        // These attempts would be on the board once the ticked ones are published. Each is its rider's fastest.
        List<Entry> listed = new ArrayList<>();
        List<PracticeTable.Row> rows = new ArrayList<>();
        // Most attempts are slower than their rider's best, and so have the same next place.
        Map<Integer, Optional<Target>> nextPlaces = new HashMap<>();
        for (Entry entry : entries) {
            Attempt attempt = entry.attempt();
            Stored run = entry.run();
            Best best = entry.best();
            boolean ticked = run == null && attempt.finished() && isTicked(entry, entries, underCard);
            Outlook outlook = ticked ? entry.draft().onItsBoard().get() : entry.outlook();
            Integer unbeatenMs = null;
            Long place = null;
            if (board != null && ticked && outlook.status() == RunStatus.VERIFIED) {
                unbeatenMs = unbeaten(entry, listed);
                if (unbeatenMs == null) {
                    place = place(entry, listed, board);
                    listed.add(entry);
                }
            }
            Optional<Target> next = board != null && attempt.finished()
                    ? nextPlaces.computeIfAbsent(bestWith(entry, entries), timeMs -> boards.nextFaster(board, timeMs))
                    : Optional.empty();
            rows.add(new PracticeTable.Row(
                    attempt,
                    json.write(attempt),
                    entry.draft().options(),
                    outlook,
                    entry.draft().onCard(),
                    run == null ? null : new PracticeTable.Published(run.runId(), run.standing()),
                    board == null ? null : group(entry, board),
                    best == null ? null : best.runId(),
                    splits(attempt, bestSectors),
                    board == null ? null : entry.gapTo(timeToBeat(entry, entries)),
                    record == null ? null : entry.gapTo(record.timeMs()),
                    next.orElse(null),
                    board == null || record == null ? null : uncompared(entry, record, board),
                    ticked,
                    place,
                    board != null && place != null && podium.queues(board, place),
                    unbeatenMs,
                    all.stream()
                            .filter(track -> attempt.facts().candidates().contains(track.slug()))
                            .toList()));
        }
        return rows;
    }

    /** Sorts the attempts by time, and the unfinished ones by how far they got. */
    private List<Entry> entries(List<Draft> drafts, Map<String, Stored> stored, @Nullable Board board) {
        List<Draft> sorted = drafts.stream()
                .sorted(Comparator.comparing(
                        Draft::attempt,
                        Comparator.comparingInt(Attempt::timeMs)
                                .thenComparing(Attempt::metres, Comparator.reverseOrder())))
                .toList();
        Map<String, Optional<Best>> bests = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Draft draft : sorted) {
            Stored run = stored.get(draft.attempt().sha256());
            String rider = Player.keyOf((run == null ? draft.outlook() : run.outlook()).player());
            Best listed =
                    bests.computeIfAbsent(rider, name -> bestOf(name, board)).orElse(null);
            entries.add(new Entry(entries.size(), draft, rider, run, listed));
        }
        return entries;
    }

    /** An attempt that needs a review may be rejected, so it is not in the group of those that need none. */
    private static @Nullable String group(Entry entry, Board board) {
        return entry.counts()
                ? board.slug() + " " + entry.verified() + " "
                        + Player.keyOf(entry.attempt().facts().player())
                : null;
    }

    /** Under a card, Publish sends that replay, and only those others that the visitor has ticked. */
    private static boolean isTicked(Entry entry, List<Entry> entries, boolean underCard) {
        Boolean chosen = entry.draft().options().ticked();
        return entry.draft().onCard() || (chosen != null ? chosen : !underCard && improves(entry, entries));
    }

    /** Returns the rider's time that this attempt does not beat, whether it is on the board or about to be. */
    private static @Nullable Integer unbeaten(Entry entry, List<Entry> listed) {
        return Stream.concat(
                        listed.stream()
                                .filter(other -> other.rider().equals(entry.rider()))
                                .map(Entry::timeMs),
                        Stream.ofNullable(entry.listed()).map(Best::timeMs))
                .filter(timeMs -> timeMs <= entry.timeMs())
                .findFirst()
                .orElse(null);
    }

    /**
     * Tells whether an attempt is worth publishing. It must beat its rider's time on the board, and be their fastest
     * attempt. A faster attempt that needs a review may be rejected, so it does not count against one that needs none.
     */
    private static boolean improves(Entry entry, List<Entry> entries) {
        return entry.counts()
                && (entry.best() == null || entry.timeMs() < entry.best().timeMs())
                && countingUpTo(entry, entries)
                        .filter(other -> other.row() < entry.row())
                        .noneMatch(other -> other.verified() || !entry.verified());
    }

    /** Returns the rider's time on the board, or else that of their fastest attempt. */
    private static @Nullable Integer timeToBeat(Entry entry, List<Entry> entries) {
        if (entry.best() != null) {
            return entry.best().timeMs();
        }
        return countingUpTo(entry, entries).findFirst().map(Entry::timeMs).orElse(null);
    }

    /** Lists the rider's attempts that count, from the top of the table down to this one. */
    private static Stream<Entry> countingUpTo(Entry entry, List<Entry> entries) {
        return entries.subList(0, entry.row() + 1).stream()
                .filter(other -> other.counts() && other.rider().equals(entry.rider()));
    }

    /** Works out the place that an attempt would take if all the ticked attempts were published. */
    private long place(Entry entry, List<Entry> listed, Board board) {
        long[] fasterPlayers = listed.stream()
                .filter(other -> other.timeMs() < entry.timeMs())
                .mapToLong(other -> other.listed() == null ? 0 : other.listed().playerId())
                .toArray();
        return 1 + fasterPlayers.length + boards.countFaster(board, entry.timeMs(), fasterPlayers);
    }

    private static List<Optional<Integer>> bestSectors(List<Entry> entries) {
        return IntStream.rangeClosed(1, 3)
                .mapToObj(number -> entries.stream()
                        .flatMap(entry ->
                                Stream.ofNullable(entry.attempt().times().sectorMs(number)))
                        .min(Integer::compare))
                .toList();
    }

    private static List<PracticeTable.Split> splits(Attempt attempt, List<Optional<Integer>> bestSectors) {
        return IntStream.rangeClosed(1, 3)
                .mapToObj(number -> {
                    Integer timeMs = attempt.times().sectorMs(number);
                    return new PracticeTable.Split(
                            timeMs,
                            timeMs != null && bestSectors.get(number - 1).equals(Optional.of(timeMs)));
                })
                .toList();
    }

    /** Passing a player who is behind the rider's best gains no place, so the next place is the one above this time. */
    private static int bestWith(Entry entry, List<Entry> entries) {
        Integer bestMs = timeToBeat(entry, entries);
        return bestMs == null ? entry.timeMs() : Math.min(bestMs, entry.timeMs());
    }

    private static @Nullable String uncompared(Entry entry, BoardRow record, Board board) {
        return entry.isComparedWith(record, board)
                        && entry.attempt().lossesTo(record).isEmpty()
                ? Losses.idOf(record)
                : null;
    }

    private @Nullable HabitPicture habits(List<Entry> entries, BoardRow record, Board board) {
        List<Losses> losses = entries.stream()
                .filter(entry -> entry.isComparedWith(record, board))
                .flatMap(entry -> entry.attempt().lossesTo(record).stream())
                .toList();
        if (losses.size() < 2) {
            return null;
        }
        HabitPicture picture = telemetry.ofRun(record.runId(), shown -> HabitPicture.of(losses, shown));
        return picture.items().isEmpty() ? null : picture;
    }

    private Optional<Best> bestOf(String rider, @Nullable Board board) {
        return board == null
                ? Optional.empty()
                : players.named(rider).flatMap(player -> boards.bestOf(board, player.id()));
    }
}

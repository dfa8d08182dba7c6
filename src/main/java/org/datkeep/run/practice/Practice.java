package org.datkeep.run.practice;

import jakarta.enterprise.context.ApplicationScoped;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.database.Sql;
import org.datkeep.format.replay.Track;
import org.datkeep.run.board.BoardRow;
import org.datkeep.run.board.Boards;
import org.datkeep.run.board.Boards.Best;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Player;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.player.Players;
import org.datkeep.run.telemetry.Descent;
import org.datkeep.run.telemetry.Telemetry;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Json;
import org.jspecify.annotations.Nullable;

/** Compares attempts with each other and with the boards. */
@ApplicationScoped
public class Practice {
    /** @param elsewhere whether the run is kept off the standard board, because it is withdrawn, rejected or tool-assisted */
    private record Stored(long runId, boolean elsewhere) {}

    /**
     * An attempt, with what the site knows about it.
     *
     * @param row its place in the table, from 0
     * @param rider the key of the rider's name
     * @param run the run that has the same file
     * @param best the rider's best on the board
     */
    private record Entry(
            int row,
            Attempt attempt,
            String rider,
            @Nullable Stored run,
            @Nullable Best best) {
        /** An attempt that is or would be kept off the standard board sets no best time or sector. */
        boolean sound() {
            return attempt.status() != RunStatus.REJECTED && (run == null || !run.elsewhere());
        }

        boolean counts() {
            return attempt.finished() && sound();
        }

        boolean verified() {
            return counts() && attempt.status() == RunStatus.VERIFIED;
        }

        int timeMs() {
            return attempt.timeMs();
        }

        @Nullable
        Integer gapTo(@Nullable Integer otherMs) {
            return attempt.finished() && otherMs != null ? timeMs() - otherMs : null;
        }
    }

    private final Tracks tracks;
    private final Boards boards;
    private final Players players;
    private final Telemetry telemetry;
    private final Sql sql;
    private final Json json;

    Practice(Tracks tracks, Boards boards, Players players, Telemetry telemetry, Sql sql, Json json) {
        this.tracks = tracks;
        this.boards = boards;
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

    /** @param ownName the rider of the attempts that have the game's default name */
    public List<PracticeTable> tables(Collection<Attempt> attempts, @Nullable String ownName) {
        Map<String, Stored> stored = sql
                .list(
                        "select sha256, id, withdrawn or status = 'REJECTED' or category <> 'STANDARD' from run where sha256 = any (?)",
                        row -> Map.entry(row.getString(1), new Stored(row.getLong(2), row.getBoolean(3))),
                        (Object) attempts.stream().map(Attempt::sha256).toArray(String[]::new))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        List<Track> all = tracks.all();
        Map<String, Long> attemptsByTrack = attempts.stream()
                .flatMap(attempt -> Stream.ofNullable(attempt.track()))
                .collect(Collectors.groupingBy(slug -> slug, Collectors.counting()));
        Map<Integer, List<Attempt>> byTrack = attempts.stream()
                .collect(Collectors.groupingBy(
                        attempt -> indexOfTrack(attempt, all, attemptsByTrack), TreeMap::new, Collectors.toList()));
        return byTrack.entrySet().stream()
                .map(group -> table(
                        group.getKey() < all.size() ? all.get(group.getKey()) : null,
                        group.getValue(),
                        stored,
                        ownName,
                        all))
                .toList();
    }

    /** Tracks share their starts, so an attempt that was given up early goes with the track that was ridden most. */
    private static int indexOfTrack(Attempt attempt, List<Track> all, Map<String, Long> attemptsByTrack) {
        String slug = attempt.track() != null || attempt.finished()
                ? attempt.track()
                : attempt.candidates().stream()
                        .filter(attemptsByTrack::containsKey)
                        .max(Comparator.comparing(attemptsByTrack::get))
                        .orElse(null);
        return IntStream.range(0, all.size())
                .filter(index -> all.get(index).slug().equals(slug))
                .findFirst()
                .orElse(all.size());
    }

    /** @param track null for the attempts whose track cannot be told */
    private PracticeTable table(
            @Nullable Track track,
            List<Attempt> attempts,
            Map<String, Stored> stored,
            @Nullable String ownName,
            List<Track> all) {
        Board board = track == null ? null : Board.of(track, null);
        BoardRow record = board == null ? null : boards.recordOn(board).orElse(null);
        List<Entry> entries = entries(attempts, stored, ownName, board);
        List<Entry> compared =
                entries.stream().filter(entry -> board != null && entry.sound()).toList();
        List<Optional<Integer>> bestSectors = bestSectors(compared);
        return new PracticeTable(
                track,
                record,
                rows(entries, board, record, bestSectors, all),
                bestSectors.stream().allMatch(Optional::isPresent)
                        ? bestSectors.stream().flatMap(Optional::stream).toList()
                        : List.of(),
                record == null ? List.of() : weakSpots(compared, record));
    }

    private List<PracticeTable.Row> rows(
            List<Entry> entries,
            @Nullable Board board,
            @Nullable BoardRow record,
            List<Optional<Integer>> bestSectors,
            List<Track> all) {
        List<Entry> ticked =
                entries.stream().filter(entry -> improves(entry, entries)).toList();
        List<PracticeTable.Row> rows = new ArrayList<>();
        for (Entry entry : entries) {
            Attempt attempt = entry.attempt();
            boolean isTicked = ticked.contains(entry);
            Integer gapToBest = board == null ? null : entry.gapTo(timeToBeat(entry, entries));
            Integer gapToRecord = record == null ? null : entry.gapTo(record.timeMs());
            Long place = board != null && isTicked && entry.verified() ? place(entry, ticked, board) : null;
            List<Track> fitting = all.stream()
                    .filter(track -> attempt.candidates().contains(track.slug()))
                    .toList();
            rows.add(new PracticeTable.Row(
                    attempt,
                    json.write(attempt),
                    entry.run() == null ? null : entry.run().runId(),
                    entry.best() == null ? null : entry.best().runId(),
                    splits(attempt, bestSectors),
                    gapToBest,
                    gapToRecord,
                    isTicked,
                    place,
                    fitting));
        }
        return rows;
    }

    /** Sorts the attempts by time, and the unfinished ones by how far they got. */
    private List<Entry> entries(
            List<Attempt> attempts, Map<String, Stored> stored, @Nullable String ownName, @Nullable Board board) {
        List<Attempt> sorted = attempts.stream()
                .sorted(Comparator.comparingInt(Attempt::timeMs)
                        .thenComparing(Attempt::metres, Comparator.reverseOrder()))
                .toList();
        Map<String, Optional<Best>> bests = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Attempt attempt : sorted) {
            String rider = Player.keyOf(attempt.asksWhoRode() && ownName != null ? ownName : attempt.player());
            Best best =
                    bests.computeIfAbsent(rider, name -> bestOf(name, board)).orElse(null);
            entries.add(new Entry(entries.size(), attempt, rider, stored.get(attempt.sha256()), best));
        }
        return entries;
    }

    /**
     * Tells whether an attempt is ticked for publishing. It must be new, beat its rider's time on the board, and be their
     * fastest attempt. A faster attempt that needs a review may be rejected, so it does not count against one that needs none.
     */
    private static boolean improves(Entry entry, List<Entry> entries) {
        return entry.counts()
                && entry.run() == null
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
    private long place(Entry entry, List<Entry> ticked, Board board) {
        long[] fasterPlayers = ticked.stream()
                .filter(other -> other.verified() && other.timeMs() < entry.timeMs())
                .mapToLong(other -> other.best() == null ? 0 : other.best().playerId())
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

    /** Compares the attempts with the record, apart from the one that is the record. */
    private List<WeakSpot> weakSpots(List<Entry> entries, BoardRow record) {
        List<Profile> profiles = entries.stream()
                .filter(entry -> entry.run() == null || entry.run().runId() != record.runId())
                .map(entry -> entry.attempt().profile())
                .toList();
        return WeakSpot.of(profiles, telemetry.ofRun(record.runId(), Descent::new));
    }

    /** Many people ride under the game's default name, so a time under that name is nobody's personal best. */
    private Optional<Best> bestOf(String rider, @Nullable Board board) {
        return board == null || Player.isDefault(rider)
                ? Optional.empty()
                : players.named(rider).flatMap(player -> boards.bestOf(board, player.id()));
    }
}

package org.datkeep.run.player;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.datkeep.run.model.Player;
import org.datkeep.run.standing.Placing;
import org.jspecify.annotations.Nullable;

/** Two players' bests, side by side on every track. */
public record HeadToHead(Player one, Player other, List<Row> rows) {
    /** A best is null where its player has no time. */
    public record Row(String track, String trackName, Placing.@Nullable Best one, Placing.@Nullable Best other) {
        /** Returns null unless both players have a time. */
        public @Nullable Pair pair() {
            return one == null || other == null ? null : new Pair(one.timeMs(), other.timeMs());
        }
    }

    /** The two players' times on a track, or their sums over several. */
    public record Pair(int oneMs, int otherMs) {
        public boolean oneLeads() {
            return oneMs < otherMs;
        }

        public boolean otherLeads() {
            return otherMs < oneMs;
        }

        public int gapMs() {
            return Math.abs(oneMs - otherMs);
        }
    }

    static HeadToHead of(Player one, List<Placing> ones, Player other, List<Placing> others) {
        Map<String, Placing> byTrack = others.stream().collect(Collectors.toMap(Placing::track, placing -> placing));
        return new HeadToHead(
                one,
                other,
                ones.stream()
                        .map(own -> {
                            Placing theirs = byTrack.get(own.track());
                            return new Row(
                                    own.track(), own.trackName(), own.best(), theirs == null ? null : theirs.best());
                        })
                        .toList());
    }

    /** Returns a pair for each track on which both players have a time. */
    public List<Pair> shared() {
        return rows.stream().flatMap(row -> Stream.ofNullable(row.pair())).toList();
    }

    public long oneWins() {
        return shared().stream().filter(Pair::oneLeads).count();
    }

    public long otherWins() {
        return shared().stream().filter(Pair::otherLeads).count();
    }

    public long ties() {
        return shared().size() - oneWins() - otherWins();
    }

    /** Only shared tracks count, since a player who has ridden fewer tracks would otherwise seem faster. */
    public Pair total() {
        return new Pair(
                shared().stream().mapToInt(Pair::oneMs).sum(),
                shared().stream().mapToInt(Pair::otherMs).sum());
    }
}

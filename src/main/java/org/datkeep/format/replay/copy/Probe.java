package org.datkeep.format.replay.copy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.datkeep.format.replay.Replay;

/** A run, ready to be compared with others: its fingerprint, and the ones that it would have if its landings lay a little off. */
public final class Probe {
    /** @param apart how many stretches later in the other run the match lies */
    private record Match(int own, int apart, Set<Signal> signals) {}

    private final Fingerprint fingerprint;
    private final List<Fingerprint> placings;
    private final long[] searchKeys;
    private final boolean longEnough;

    public Probe(Replay replay) {
        Descent descent = new Descent(replay);

        longEnough = descent.longEnough();
        placings = IntStream.rangeClosed(-Descent.SLACK, Descent.SLACK)
                .mapToObj(descent::fingerprint)
                .toList();
        fingerprint = placings.get(Descent.SLACK);
        searchKeys = placings.stream()
                .flatMapToLong(placing -> LongStream.of(placing.keys()))
                .distinct()
                .toArray();
    }

    public Fingerprint fingerprint() {
        return fingerprint;
    }

    /** The keys that its original is likely to be filed under. */
    public long[] searchKeys() {
        return searchKeys.clone();
    }

    /** A copy has its source's stretches in the same order, so only matches that are about equally far apart count together. */
    public Resemblance resemblanceTo(Fingerprint other) {
        List<Match> matches = new ArrayList<>();
        for (int own = 0; own < fingerprint.length(); own++) {
            for (int theirs = 0; theirs < other.length(); theirs++) {
                for (Fingerprint placing : placings) {
                    Set<Signal> shared = placing.stretch(own).sharedWith(other.stretch(theirs));
                    if (!shared.isEmpty()) {
                        matches.add(new Match(own, theirs - own, shared));
                    }
                }
            }
        }
        return matches.stream()
                .mapToInt(Match::apart)
                .distinct()
                .mapToObj(apart -> resemblanceOf(matches.stream()
                        .filter(match -> Math.abs(match.apart() - apart) <= 1)
                        .toList()))
                .max(Comparator.comparingInt(Resemblance::matching))
                .orElseGet(this::resemblanceToNothing);
    }

    private Resemblance resemblanceOf(List<Match> matches) {
        return new Resemblance(
                (int) matches.stream().mapToInt(Match::own).distinct().count(),
                fingerprint.length(),
                longEnough,
                matches.stream()
                        .flatMap(match -> match.signals().stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    public Resemblance resemblanceToNothing() {
        return new Resemblance(0, fingerprint.length(), longEnough, List.of());
    }
}

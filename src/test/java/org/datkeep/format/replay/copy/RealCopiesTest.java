package org.datkeep.format.replay.copy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.datkeep.format.replay.copy.ProbeTest.probe;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.datkeep.format.binary.Sha256;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Disguise;
import org.datkeep.testing.Forgery;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Prints the figures in docs/formats/replay-checks.md. */
class RealCopiesTest {
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Real(String track, byte[] bytes, Probe probe) {}

    private static final List<Real> RUNS = new ArrayList<>();

    @BeforeAll
    static void readTheDistinctRuns() {
        Set<ByteBuffer> seen = new HashSet<>();
        Corpus.finishedReplays().forEach((path, bytes) -> {
            if (seen.add(ByteBuffer.wrap(bytes))) {
                RUNS.add(new Real(path.substring(0, path.indexOf('/')), bytes, probe(bytes)));
            }
        });
        assertThat(RUNS).hasSize(77);
    }

    /** Sites compare new runs with the fingerprints that they stored, so changing those needs a new {@code Rules.EDITION}. */
    @Test
    void theFingerprintsAndKeysAreThoseThatSitesHaveStored() {
        String all = RUNS.stream()
                .map(run -> run.probe.fingerprint())
                .map(fingerprint -> Sha256.of(fingerprint.bytes()) + Arrays.toString(fingerprint.keys()))
                .sorted()
                .collect(Collectors.joining());

        assertThat(Sha256.of(all)).isEqualTo("0b20aea7955b18d99bb07cf039f7c2d79408d772614f0267d3d4ebf00c73c3ea");
    }

    @Test
    void noTwoRealRunsComeNearTheLimit() {
        Map<Integer, Integer> pairsByMatches = new TreeMap<>();
        long sought = 0;
        long shared = 0;
        for (Real run : RUNS) {
            for (Real other : RUNS.subList(0, RUNS.indexOf(run))) {
                pairsByMatches.merge(
                        run.probe.resemblanceTo(other.probe.fingerprint()).matching(), 1, Integer::sum);
                if (run.track.equals(other.track)) {
                    sought += run.probe.searchKeys().length;
                    shared += sharedKeys(run.probe, other.probe);
                }
            }
        }
        System.out.printf(
                "Honest pairs by matching stretches: %s. Keys shared on a track: %d of %d%n",
                pairsByMatches, shared, sought);
        assertThat(pairsByMatches.keySet()).allMatch(matching -> matching <= 1);
    }

    @ParameterizedTest
    @EnumSource
    void everyDisguisedCopyIsCaught(Disguise disguise) {
        assertCaught(disguise.name(), RUNS, run -> disguise.of(run.bytes));
    }

    @Test
    void everySpliceIsCaught() {
        assertCaught("splice", RUNS, run -> Disguise.splice(run.bytes, partner(run).bytes));
        assertCaught(
                "woven splice",
                RUNS,
                run -> Disguise.EVERYTHING_BUT_SCRUBBED.of(Disguise.splice(run.bytes, partner(run).bytes)));
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "RENAMED",
                "RENAMED_WITH_NEW_PADDING",
                "RENAMED_WITH_NOISE_AFTER_COUNTDOWN",
                "FASTER_ON_STEADY_GROUND",
                "SPLICED_SMOOTHLY"
            })
    void forgeriesThatPassTheOtherChecksAreCaught(Forgery forgery) {
        List<Forgery.Source> sources = Forgery.realSources();
        long caught = sources.stream()
                .filter(source -> {
                    Probe copy = probe(source.forged(forgery));
                    return Stream.of(source.file(), source.otherFile())
                            .anyMatch(file -> finds(copy, probe(Corpus.bytes(file))));
                })
                .count();

        assertThat(caught).isEqualTo(27);
    }

    private static Real partner(Real run) {
        return RUNS.stream()
                .filter(other -> other.track.equals(run.track) && !other.equals(run))
                .findFirst()
                .orElseThrow();
    }

    /** It matches, and the index can lead there. */
    private static boolean finds(Probe copy, Probe source) {
        return sharedKeys(copy, source) > 0
                && copy.resemblanceTo(source.fingerprint()).copy();
    }

    private static void assertCaught(String name, List<Real> runs, Function<Real, byte[]> forge) {
        IntSummaryStatistics matching = new IntSummaryStatistics();
        LongSummaryStatistics keys = new LongSummaryStatistics();
        for (Real run : runs) {
            Probe copy = probe(forge.apply(run));
            Stream.of(run, partner(run))
                    .filter(source -> finds(copy, source.probe))
                    .findFirst()
                    .ifPresent(source -> {
                        matching.accept(
                                copy.resemblanceTo(source.probe.fingerprint()).matching());
                        keys.accept(sharedKeys(copy, source.probe));
                    });
        }
        System.out.printf(
                "%s: %d of %d caught, with at least %d stretches and %d keys%n",
                name, matching.getCount(), runs.size(), matching.getMin(), keys.getMin());
        assertThat(matching.getCount()).as(name).isEqualTo(runs.size());
    }

    private static long sharedKeys(Probe probe, Probe other) {
        Set<Long> filed = LongStream.of(other.fingerprint().keys()).boxed().collect(Collectors.toSet());
        return LongStream.of(probe.searchKeys()).filter(filed::contains).count();
    }
}

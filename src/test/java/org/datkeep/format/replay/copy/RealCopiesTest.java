package org.datkeep.format.replay.copy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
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
import org.datkeep.format.replay.Point;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Disguise;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Prints the figures in docs/formats/replay-checks.md. */
class RealCopiesTest {
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Real(String track, byte[] bytes, Probe probe) {}

    /** In metres. The gates are 181 m wide, and z runs downhill. */
    private static final List<Point> SLIDES = List.of(
            new Point(0, 0, -4),
            new Point(0, 0, -80.7),
            new Point(0, 0, 3.2),
            new Point(0, 0, 80.4),
            new Point(80, 0, 0),
            new Point(0, -40, 0),
            new Point(-30, 20, -17.3));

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
        assertNoTwoMatch("Honest pairs", RUNS);
    }

    /** The benchmark of the search builds its crowd from this estimate. */
    @Test
    void honestRunsShareAsManyKeysAsEstimated() {
        long sought = 0;
        long shared = 0;
        double estimated = 0;
        for (Real run : RUNS) {
            List<Real> others = othersOnTrack(run).toList();
            Map<Long, double[]> chances = HonestKeys.chances(
                    run.bytes,
                    others.stream().map(other -> other.probe.fingerprint()).toList());
            sought += (long) chances.size() * others.size();
            shared += others.stream()
                    .mapToLong(other -> sharedKeys(run.probe, other.probe))
                    .sum();
            estimated +=
                    chances.values().stream().flatMapToDouble(Arrays::stream).sum();
        }
        System.out.printf("Keys shared on a track: %d of %d, and %.0f estimated%n", shared, sought, estimated);
        assertThat(estimated).isCloseTo((double) shared, withinPercentage(15));
    }

    @Test
    void aShortTrackStillTellsSlidCopiesFromHonestRuns() {
        List<Real> runs = RUNS.stream()
                .map(run -> {
                    byte[] bytes = ProbeTest.shortened(run.bytes, 780);
                    return new Real(run.track, bytes, probe(bytes));
                })
                .toList();

        assertNoTwoMatch("Honest pairs of 780 m", runs);
        assertCaught("780 m, slid 4 m", runs, run -> Disguise.SLID_4_M_UPHILL.of(run.bytes));
    }

    /** The runs take the slides in turns, so each slide meets each disguise in eleven runs. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "SLID.*")
    void everyDisguisedCopyIsCaughtAfterASlide(Disguise disguise) {
        assertCaught("slid and " + disguise, RUNS, run -> disguise.of(slid(run, run.bytes)));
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
        assertCaught("slid splice", RUNS, run -> slid(run, Disguise.splice(run.bytes, partner(run).bytes)));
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

    /** The countdown stays in its slot, and all after it moves by the run's slide. */
    private static byte[] slid(Real run, byte[] bytes) {
        Point by = SLIDES.get(RUNS.indexOf(run) % SLIDES.size());
        ReplayFile file = ReplayFile.of(bytes);
        for (int frame = Ride.COUNTDOWN + 1; frame < file.frames.size(); frame++) {
            Point was = file.position(frame);
            file.frame(frame)
                    .putFloat(ReplayFile.X, (float) (was.x() + by.x()))
                    .putFloat(ReplayFile.Y, (float) (was.y() + by.y()))
                    .putFloat(ReplayFile.Z, (float) (was.z() + by.z()));
        }
        return file.bytes();
    }

    private static Stream<Real> othersOnTrack(Real run) {
        return RUNS.stream().filter(other -> other.track.equals(run.track) && !other.equals(run));
    }

    private static Real partner(Real run) {
        return othersOnTrack(run).findFirst().orElseThrow();
    }

    private static void assertNoTwoMatch(String name, List<Real> runs) {
        Map<Integer, Integer> pairsByMatches = new TreeMap<>();
        for (Real run : runs) {
            for (Real other : runs.subList(0, runs.indexOf(run))) {
                pairsByMatches.merge(
                        run.probe.resemblanceTo(other.probe.fingerprint()).matching(), 1, Integer::sum);
            }
        }
        System.out.println(name + " by matching stretches: " + pairsByMatches);
        assertThat(pairsByMatches.keySet()).allMatch(matching -> matching <= 1);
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

package org.datkeep.format.replay.copy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.testing.Disguise;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.datkeep.testing.Straight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProbeTest {
    private static final byte[] ORIGINAL = Ride.on("alpine-easy").bytes();

    static Probe probe(byte[] file) {
        return new Probe(ReplayParser.parse(file));
    }

    private static Resemblance compare(byte[] file, byte[] earlier) {
        return probe(file)
                .resemblanceTo(Fingerprint.read(probe(earlier).fingerprint().bytes()));
    }

    // A generated ride is too smooth to be known by its motion alone once noise is added, and has no clear landings
    // to find it by after a long slide. Real ones have both.
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"EVERYTHING", "SLID_WITH_EVERYTHING", "SLID_60_M_AND_SIDEWAYS"})
    void aDisguisedCopyMatchesAndSharesKeys(Disguise disguise) {
        byte[] copy = disguise.of(ORIGINAL);

        assertThat(compare(copy, ORIGINAL)).matches(Resemblance::copy);
        assertThat(probe(copy).searchKeys())
                .containsAnyOf(probe(ORIGINAL).fingerprint().keys());
    }

    @Test
    void onlyTheSignalsThatAgreeAreNamed() {
        assertThat(compare(Disguise.RENAMED.of(ORIGINAL), ORIGINAL).signals()).containsExactly(Signal.values());
        assertThat(compare(Disguise.SCRUBBED.of(ORIGINAL), ORIGINAL).signals())
                .containsExactly(Signal.LINE, Signal.HEIGHT, Signal.SPEED);
    }

    @Test
    void aSpliceMatchesBothOfItsSources() {
        byte[] other = Ride.on("alpine-easy").seed(2).bytes();
        byte[] splice = Disguise.splice(ORIGINAL, other);

        assertThat(List.of(compare(splice, ORIGINAL), compare(splice, other))).allMatch(Resemblance::copy);
    }

    @Test
    void ridesWithDifferentSeedsNamesOrTimesDoNotMatch() {
        List<Probe> rides = IntStream.range(1, 11)
                .boxed()
                .flatMap(n -> Stream.of(
                        Ride.on("alpine-easy").seed(n),
                        Ride.on("alpine-easy").by("Rider " + n),
                        Ride.on("alpine-easy").in(90_000 + 10 * n)))
                .map(ride -> probe(ride.bytes()))
                .toList();

        for (int i = 0; i < rides.size(); i++) {
            for (Probe earlier : rides.subList(0, i)) {
                assertThat(rides.get(i).resemblanceTo(earlier.fingerprint()).matching())
                        .isLessThanOrEqualTo(1);
            }
        }
    }

    @Test
    void holdingStillIsNoEvidence() {
        byte[] straight = Straight.ride().bytes();

        assertThat(compare(straight, straight)).matches(found -> found.stretches() > 0 && found.matching() == 0);
        assertThat(probe(straight).searchKeys()).isEmpty();
    }

    /** Ends the run when it has come this far downhill. */
    static byte[] shortened(byte[] run, int metres) {
        ReplayFile file = ReplayFile.of(run);
        file.finish = 0;
        while (file.position(file.finish).z() < file.position(0).z() + metres) {
            file.finish++;
        }
        file.checkpoint1 = Math.min(file.checkpoint1, file.finish - 100);
        file.frames.subList(file.finish + 20, file.frames.size()).clear();
        return file.bytes();
    }

    @Test
    void aShortRunIsInconclusive() {
        byte[] brief = shortened(ORIGINAL, 710);

        assertThat(compare(brief, brief).conclusive()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {720, 780, 860, 960})
    void aRunOnAShortTrackHasEnoughStretchesWhereverItLands(int metres) {
        for (int seed = 0; seed < 10; seed++) {
            byte[] run = shortened(Ride.on("alpine-easy").seed(seed).bytes(), metres);

            assertThat(compare(run, run)).matches(Resemblance::conclusive).matches(Resemblance::copy);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.MAX_VALUE, -Float.MAX_VALUE, 0x1p60f, -0x1p60f, 1e9f})
    void absurdPositionsGiveASmallFingerprint(float value) {
        for (int frame : List.of(0, 1, 3000)) {
            ReplayFile file = ReplayFile.of(ORIGINAL);
            file.frame(frame).putFloat(ReplayFile.X, value).putFloat(ReplayFile.Z, value);

            assertThat(probe(file.bytes()).fingerprint().bytes()).hasSizeLessThan(22_000);
        }
    }
}

package org.datkeep.format.replay.integrity;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The generator is kept ignorant of the game's physics, because one that knew them would be a forger's tool. */
class GeneratedRunsTest {
    @Test
    void theSampleIsWhatItsGeneratorWritesAndFailsOnlyOnPhysics() throws IOException {
        byte[] sample = Files.readAllBytes(SampleRun.FILE);
        assertThat(Ride.on("alpine-easy").by("Sample").in(120_000).bytes()).isEqualTo(sample);
        assertFailsOnlyOnPhysics(Checked.of(sample));
    }

    @ParameterizedTest
    @ValueSource(ints = {60_000, 60_010, 63_000, 70_000, 90_000, 150_000})
    void aGeneratedRideFailsOnlyOnPhysicsOnEachOfTheNineTracks(int milliseconds) {
        assertThat(GameTracks.ALL)
                .hasSize(9)
                .allSatisfy(track -> assertFailsOnlyOnPhysics(
                        Checked.of(Ride.on(track.slug()).in(milliseconds).bytes())));
    }

    private static void assertFailsOnlyOnPhysics(Checked run) {
        assertThat(run.score()).isEqualTo(Scorecard.FULL_SCORE);
        assertThat(run.failed()).contains(Check.KICKS, Check.FLAGS);
        assertThat(run.apartFromPhysics().notPassed()).isEmpty();
    }
}

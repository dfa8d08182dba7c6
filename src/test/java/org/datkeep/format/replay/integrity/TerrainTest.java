package org.datkeep.format.replay.integrity;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.datkeep.format.replay.Forest;
import org.datkeep.format.replay.Point;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Forgery;
import org.datkeep.testing.ReplayFile;
import org.datkeep.testing.Ride;
import org.datkeep.testing.Straight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerrainTest {
    private static final String REAL = "replays/alpine-easy/1.11.53 Matt.dat";

    @Test
    void theShippedTablesAreWhatTheCommandWrites() throws IOException {
        TerrainTables tables = Checked.corpusTables();
        try (Stream<Path> files = Files.list(TerrainTables.FOLDER)) {
            assertThat(files.filter(file -> file.toString().endsWith(".bin"))).hasSize(8);
        }
        assertThat(tables.names())
                .hasSize(8)
                .allSatisfy(name ->
                        assertThat(TerrainTables.FOLDER.resolve(name + ".bin")).hasBinaryContent(tables.table(name)));
    }

    @Test
    void nothingIsLearntFromARunThatFailsAnotherCheck() {
        byte[] real = Corpus.bytes(REAL);
        List<byte[]> forged =
                List.of(Forgery.PATH_1_PERCENT.of(real), Ride.on("alpine-easy").bytes());
        assertThat(new TerrainTables(forged).names()).isEmpty();
        assertThat(new TerrainTables(List.of(real)).names()).containsExactly("alpine-easy");
    }

    @Test
    void aRunThatIsFiledTwiceIsLeftOutAltogether() {
        byte[] twice = Corpus.bytes("replays/forest-hard/1.13.42 Vanish.dat");
        assertThat(Checked.corpusTables().table(Forest.EITHER, twice))
                .hasSizeLessThan(Checked.corpusTables().table(Forest.EITHER).length);
    }

    @ParameterizedTest
    @CsvSource({"-3, true", "-1, false", "1, false", "3, true"})
    void aRunAboveOrBelowTheSnowFails(double metres, boolean fails) {
        assertThat(moved(0, metres).failed()).isEqualTo(fails);
    }

    @Test
    void aRunAwayFromAllKnownGroundIsSkipped() {
        assertThat(moved(2000, 0).skipped()).isTrue();
    }

    @Test
    void aTrackWithNoTableLeavesTheCheckOut() {
        ReplayFile ride = Straight.ride();
        assertThat(Integrity.of(ReplayParser.parse(ride.bytes()), Straight.score(ride, Straight.TRACK)))
                .extracting(Measurement::check)
                .hasSize(Check.values().length - 1)
                .doesNotContain(Check.TERRAIN);
    }

    /** Moves a real run from its start gate on. */
    private static Measurement moved(double right, double down) {
        byte[] real = Corpus.bytes(REAL);
        ReplayFile run = ReplayFile.of(real);
        for (int frame = run.start + 1; frame < run.frames.size(); frame++) {
            Point at = run.position(frame);
            run.place(frame, new Point(at.x() + right, at.y() + down, at.z()));
        }
        Terrain terrain = new Terrain(Checked.corpusTables().table("alpine-easy", real));
        return terrain.check(new Riding(ReplayParser.parse(run.bytes())), new Gauges());
    }
}

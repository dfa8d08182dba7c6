package org.datkeep.format.replay.integrity;

import java.util.List;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Identification;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.testing.Corpus;
import org.jspecify.annotations.Nullable;

/** Runs the checks on a file, as a submission would. */
record Checked(int score, List<Measurement> measurements) {
    private static @Nullable TerrainTables tables;

    static Checked of(byte[] file) {
        Replay replay = ReplayParser.parse(file);
        Scorecard card = Identification.of(replay, GameTracks.ALL).best();
        return new Checked(card.score(), Integrity.of(replay, card));
    }

    /** With a terrain table that has not seen the real runs that the file was made from, as it has not seen a new run. */
    static Checked unseen(byte[] file, byte[]... sources) {
        Replay replay = ReplayParser.parse(file);
        Scorecard card = Identification.of(replay, GameTracks.ALL).best();
        Terrain terrain = new Terrain(corpusTables().table(Terrain.tableName(card.track()), sources));
        return new Checked(card.score(), Integrity.of(replay, card, terrain));
    }

    static synchronized TerrainTables corpusTables() {
        if (tables == null) {
            tables = new TerrainTables(Corpus.finishedReplays().values());
        }
        return tables;
    }

    Measurement get(Check check) {
        return measurements.stream()
                .filter(found -> found.check() == check)
                .findFirst()
                .orElseThrow();
    }

    List<Measurement> notPassed() {
        return measurements.stream()
                .filter(found -> found.failed() || found.skipped())
                .toList();
    }

    List<Check> failed() {
        return measurements.stream()
                .filter(Measurement::failed)
                .map(Measurement::check)
                .toList();
    }

    /** Without the checks of the game's physics, which no generated ride passes. */
    Checked apartFromPhysics() {
        return new Checked(
                score,
                measurements.stream()
                        .filter(found -> found.check().compareTo(Check.BEAT) < 0)
                        .toList());
    }

    /** The checks that keep the run off the boards. */
    List<Check> holding() {
        return measurements.stream()
                .filter(Measurement::holds)
                .map(Measurement::check)
                .toList();
    }
}

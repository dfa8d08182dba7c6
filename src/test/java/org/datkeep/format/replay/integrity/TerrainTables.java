package org.datkeep.format.replay.integrity;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.GameTracks;
import org.datkeep.format.replay.Identification;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.testing.Corpus;

/** Measures the terrain tables from the corpus's finished runs (docs/formats/replay-checks.md). Run it from the project's root. */
public final class TerrainTables {
    static final Path FOLDER = Path.of("src", "main", "resources", "replay", "terrain");

    private final List<Lesson> lessons = new ArrayList<>();

    /** What one run shows of the ground. A cell's key is its row and then its column, so that keys sort as a table does. */
    private record Lesson(String table, int hash, Map<Integer, Heights> cells) {}

    private record Heights(short least, short greatest) {
        Heights with(Heights other) {
            return new Heights((short) Math.min(least, other.least), (short) Math.max(greatest, other.greatest));
        }
    }

    public static void main(String[] args) throws IOException {
        TerrainTables tables = new TerrainTables(Corpus.finishedReplays().values());
        Files.createDirectories(FOLDER);
        for (String name : tables.names()) {
            Files.write(FOLDER.resolve(name + ".bin"), tables.table(name));
        }
    }

    /** Learns only from runs that score five and pass every other check. */
    TerrainTables(Iterable<byte[]> runs) {
        for (byte[] run : runs) {
            Replay replay = ReplayParser.parse(run);
            Scorecard card = Identification.of(replay, GameTracks.ALL).best();
            if (card.score() == Scorecard.FULL_SCORE
                    && Integrity.of(replay, card, null).stream()
                            .noneMatch(found -> found.failed() || found.skipped())) {
                lessons.add(new Lesson(Terrain.tableName(card.track()), Arrays.hashCode(run), cellsOf(replay)));
            }
        }
    }

    private static Map<Integer, Heights> cellsOf(Replay replay) {
        Frames frames = replay.frames();
        Map<Integer, Heights> cells = new TreeMap<>();
        for (int frame = replay.header().start(); frame < replay.header().finish(); frame++) {
            if (!frames.airborne(frame)) {
                int row = narrow(Math.floor(frames.z(frame) / Terrain.CELL_METRES));
                int column = narrow(Math.floor(frames.x(frame) / Terrain.CELL_METRES));
                double y = frames.y(frame) * Terrain.HEIGHTS_A_METRE;
                cells.merge(
                        (row << 16) + column - Short.MIN_VALUE,
                        new Heights(narrow(Math.floor(y)), narrow(Math.ceil(y))),
                        Heights::with);
            }
        }
        return cells;
    }

    private static short narrow(double whole) {
        if (Math.abs(whole) > Short.MAX_VALUE) {
            throw new IllegalArgumentException(whole + " does not fit a terrain table");
        }
        return (short) whole;
    }

    Set<String> names() {
        return new TreeSet<>(lessons.stream().map(Lesson::table).toList());
    }

    /** @param leftOut runs not to learn from, known by their bytes so that one that is filed twice goes altogether */
    byte[] table(String name, byte[]... leftOut) {
        List<Integer> hashes = Arrays.stream(leftOut).map(Arrays::hashCode).toList();
        Map<Integer, Heights> cells = new TreeMap<>();
        for (Lesson lesson : lessons) {
            if (lesson.table.equals(name) && !hashes.contains(lesson.hash)) {
                lesson.cells.forEach((key, heights) -> cells.merge(key, heights, Heights::with));
            }
        }
        ByteBuffer out = ByteBuffer.allocate(8 * cells.size()).order(ByteOrder.LITTLE_ENDIAN);
        cells.forEach((key, heights) -> out.putShort((short) (key >> 16))
                .putShort((short) ((key & 0xFFFF) + Short.MIN_VALUE))
                .putShort(heights.least)
                .putShort(heights.greatest));
        return out.array();
    }
}

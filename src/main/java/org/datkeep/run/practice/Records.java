package org.datkeep.run.practice;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.causes.Trace;
import org.datkeep.run.board.Boards;
import org.datkeep.run.model.Board;
import org.datkeep.run.model.Category;
import org.datkeep.run.telemetry.Descent;
import org.datkeep.run.telemetry.Telemetry;
import org.datkeep.text.Refusal;
import org.datkeep.web.limit.MemoryBudget;

/** Compares one request's replays with the records, and reads each record only once. */
public final class Records {
    private record Held(String id, RecordRide ride) {}

    private final Map<Board, Optional<Held>> held = new HashMap<>();
    private final Boards boards;
    private final Telemetry telemetry;
    private final MemoryBudget.Lease memory;

    Records(Boards boards, Telemetry telemetry, MemoryBudget.Lease memory) {
        this.boards = boards;
        this.telemetry = telemetry;
        this.memory = memory;
    }

    /** It takes the record of every category on these tracks, so that no change of an option needs the file again. */
    List<Losses> compare(Replay replay, Descent descent, List<String> tracks) {
        List<Held> records = tracks.stream()
                .flatMap(track -> Arrays.stream(Category.values()).map(category -> new Board(track, category)))
                .flatMap(board -> held.computeIfAbsent(board, this::read).stream())
                .toList();
        if (records.isEmpty()) {
            return List.of();
        }
        Trace trace = Trace.of(replay);
        return records.stream()
                .map(record -> {
                    RecordRide ride = record.ride();
                    int reached = replay.header().finished() ? ride.finish() : ride.placeAbove(descent.bottom());
                    return ride.lossesOf(trace, reached, record.id());
                })
                .toList();
    }

    /** A record that cannot be read just now is no fault of the attempt, which is then shown as not compared. */
    private Optional<Held> read(Board board) {
        try {
            return boards.recordOn(board).map(record -> {
                RecordRide ride = telemetry.ofRun(record.runId(), shown -> new RecordRide(shown.replay()));
                memory.take(ride.bytes());
                return new Held(Losses.idOf(record), ride);
            });
        } catch (Refusal | FormatException unreadable) {
            return Optional.empty();
        }
    }
}

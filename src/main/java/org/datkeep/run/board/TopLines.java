package org.datkeep.run.board;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.datkeep.file.StoredFiles;
import org.datkeep.format.replay.Point;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.run.model.Board;
import org.datkeep.run.report.TrackPicture;

/** The lines that a board's leaders took. */
@ApplicationScoped
public class TopLines {
    /** tracks.css has a colour for each. */
    private static final int LINES = 5;

    private static final int SEGMENTS = 150;

    /** About 6 kB each. */
    private static final int MAX_CACHED = 256;

    /** By the file's hash, so an entry is never stale. The least recently used comes first. */
    private final Map<String, List<Point>> cache = new LinkedHashMap<>(MAX_CACHED, 0.75f, true);

    private final Boards boards;
    private final StoredFiles files;

    TopLines(Boards boards, StoredFiles files) {
        this.boards = boards;
        this.files = files;
    }

    List<TrackPicture.Trace> on(Board board) {
        return boards.files(board, LINES).stream()
                .map(file -> new TrackPicture.Trace(file.runId(), file.player(), file.timeMs(), path(file.sha256())))
                .toList();
    }

    private List<Point> path(String sha256) {
        synchronized (cache) {
            List<Point> known = cache.get(sha256);
            if (known != null) {
                return known;
            }
        }
        List<Point> path = read(sha256);
        synchronized (cache) {
            cache.put(sha256, path);
            if (cache.size() > MAX_CACHED) {
                cache.remove(cache.keySet().iterator().next());
            }
        }
        return path;
    }

    private List<Point> read(String sha256) {
        Replay replay = ReplayParser.parse(files.bytes(sha256));
        return IntStream.rangeClosed(0, SEGMENTS)
                .mapToObj(step -> replay.frames().position(replay.lastRiddenFrame() * step / SEGMENTS))
                .toList();
    }
}

package org.datkeep.run.telemetry;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.causes.Trace;
import org.datkeep.format.replay.integrity.Respawns;

/** How fast a rider went, and when they left the snow. */
final class Motion {
    private final Replay replay;
    private final Frames frames;
    private final List<Integer> respawns;
    private final BitSet teleported = new BitSet();

    Motion(Replay replay) {
        this.replay = replay;
        frames = replay.frames();
        respawns = Respawns.in(frames).frames();
        respawns.forEach(frame -> teleported.set(frame - 1, frame + 2));
    }

    List<Integer> respawns() {
        return respawns;
    }

    /** A respawn's jump is no speed. */
    double kilometresPerHour(int frame) {
        return frame == 0 || teleported.get(frame) ? 0 : frames.kilometresPerHour(frame);
    }

    double topSpeed() {
        return IntStream.rangeClosed(0, replay.lastRiddenFrame())
                .mapToDouble(this::kilometresPerHour)
                .max()
                .orElse(0);
    }

    /** While the timer ran, or since the countdown if it never started. */
    int airTimeMs() {
        int from = replay.header().start() > 0 ? replay.header().start() : Frames.COUNTDOWN;
        return Frames.MILLISECONDS
                * (int) IntStream.range(from, replay.lastRiddenFrame())
                        .filter(frames::airborne)
                        .count();
    }

    List<Integer> takeOffs() {
        List<Integer> found = new ArrayList<>();
        int leftGround = 0;
        for (int frame = Frames.COUNTDOWN; frame <= replay.lastRiddenFrame(); frame++) {
            if (!frames.airborne(frame)) {
                leftGround = frame + 1;
            } else if (leftGround > 0 && frame - leftGround + 1 == Trace.SHORTEST_FLIGHT) {
                found.add(leftGround);
            }
        }
        return found;
    }
}

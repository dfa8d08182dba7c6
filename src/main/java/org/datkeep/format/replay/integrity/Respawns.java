package org.datkeep.format.replay.integrity;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Pose;

/** The frames at which the game put a crashed rider back on the track: teleports that are legitimate. */
public final class Respawns {
    private static final int STANDING = 0;
    private static final double STANDING_WEIGHT = 0.48;
    /** A respawned rider starts from rest, so the first few steps are shorter than this many metres. */
    private static final double MAX_FIRST_STEP = 0.1;

    private static final int FIRST_STEPS = 8;

    /** A real respawn follows at least 248 frames of a crash, and moves the rider at most 17.4 m, and 0.6 m downhill. */
    private static final int SHORTEST_CRASH = 120;

    private static final double MAX_JUMP = 35;
    private static final double MAX_DOWNHILL = 2;

    private final List<Integer> frames;

    private Respawns(List<Integer> frames) {
        this.frames = frames;
    }

    public static Respawns in(Frames frames) {
        List<Integer> found = new ArrayList<>();
        int crashed = 0;
        for (int frame = 1; frame < frames.count() - 1; frame++) {
            crashed = crashing(frames.animation(frame - 1, Pose.A)) ? crashed + 1 : 0;
            if (crashed >= SHORTEST_CRASH
                    && frames.animation(frame, Pose.A) == STANDING
                    && frames.z(frame + 1) - frames.z(frame - 2) <= MAX_DOWNHILL
                    && Math.abs(frames.weight(frame, Pose.A) - STANDING_WEIGHT) <= 0.001
                    && frames.step(frame) + frames.step(frame - 1) <= MAX_JUMP
                    && startsFromRest(frames, frame)) {
                found.add(frame);
            }
        }
        return new Respawns(List.copyOf(found));
    }

    private static boolean startsFromRest(Frames frames, int respawn) {
        return IntStream.range(respawn + 1, Math.min(respawn + 1 + FIRST_STEPS, frames.count()))
                .allMatch(frame -> frames.step(frame) < MAX_FIRST_STEP);
    }

    private static boolean crashing(int animation) {
        return animation == 17 || animation == 19 || animation == 21 || (animation >= 23 && animation <= 26);
    }

    public List<Integer> frames() {
        return frames;
    }
}

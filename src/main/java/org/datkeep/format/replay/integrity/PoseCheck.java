package org.datkeep.format.replay.integrity;

import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Pose;

/** Some checks excuse a pose, such as a crash or a trick. So a rider may have only the poses that the game can give. */
final class PoseCheck {
    private static final int STANDING = 0;
    /** The game blends this animation with another one, and never leads with it. */
    private static final int NEVER_FIRST = 3;

    private static final int HARD_LANDING = 12;
    private static final int FIRST_TRICK = 27;
    private static final int LAST_ANIMATION = 34;

    private PoseCheck() {}

    /** Counts the frames with a pose, or a change of pose, that no real recording has. */
    static Measurement of(Frames frames, Gauges gauges) {
        Gauge pose = gauges.of(Check.POSE, 0);
        int before = frames.animation(0, Pose.A), coming = frames.animation(0, Pose.B);
        for (int frame = 0; frame < frames.count(); frame++) {
            int now = frames.animation(frame, Pose.A), next = frames.animation(frame, Pose.B);
            if (!exists(now) || !exists(next) || !mayFollow(before, coming, now)) {
                pose.count(frame);
            }
            before = now;
            coming = next;
        }
        return pose.total(frames.count(), 0);
    }

    private static boolean exists(int animation) {
        return animation >= 0 && animation <= LAST_ANIMATION && animation != NEVER_FIRST;
    }

    /** Pose A becomes what pose B was. Only standing up, a hard landing and the steps of a trick come unannounced. */
    private static boolean mayFollow(int before, int coming, int now) {
        return now == before || now == coming || now == STANDING || now == HARD_LANDING || before >= FIRST_TRICK;
    }
}

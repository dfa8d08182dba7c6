package org.datkeep.run.telemetry;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Keys;
import org.datkeep.format.replay.Quaternion;
import org.datkeep.format.replay.Replay;
import org.jspecify.annotations.Nullable;

/**
 * One frame, as the telemetry downloads give it. A key is null where it is unknown.
 *
 * @param timerMs since the start gate, and negative before it; null if the timer never started
 */
@RegisterForReflection
public record Sample(
        int frame,
        @Nullable Integer timerMs,
        float x,
        float y,
        float z,
        float speedKmh,
        float qx,
        float qy,
        float qz,
        float qw,
        float steer,
        boolean airborne,
        boolean backwards,
        @Nullable Boolean left,
        @Nullable Boolean right,
        @Nullable Boolean shift,
        @Nullable Boolean forward,
        boolean jumpInferred,
        boolean trickInferred) {

    static final String CSV_HEADER =
            "frame,timerMs,x,y,z,speedKmh,qx,qy,qz,qw,steer,airborne,backwards,left,right,shift,forward,jumpInferred,trickInferred";

    static Stream<Sample> all(Replay replay) {
        Frames frames = replay.frames();
        Motion motion = new Motion(replay);
        Keys keys = new Keys(replay);
        int start = replay.header().start();
        return IntStream.range(0, frames.count()).mapToObj(frame -> {
            Quaternion turn = Quaternion.of(frames, frame).nearest(Quaternion.NONE);
            Keys.Held held = keys.at(frame);
            return new Sample(
                    frame,
                    start == 0 ? null : Frames.MILLISECONDS * (frame - start),
                    (float) frames.x(frame),
                    (float) frames.y(frame),
                    (float) frames.z(frame),
                    (float) Math.min(Float.MAX_VALUE, motion.kilometresPerHour(frame)),
                    (float) turn.x(),
                    (float) turn.y(),
                    (float) turn.z(),
                    (float) turn.w(),
                    (float) frames.steer(frame),
                    frames.airborne(frame),
                    frames.backwards(frame),
                    held.left(),
                    held.right(),
                    held.shift(),
                    held.forward(),
                    held.jump(),
                    held.trick());
        });
    }

    /** Yes is 1, no is 0, and unknown is empty. */
    String csvLine() {
        return Stream.<@Nullable Object>of(
                        frame,
                        timerMs,
                        x,
                        y,
                        z,
                        speedKmh,
                        qx,
                        qy,
                        qz,
                        qw,
                        steer,
                        airborne,
                        backwards,
                        left,
                        right,
                        shift,
                        forward,
                        jumpInferred,
                        trickInferred)
                .map(value -> value instanceof Boolean yes ? (yes ? "1" : "0") : Objects.toString(value, ""))
                .collect(Collectors.joining(","));
    }
}

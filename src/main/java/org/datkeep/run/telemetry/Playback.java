package org.datkeep.run.telemetry;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.datkeep.format.replay.Crossing;
import org.datkeep.format.replay.FrameField;
import org.datkeep.format.replay.Frames;
import org.datkeep.format.replay.Gate;
import org.datkeep.format.replay.Keys;
import org.datkeep.format.replay.Point;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayHeader;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.format.replay.Times;
import org.datkeep.format.replay.causes.Trace;
import org.jspecify.annotations.Nullable;

/**
 * A recording in the compact form that frontend/viewer/recording.ts reads.
 *
 * @param track the board to race on
 * @param start the frame at which the timer starts
 */
@RegisterForReflection(
        targets = {
            Playback.class,
            Playback.Layout.class,
            Playback.Disc.class,
            Playback.InTheAir.class,
            Keys.Jump.class,
            Columns.class,
            Point.class,
            FrameField.class
        })
public record Playback(
        String player,
        @Nullable String track,
        @Nullable Integer timeMs,
        int frames,
        @Nullable Integer start,
        @Nullable Integer finish,
        boolean joystick,
        List<Integer> takeOffs,
        List<InTheAir> flights,
        List<Keys.Jump> jumps,
        List<Integer> respawns,
        List<Disc> gates,
        Layout layout,
        Columns columns) {

    /** A flight, under the number that causes give its landing. */
    public record InTheAir(int number, int takeOff, int landing) {}

    /** Where the frames are in the replay file. */
    public record Layout(int firstFrame, int frameBytes, List<FrameField> fields) {}

    /** @param crossedAt the frame, if this is the crossing that counts */
    public record Disc(
            String kind,
            Point centre,
            Point normal,
            double radius,
            boolean hasHeight,
            @Nullable Integer crossedAt) {
        static Disc of(Gate gate, Scorecard card) {
            Integer frame = card.crossing(gate.kind())
                    .filter(crossing -> crossing.gate().equals(gate))
                    .map(Crossing::frame)
                    .orElse(null);
            return new Disc(gate.kind().slug(), gate.centre(), gate.normal(), Gate.RADIUS, gate.hasHeight(), frame);
        }
    }

    static Playback of(ShownReplay subject) {
        Replay replay = subject.replay();
        ReplayHeader header = replay.header();
        Scorecard card = subject.card();
        Motion motion = new Motion(replay);
        Keys keys = new Keys(replay);
        return new Playback(
                subject.player(),
                subject.track(),
                Times.of(replay, card).timeMs(),
                header.frames(),
                header.start() == 0 ? null : header.start(),
                header.finished() ? header.finish() : null,
                keys.joystick(),
                motion.takeOffs(),
                Trace.of(replay).flights().stream()
                        .map(flight -> new InTheAir(flight.number(), flight.takeOff(), flight.landing()))
                        .toList(),
                keys.jumps(),
                motion.respawns(),
                card.score() == 0
                        ? List.of()
                        : card.track().gates().stream()
                                .map(gate -> Disc.of(gate, card))
                                .toList(),
                new Layout(replay.frames().offset(), Frames.BYTES, FrameField.ALL),
                Columns.of(replay.frames(), keys));
    }
}

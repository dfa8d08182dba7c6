package org.datkeep.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToIntBiFunction;

/** Forgeries that play a run, or part of it, faster than it was ridden. */
final class SpeedUps {
    private static final int[] POSITION = {ReplayFile.X, ReplayFile.Y, ReplayFile.Z};
    private static final int[] ALL_FLOATS = {
        8, 12, 16, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 72, 76, 80, 84, 88, 92, 96, 104
    };
    /** Ground is steady when no frame this near is airborne. */
    private static final int STEADY_FRAMES = 15;

    private SpeedUps() {}

    /** Interpolates the position, and takes the rest from the nearest frame. */
    static void resample(ReplayFile run, double factor) {
        replay(run, tick -> factor, POSITION, (frame, tick) -> (int) Math.round(tick));
    }

    static void interpolate(ReplayFile run, double factor) {
        replay(run, tick -> factor, ALL_FLOATS, (frame, tick) -> (int) Math.round(tick));
    }

    /** Leaves all but the position at its own pace, so that animations keep time. */
    static void pathAlone(ReplayFile run, double factor) {
        replay(run, tick -> factor, POSITION, (frame, tick) -> frame);
    }

    /** Flight keeps its pace and animations keep theirs, so that neither shows the gain. */
    static void onSteadyGround(ReplayFile run, double factor) {
        List<byte[]> source = List.copyOf(run.frames);
        List<Double> ticks = replay(run, tick -> steady(source, (int) tick) ? factor : 1, POSITION, (frame, tick) ->
                (int) Math.round(tick));
        for (int frame = 0; frame < ticks.size(); frame++) {
            System.arraycopy(source.get(frame), 0, run.frames.get(frame), 0, ReplayFile.X);
        }
    }

    private static boolean steady(List<byte[]> frames, int frame) {
        return frames.subList(frame - STEADY_FRAMES, Math.min(frames.size(), frame + STEADY_FRAMES + 1)).stream()
                .allMatch(near -> near[ReplayFile.AIRBORNE] == 0);
    }

    /** Returns the moment of the source that each new frame shows. */
    private static List<Double> replay(
            ReplayFile run, DoubleUnaryOperator pace, int[] interpolated, ToIntBiFunction<Integer, Double> rest) {
        ReplayFile source = ReplayFile.of(run.bytes());
        List<Double> ticks = new ArrayList<>();
        for (double tick = 0;
                tick < source.frames.size() - 1;
                tick += tick < source.start ? 1 : pace.applyAsDouble(tick)) {
            ticks.add(tick);
        }
        run.frames.clear();
        for (int frame = 0; frame < ticks.size(); frame++) {
            double tick = ticks.get(frame);
            int before = (int) tick;
            run.frames.add(source.frames.get(rest.applyAsInt(frame, tick)).clone());
            if (tick <= source.start) {
                continue;
            }
            for (int field : interpolated) {
                double from = source.frame(before).getFloat(field);
                double to = source.frame(before + 1).getFloat(field);
                run.frame(frame).putFloat(field, (float) (from + (tick - before) * (to - from)));
            }
        }
        return ticks;
    }
}

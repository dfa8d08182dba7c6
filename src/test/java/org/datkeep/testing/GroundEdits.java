package org.datkeep.testing;

import static org.datkeep.testing.Editor.length;
import static org.datkeep.testing.Editor.minus;
import static org.datkeep.testing.Editor.plus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.datkeep.testing.Editor.Span;

/** Forgeries that gain time on the ground, or join two runs so that the joint does not show. */
final class GroundEdits {
    /** What a forger hides in the moments when a tip of the board touches the snow. */
    enum Cover {
        NOTHING,
        SPEED_IN_CONTACTS,
        CUT_IN_CONTACT
    }

    private GroundEdits() {}

    /** Drops a frame from every 30 of steady riding, and spreads its distance over the others. */
    static void speedUp(Editor editor) {
        ReplayFile source = editor.source;
        int middle = source.start + 30;
        while (middle < source.finish - 30) {
            Span span = new Span(middle - 15, middle + 15);
            if (editor.alike(middle - 1, middle)
                    && editor.alike(middle, middle + 1)
                    && IntStream.rangeClosed(span.first(), span.last()).noneMatch(source::airborne)
                    && Math.abs(source.checkpoint1 - middle) > 18) {
                int[] kept = editor.drop(span, middle - 1, 1);
                for (int step = 0; step < kept.length; step++) {
                    editor.move(kept[step], editor.placeAt(span.first() + step * 30.0 / (kept.length - 1)));
                }
                middle += 30;
            }
            middle++;
        }
        editor.closeUp();
    }

    /** Gains two frames in every 80 on the ground, or just once, easing in and out. The beat is kept and nothing jumps. */
    static void ease(Editor editor, boolean once) {
        List<Span> windows = windows(editor, 80, 2);
        windows.stream()
                .skip(once ? windows.size() / 2 : 0)
                .limit(once ? 1 : windows.size())
                .forEach(window -> editor.hurry(window, 2, Editor.EASED));
        editor.closeUp();
    }

    /** Spans of ground whose pose and steering are steady somewhere near the middle. */
    private static List<Span> windows(Editor editor, int frames, int gain) {
        List<Span> windows = new ArrayList<>();
        for (Span ground : editor.stretches(false)) {
            for (int first = ground.first() + ground.first() % 2; first + frames <= ground.last(); first += frames) {
                if (editor.steady(first + frames / 4, first + frames * 3 / 4, gain)
                        .findFirst()
                        .isPresent()) {
                    windows.add(new Span(first, first + frames));
                }
            }
        }
        return windows;
    }

    /**
     * Cuts frames from each window of ground, fades the gap out and redoes the chatter. Nothing is resampled, so each
     * frame keeps its own bumps.
     */
    static void closeGaps(Editor editor, int gain, int frames, Cover cover) {
        for (Span window : windows(editor, frames, gain)) {
            int spare = editor.steady(window.first() + frames / 4, window.first() + frames * 3 / 4, gain)
                    .filter(frame ->
                            cover != Cover.CUT_IN_CONTACT || Math.abs(touch(editor, frame - 1, frame + gain)) > 0.16)
                    .findFirst()
                    .orElse(-1);
            if (spare < 0) {
                continue;
            }
            int steps = frames - gain;
            double[] eased = IntStream.rangeClosed(0, steps)
                    .mapToDouble(step -> Editor.EASED.applyAsDouble((double) step / steps))
                    .toArray();
            double[] shares = cover == Cover.SPEED_IN_CONTACTS ? sharesInContacts(editor, window, spare, gain) : eased;
            if (shares.length == 0) {
                continue;
            }
            int[] kept = editor.drop(window, spare, gain);
            double[] gap = minus(editor.place(spare + gain), editor.place(spare));
            double[] twist = minus(editor.rotation(spare + gain), editor.rotation(spare));
            for (int step = 0; step <= steps; step++) {
                int frame = kept[step];
                int past = frame > spare ? 1 : 0;
                editor.move(frame, plus(editor.place(frame), shares[step] - past, gap));
                editor.turn(frame, plus(editor.rotation(frame), eased[step] - past, twist));
            }
        }
        editor.closeUp();
        editor.redoChatter();
    }

    /** How much of the gap is closed by each step. Empty if the window's first half has too few contacts. */
    private static double[] sharesInContacts(Editor editor, Span window, int spare, int gain) {
        int steps = window.length() - gain;
        double[] shares = new double[steps + 1];
        int contacts = 0;
        for (int step = 0; step < steps; step++) {
            int frame = window.first() + step + (window.first() + step > spare ? gain : 0);
            if (2 * step < steps && Math.abs(touch(editor, frame - 1, frame)) > 0.1) {
                contacts++;
            }
            shares[step + 1] = shares[step] + contacts * Math.min(1, (steps - 1 - step) / 10.0);
        }
        return contacts < 4 ? new double[0] : plus(new double[steps + 1], 1 / shares[steps], shares);
    }

    /** The change in pitch rate beyond its decay, if one frame's step were followed by another's. */
    private static double touch(Editor editor, int before, int after) {
        return pitchRate(editor, after) - 0.95 * pitchRate(editor, before);
    }

    private static double pitchRate(Editor editor, int frame) {
        double[] now = editor.rotation(frame), next = editor.rotation(frame + 1);
        return 50
                * IntStream.of(0, 3, 6)
                        .mapToDouble(row -> now[row + 2] * next[row + 1] - now[row + 1] * next[row + 2])
                        .sum();
    }

    /** Joins two runs where they pass closest after checkpoint 1, and fades the gap out over 200 frames. */
    static void spliceAndBlend(Editor head, Editor tail) {
        Joint joint = bestJoint(
                        head,
                        IntStream.range(head.source.checkpoint1 + 200, head.source.finish - 500),
                        tail,
                        IntStream.range(tail.source.checkpoint1 + 200, tail.source.finish - 500),
                        (leave, enter) -> length(minus(head.place(leave), tail.place(enter))))
                .orElseThrow();
        double[] gap = minus(head.place(joint.leave), tail.place(joint.enter));
        for (int step = 0; step < 200; step++) {
            tail.move(joint.enter + step, plus(tail.place(joint.enter + step), 1 - step / 200.0, gap));
        }
        head.join(joint.leave, tail.run, joint.enter);
    }

    /**
     * Joins two runs on the ground, on the beat and in the same pose, and smooths place, velocity and rotation over 60
     * frames. Leaves the head as it was if no such joint lies within 3 m.
     */
    static void spliceOnGround(Editor head, Editor tail, boolean redoChatter) {
        int blend = 60;
        Optional<Joint> best =
                bestJoint(head, ridingFrames(head, 2), tail, ridingFrames(tail, blend), (leave, enter) -> {
                    double apart = length(minus(head.place(leave), tail.place(enter)));
                    return apart < 3 && samePose(head.source, leave, tail.source, enter)
                            ? apart + blend / 3.0 * length(minus(head.step(leave), tail.step(enter)))
                            : Double.POSITIVE_INFINITY;
                });
        if (best.isEmpty()) {
            return;
        }
        int leave = best.get().leave, enter = best.get().enter;
        double[] gap = minus(head.place(leave), tail.place(enter));
        double[] pace = minus(head.step(leave), tail.step(enter));
        double[] twist = minus(head.rotation(leave), tail.rotation(enter));
        for (int step = 0; step < blend; step++) {
            double done = (double) step / blend;
            double left = 1 - done * done * (3 - 2 * done);
            double[] shifted = plus(tail.place(enter + step), left, gap);
            tail.move(enter + step, plus(shifted, step * (1 - done) * (1 - done), pace));
            tail.turn(enter + step, plus(tail.rotation(enter + step), left, twist));
        }
        head.join(leave, tail.run, enter);
        if (redoChatter) {
            head.redoChatter();
        }
    }

    /** The frames on the beat, after checkpoint 1, in the riding pose and with so many frames of ground to come. */
    private static IntStream ridingFrames(Editor editor, int toCome) {
        ReplayFile run = editor.source;
        return editor.stretches(false).stream()
                .flatMapToInt(ground -> IntStream.range(
                        Math.max(ground.first() + 2, run.checkpoint1 + 100),
                        Math.min(ground.last() - toCome, run.finish - 300)))
                .filter(frame -> frame % 2 == 0 && run.frame(frame).getInt(0) == 1);
    }

    private static boolean samePose(ReplayFile head, int leave, ReplayFile tail, int enter) {
        float lean = head.frame(leave - 1).getFloat(ReplayFile.PHASE);
        return Math.abs(lean - tail.frame(enter - 1).getFloat(ReplayFile.PHASE)) < 1e-6
                && head.frames.get(leave)[ReplayFile.BACKWARDS] == tail.frames.get(enter)[ReplayFile.BACKWARDS];
    }

    private record Joint(int leave, int enter, double cost) {}

    /** The cheapest pair of frames that are in the same metre of the descent. */
    private static Optional<Joint> bestJoint(
            Editor head, IntStream leaves, Editor tail, IntStream enters, ToDoubleBiFunction<Integer, Integer> cost) {
        Map<Long, List<Integer>> byMetre =
                enters.boxed().collect(Collectors.groupingBy(enter -> Math.round(tail.place(enter)[2])));
        return leaves.boxed()
                .flatMap(leave -> byMetre.getOrDefault(Math.round(head.place(leave)[2]), List.of()).stream()
                        .map(enter -> new Joint(leave, enter, cost.applyAsDouble(leave, enter))))
                .filter(joint -> Double.isFinite(joint.cost))
                .min(Comparator.comparingDouble(Joint::cost));
    }
}

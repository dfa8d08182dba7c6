package org.datkeep.testing;

import static org.datkeep.testing.Editor.length;
import static org.datkeep.testing.Editor.minus;
import static org.datkeep.testing.Editor.plus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.datkeep.testing.Editor.Span;

/** Forgeries that gain time in the air, or lie about where the air is. */
final class FlightEdits {
    private static final Set<Integer> PLAIN_POSES = Set.of(0, 1, 4, 11, 12, 14);
    private static final int CROUCH = 2;

    private FlightEdits() {}

    /** Flies the longest flights 8% faster, up to 35% of the air time, so that the median fall stays right. */
    static void speedUpSome(Editor editor) {
        ReplayFile source = editor.source;
        List<Span> flights = new ArrayList<>(editor.stretches(true));
        flights.sort(Comparator.comparingInt(Span::length).reversed());
        double budget = 0.35 * flights.stream().mapToInt(Span::length).sum();
        Map<Integer, Integer> hurried = new HashMap<>();
        for (Span flight : flights) {
            if (flight.length() >= 60 && flight.length() <= budget) {
                hurried.put(flight.first(), flight.last());
                budget -= flight.length();
            }
        }
        List<Double> ticks = new ArrayList<>();
        int first = 0;
        while (first < source.frames.size() - 1) {
            int last = hurried.getOrDefault(first, first + 1);
            addTicks(ticks, first, last, 1.08);
            first = last;
        }
        showPathAt(editor, ticks);
    }

    /** Rides all the way 5% faster, and calls every frame ground so that no flight can be measured. */
    static void speedUpAndClearFlags(Editor editor) {
        ReplayFile source = editor.source;
        List<Double> ticks = new ArrayList<>();
        // The frames beside each timed gate keep their pace, so that the header stays exact.
        addTicks(ticks, 0, source.start, 1);
        addTicks(ticks, source.start, source.checkpoint1 - 2, 1.05);
        addTicks(ticks, source.checkpoint1 - 2, source.checkpoint1, 1);
        addTicks(ticks, source.checkpoint1, source.finish - 1, 1.05);
        addTicks(ticks, source.finish - 1, source.frames.size() - 1, 1);
        showPathAt(editor, ticks);
        editor.run.frames.stream().skip(Ride.COUNTDOWN).forEach(frame -> frame[ReplayFile.AIRBORNE] = 0);
    }

    private static void addTicks(List<Double> ticks, int first, int last, double factor) {
        long steps = Math.max(1, Math.round((last - first) / factor));
        for (int step = 0; step < steps; step++) {
            ticks.add(first + (double) (last - first) * step / steps);
        }
    }

    /** Each frame takes the place, rotation and flag of a moment of the source. Animations keep their own pace. */
    private static void showPathAt(Editor editor, List<Double> ticks) {
        ReplayFile run = editor.run;
        run.frames.subList(ticks.size(), run.frames.size()).clear();
        for (int frame = 0; frame < ticks.size(); frame++) {
            byte[] nearest = editor.source.frames.get((int) Math.round(ticks.get(frame)));
            System.arraycopy(nearest, ReplayFile.ROTATION, run.frames.get(frame), ReplayFile.ROTATION, 36);
            run.frames.get(frame)[ReplayFile.AIRBORNE] = nearest[ReplayFile.AIRBORNE];
            editor.move(frame, editor.placeAt(ticks.get(frame)));
        }
        run.checkpoint1 = ticks.indexOf((double) run.checkpoint1);
        run.finish = ticks.indexOf((double) run.finish);
    }

    /** An even gain keeps the beat. */
    static void hurryLongest(Editor editor, int gain, DoubleUnaryOperator shape) {
        editor.hurry(editor.longest(true), gain, shape);
        editor.closeUp();
    }

    /** Hurries the flight whose length is nearest to so many frames. */
    static void hurryOneOf(Editor editor, int frames, int gain) {
        Span flight = editor.stretches(true).stream()
                .min(Comparator.comparingInt(span -> Math.abs(span.length() - frames)))
                .orElseThrow();
        editor.hurry(flight, gain, Editor.EVEN);
        editor.closeUp();
    }

    /** Hurries the longest flight by two frames, and clears its flag in every nth frame. */
    static void hurryAndHide(Editor editor, int nth) {
        Span flight = editor.longest(true);
        hurryLongest(editor, 2, Editor.EVEN);
        for (int frame = flight.first(); frame <= flight.last() - 2; frame += nth) {
            editor.run.frames.get(frame)[ReplayFile.AIRBORNE] = 0;
        }
    }

    /** Flies each flight of a second or more 4% faster, in the crouch that excuses a jump, up to 80% of the air time. */
    static void hurryInCrouch(Editor editor) {
        List<Span> flights = editor.stretches(true);
        double budget = 0.8 * flights.stream().mapToInt(Span::length).sum();
        for (Span flight : flights) {
            int gain = flight.length() / 50 * 2;
            if (flight.length() >= 100
                    && flight.length() <= budget
                    && editor.steady(flight.first(), flight.last(), gain)
                            .findFirst()
                            .isPresent()) {
                budget -= flight.length();
                for (int frame : editor.hurry(flight, gain, Editor.EVEN)) {
                    editor.run.frame(frame).putInt(ReplayFile.POSE_B, CROUCH);
                }
            }
        }
        editor.closeUp();
    }

    /** Calls 50 frames of the longest stretch of ground a flight, and stills the board in them. */
    static void flagGround(Editor editor) {
        Span ground = editor.longest(false);
        int first = Math.max(ground.first(), (ground.first() + ground.last() - 50) / 4 * 2);
        for (byte[] frame : editor.run.frames.subList(first, first + 50)) {
            frame[ReplayFile.AIRBORNE] = 1;
            Arrays.fill(frame, ReplayFile.FLEX, ReplayFile.BACKWARDS, (byte) 0);
        }
    }

    /** Replaces each long flight by a lawful one between the same places that leaves faster and takes two frames less. */
    static void reshoot(Editor editor) {
        ReplayFile source = editor.source;
        for (Span flight : editor.stretches(true)) {
            Span whole = new Span(flight.first() - 1, flight.last() + 1);
            if (flight.length() < 120
                    || source.airborne(whole.first())
                    || source.airborne(whole.last())
                    || !isPlain(source, flight)
                    || editor.steady(flight.first(), flight.last(), 2)
                            .findFirst()
                            .isEmpty()) {
                continue;
            }
            int[] kept = editor.hurry(whole, 2, Editor.EASED);
            int steps = kept.length - 1;
            double[] from = editor.place(whole.first());
            double[] velocity = plus(new double[3], 100, editor.step(whole.first()));
            for (int shot = 0; shot < 25; shot++) {
                double[] miss = minus(editor.place(whole.last()), fly(from, velocity, steps)[steps]);
                velocity = plus(velocity, 100.0 / steps, miss);
            }
            double[][] path = fly(from, velocity, steps);
            for (int step = 0; step <= steps; step++) {
                editor.move(kept[step], path[step]);
            }
        }
        editor.closeUp();
    }

    private static boolean isPlain(ReplayFile run, Span span) {
        return IntStream.rangeClosed(span.first(), span.last())
                .mapToObj(run::frame)
                .allMatch(frame ->
                        PLAIN_POSES.contains(frame.getInt(0)) && PLAIN_POSES.contains(frame.getInt(ReplayFile.POSE_B)));
    }

    private static double[][] fly(double[] from, double[] launch, int steps) {
        double[][] path = new double[steps + 1][];
        path[0] = from;
        double[] velocity = launch;
        for (int step = 1; step <= steps; step++) {
            path[step] = plus(path[step - 1], 0.01, velocity);
            double thrust = velocity[1] > 0 ? 2 / length(velocity) - 0.1 : 0;
            velocity = plus(velocity, (thrust - 1.0 / 15) / 100, velocity);
            velocity[1] += 0.0981;
        }
        return path;
    }
}

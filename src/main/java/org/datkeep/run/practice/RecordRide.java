package org.datkeep.run.practice;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.format.replay.Point;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.causes.Cause;
import org.datkeep.format.replay.causes.Cause.Kind;
import org.datkeep.format.replay.causes.Causes;
import org.datkeep.format.replay.causes.Flight;
import org.datkeep.format.replay.causes.Riders;
import org.datkeep.format.replay.causes.Trace;
import org.datkeep.run.practice.Losses.Loss;
import org.datkeep.run.practice.Losses.Spot;
import org.datkeep.text.Display;

/**
 * Holds a record's ride, and numbers the places on the course by it. Place 0 is the start, each of the record's landings has
 * its own number, and the last place is the finish.
 */
final class RecordRide {
    private static final int BYTES_A_FRAME = 50;

    private final Trace trace;
    private final List<Integer> frames;
    private final List<Point> points;
    private final long bytes;

    RecordRide(Replay replay) {
        int last = replay.lastRiddenFrame();
        trace = Trace.of(replay);
        frames = Stream.of(
                        Stream.of(replay.header().start()),
                        trace.flights().stream().map(Flight::landing).filter(frame -> frame <= last),
                        Stream.of(last))
                .flatMap(some -> some)
                .toList();
        points = frames.stream().map(replay.frames()::position).toList();
        bytes = (long) BYTES_A_FRAME * replay.header().frames();
    }

    long bytes() {
        return bytes;
    }

    int finish() {
        return frames.size() - 1;
    }

    Point pointOf(int place) {
        return points.get(place);
    }

    String nameOf(int place) {
        return place == 0
                ? "the start"
                : place == finish() ? "the finish" : "the " + Display.ordinal((long) place) + " landing";
    }

    /** Returns the last place that an unfinished attempt got to, from the greatest z that it reached. */
    int placeAbove(double z) {
        return (int) points.stream()
                        .limit(finish())
                        .takeWhile(at -> at.z() <= z)
                        .count()
                - 1;
    }

    /** Adds up an attempt's causes by their kind and place, so that a gain there is set against a loss. */
    Losses lossesOf(Trace attempt, int reached, String id) {
        Map<Spot, Long> costs = Causes.between(attempt, trace, Riders.you("the record")).stream()
                // An unfinished attempt has ridden only a part of its line.
                .filter(cause -> cause.kind() != Kind.LINE || reached == finish())
                .collect(Collectors.groupingBy(
                        cause -> new Spot(cause.kind(), placeOf(cause)), Collectors.summingLong(Cause::costMs)));
        List<Loss> losses = costs.entrySet().stream()
                .filter(cost -> cost.getValue() >= Losses.LEAST_MS)
                .map(cost -> new Loss(
                        cost.getKey().kind(), cost.getKey().place(), (int) Math.min(Losses.MOST_MS, cost.getValue())))
                .sorted(Comparator.comparingInt(Loss::costMs)
                        .reversed()
                        .thenComparing(Loss::place)
                        .thenComparing(Loss::kind))
                .limit(Losses.MOST)
                .toList();
        return new Losses(id, reached, losses);
    }

    /** Each attempt crosses the record's line at other points, so its lines are added up at the finish. */
    private int placeOf(Cause cause) {
        if (cause.kind() == Kind.LINE) {
            return finish();
        }
        Integer landing = cause.otherLanding();
        // Steering may be anywhere in a long stretch that belongs to a landing.
        return landing != null && cause.kind() != Kind.STEERING
                ? landing
                : IntStream.rangeClosed(0, finish())
                        .boxed()
                        .min(Comparator.comparingInt(place -> Math.abs(frames.get(place) - cause.otherFrame())))
                        .orElseThrow();
    }
}

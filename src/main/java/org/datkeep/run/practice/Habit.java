package org.datkeep.run.practice;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.datkeep.format.replay.causes.Cause.Kind;
import org.datkeep.run.practice.Losses.Loss;
import org.datkeep.run.practice.Losses.Spot;

/**
 * Describes a cause that cost time on more than one attempt.
 *
 * @param lost counts the attempts on which it cost time
 * @param tried counts the attempts that got there
 * @param usualMs is its median cost on those where it cost time
 */
public record Habit(Kind kind, int place, int lost, int tried, int usualMs) {
    private static final int SHOWN = 5;

    /** Returns those that cost an attempt the most, which is their usual cost times how often they happen. */
    static List<Habit> costliest(List<Losses> attempts, int lastPlace) {
        return attempts.stream()
                .flatMap(attempt -> attempt.losses().stream())
                .filter(loss -> loss.place() <= lastPlace)
                .collect(Collectors.groupingBy(Loss::spot, Collectors.mapping(Loss::costMs, Collectors.toList())))
                .entrySet()
                .stream()
                .filter(costs -> costs.getValue().size() > 1)
                .map(costs -> of(costs.getKey(), costs.getValue(), attempts))
                .sorted(Comparator.<Habit>comparingDouble(habit -> (double) habit.usualMs * habit.lost / habit.tried)
                        .reversed()
                        .thenComparing(Habit::place)
                        .thenComparing(Habit::kind))
                .limit(SHOWN)
                .toList();
    }

    private static Habit of(Spot spot, List<Integer> costs, List<Losses> attempts) {
        List<Integer> sorted = costs.stream().sorted().toList();
        int lost = sorted.size();
        int tried =
                (int) attempts.stream().filter(attempt -> attempt.gotTo(spot)).count();
        return new Habit(
                spot.kind(), spot.place(), lost, tried, (sorted.get((lost - 1) / 2) + sorted.get(lost / 2)) / 2);
    }

    String title(String placeName) {
        return switch (kind) {
            case LANDING -> "At " + placeName;
            case MISSED_JUMP -> "Missing the jump before " + placeName;
            case EXTRA_JUMP -> "An extra jump near " + placeName;
            case STEERING -> "Steering near " + placeName;
            case CRASH -> "A crash or a hard knock near " + placeName;
            case OTHER -> "On the snow near " + placeName;
            case START -> "At the start gate";
            case LINE -> "The choice of line";
        };
    }

    public String sentence() {
        String attempts = lost < tried ? lost + " of the " + tried : lost == 2 ? "both" : "all " + tried;
        long tenths = Math.round(usualMs / 100.0);
        return "It cost time on " + attempts + " attempts that " + (kind == Kind.LINE ? "finished" : "got there")
                + ", usually " + tenths / 10 + "." + tenths % 10 + "\u00a0s.";
    }
}

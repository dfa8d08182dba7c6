package org.datkeep.format.replay.copy;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** @param shapes one for each signal, in order */
record Stretch(List<Shape> shapes) {
    private static final double CLOSE = 0.25;
    private static final double SAME_HEIGHT = 0.09;
    /** Playing a run faster scales its speed profile, which uses up some of the tolerance. */
    private static final double SAME_SPEED = 0.12;

    Shape shape(Signal signal) {
        return shapes.get(Signal.ALL.indexOf(signal));
    }

    /**
     * The signals that agree, or none if honest riders could agree as well. The ground gives them similar heights, speeds
     * and take-offs, so those count only beside the rider's own line or steering, or when they are all but identical.
     */
    Set<Signal> sharedWith(Stretch other) {
        boolean sameChoices = distance(other, Signal.LINE) < CLOSE || distance(other, Signal.STEERING) < CLOSE;
        boolean sameMotion = distance(other, Signal.HEIGHT) < SAME_HEIGHT && distance(other, Signal.SPEED) < SAME_SPEED;
        if (!sameChoices && !sameMotion) {
            return Set.of();
        }
        Set<Signal> close = EnumSet.noneOf(Signal.class);
        for (Signal signal : Signal.ALL) {
            if (distance(other, signal) < CLOSE) {
                close.add(signal);
            }
        }
        return close.size() > 1 ? close : Set.of();
    }

    private double distance(Stretch other, Signal signal) {
        return shape(signal).distanceTo(other.shape(signal));
    }
}

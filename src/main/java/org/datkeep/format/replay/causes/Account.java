package org.datkeep.format.replay.causes;

import java.util.List;

/** Collects the seconds that are charged to one cause, and the cells in which they arose. */
final class Account {
    final Cause.Kind kind;
    /** The flights of each ride that belong to it. */
    final List<Flight> flights;

    final List<Flight> otherFlights;

    double seconds;
    /** The part of the seconds that steering may explain. */
    double steering;

    int first = Integer.MAX_VALUE;
    int last = -1;

    // These are the cells with the greatest single loss and gain.
    private int worst;
    private int best;
    private double mostLost = Double.NEGATIVE_INFINITY;
    private double mostGained = Double.POSITIVE_INFINITY;

    Account(Cause.Kind kind) {
        this(kind, List.of(), List.of());
    }

    Account(Cause.Kind kind, List<Flight> flights, List<Flight> otherFlights) {
        this.kind = kind;
        this.flights = flights;
        this.otherFlights = otherFlights;
    }

    void charge(int cell, double cost) {
        seconds += cost;
        first = Math.min(first, cell);
        last = Math.max(last, cell);
        if (cost > mostLost) {
            mostLost = cost;
            worst = cell;
        }
        if (cost < mostGained) {
            mostGained = cost;
            best = cell;
        }
    }

    int decidingCell() {
        return seconds >= 0 ? worst : best;
    }

    /** Moves what steering explains to an account of its own. That is an estimate, so it may claim no more than the place cost. */
    Account splitOffSteering() {
        Account steered = new Account(Cause.Kind.STEERING, flights, otherFlights);
        steered.seconds = Math.max(Math.min(0, seconds), Math.min(Math.max(0, seconds), steering));
        steered.first = first;
        steered.last = last;
        seconds -= steered.seconds;
        return steered;
    }
}

package org.datkeep.format.replay.causes;

/** What the sentences call the two rides. */
public record Riders(String run, String other) {
    static final String YOU = "you";

    /** Two rides under one name, or under none, are told apart as runs. */
    public static Riders named(String run, String other) {
        return run.isBlank() || other.isBlank() || run.equalsIgnoreCase(other)
                ? new Riders("this run", "the other run")
                : new Riders(run, other);
    }

    /** Speaks to the rider of the first run. */
    public static Riders you(String other) {
        return new Riders(YOU, other.isBlank() || other.equalsIgnoreCase(YOU) ? "the other run" : other);
    }
}

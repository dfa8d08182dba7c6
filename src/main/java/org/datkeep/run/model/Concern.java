package org.datkeep.run.model;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** One reason for a moderator to look at a run. */
public record Concern(Kind kind, String detail) {
    public static final Concern RECORD = new Concern(Kind.RECORD, "It came first on its board.");
    public static final Concern PODIUM = new Concern(Kind.PODIUM, "It entered the top three of its board.");

    /** Returns the mark that a copy leaves on the run that it resembles. */
    public static Concern resembledBy(long copy) {
        return new Concern(Kind.RESEMBLED, "Run " + copy + " resembles it.");
    }

    public enum Kind {
        FAILED_CHECK("Failed check"),
        SKIPPED_CHECK("Skipped check"),
        TRACK_IN_DOUBT("Track in doubt"),
        CLAIMED_NAME("Claimed name"),
        REOPENED("Reopened"),
        ADVICE("Advisory check"),
        INFERRED_TRACK("Inferred track"),
        DATE("Unconfirmed date"),
        RECORD("New record"),
        PODIUM("Top three"),
        FAILS_SINCE_APPROVAL("Fails since approval"),
        RESEMBLED("A later run resembles it"),
        REPORT("Reported");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        @JsonValue
        public String slug() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        /** Whether it keeps the run off the boards. */
        public boolean holds() {
            return switch (this) {
                case FAILED_CHECK, SKIPPED_CHECK, TRACK_IN_DOUBT, CLAIMED_NAME, REOPENED -> true;
                default -> false;
            };
        }

        /** Whether it stays when the run is judged again. The other kinds follow from the run's facts, and go when their cause does. */
        boolean outlastsVerdict() {
            return switch (this) {
                case RECORD, PODIUM, FAILS_SINCE_APPROVAL, RESEMBLED, REPORT -> true;
                default -> false;
            };
        }
    }
}

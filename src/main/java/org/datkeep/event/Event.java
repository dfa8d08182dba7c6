package org.datkeep.event;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import org.datkeep.format.replay.Times;
import org.datkeep.text.Display;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened. Ids rise in the order of the commits.
 *
 * @param category of the run: standard or tool-assisted
 * @param run for a reverted record, the one that holds it now, if any
 * @param previous the run that held the record before
 * @param marginMs by how much the faster of the two is faster
 * @param rank the run's place just after it was verified or set a record; null unless it was its player's best
 * @param previousBest the fastest of the player's other runs that counted on that board then
 * @param reason why a run was rejected, was removed or needs review
 */
@RegisterForReflection(targets = {Event.class, Event.RunRef.class, Event.BestRef.class, Event.MapRef.class})
public record Event(
        long id,
        EventType type,
        Instant at,
        @Nullable String track,
        @Nullable String trackName,
        @Nullable String category,
        @Nullable RunRef run,
        @Nullable RunRef previous,
        @Nullable Integer marginMs,
        @Nullable Long rank,
        @Nullable BestRef previousBest,
        @Nullable MapRef map,
        @Nullable String reason) {
    /** @param player null for a run that was on no board, and once it has been deleted */
    public record RunRef(long id, @Nullable String player, long playerId, int timeMs, String url) {
        public static RunRef of(long id, @Nullable String player, long playerId, int timeMs) {
            return new RunRef(id, player, playerId, timeMs, "/runs/" + id);
        }

        @Override
        public String toString() {
            return Times.clock(timeMs) + (player == null ? "" : " by " + Display.orNameless(player));
        }
    }

    /** It holds no name, because its player is that of the event's run. */
    public record BestRef(long id, int timeMs, String url) {
        public static BestRef of(long id, int timeMs) {
            return new BestRef(id, timeMs, "/runs/" + id);
        }
    }

    /** @param title null while the map is not public */
    public record MapRef(long id, @Nullable String title, String url) {
        public static MapRef of(long id, @Nullable String title) {
            return new MapRef(id, title, "/maps/" + id);
        }
    }

    /** By how much the run beats its player's previous best. It is null if there was none, or if the run is slower. */
    @JsonProperty
    public @Nullable Integer improvementMs() {
        return run == null || previousBest == null || run.timeMs() > previousBest.timeMs()
                ? null
                : previousBest.timeMs() - run.timeMs();
    }

    /** A sentence or two, in plain text. It holds what users typed. */
    @JsonProperty
    public String text() {
        String where =
                " on " + requireNonNullElse(trackName, "an unknown track") + (standard() ? "" : " (" + category + ")");
        String why = reason == null ? "" : " " + reason;
        return switch (type) {
            case RUN_VERIFIED -> "Verified: " + run + where + "." + placing();
            case RECORD_SET ->
                "New record: " + run + where + comparison() + "." + (beatsOwnRecord() ? "" : progress(" It "));
            case RUN_CHANGED -> "Changed: " + run + where + ".";
            case RECORD_REVERTED ->
                "No longer the record" + where + ": " + previous
                        + (run == null ? ". The board is empty." : ". It is now " + run + ".");
            case RUN_REJECTED -> "Rejected: " + run + where + "." + why;
            case RUN_REMOVED -> "Removed: " + run + where + "." + why;
            case RUN_NEEDS_REVIEW -> "Needs review: " + run + where + "." + why;
            case MAP_PUBLISHED -> "New map" + (map == null || map.title() == null ? "." : ": " + map.title());
        };
    }

    private boolean standard() {
        return "standard".equals(category);
    }

    private String comparison() {
        if (marginMs == null) {
            return "";
        }
        return marginMs == 0
                ? ", ridden before the equal " + previous
                : ", " + Display.seconds(marginMs) + " s faster than " + previous;
    }

    private boolean beatsOwnRecord() {
        return previous != null && previousBest != null && previous.id() == previousBest.id();
    }

    private String placing() {
        if (rank == null) {
            return progress(" It ");
        }
        String place = " It ranks " + Display.ordinal(rank);
        return previousBest == null ? place + "." : progress(place + ", and ");
    }

    /** Compares the run with its player's previous best, in a sentence that starts with the given words. */
    private String progress(String start) {
        if (previousBest == null) {
            return "";
        }
        String best = "a personal best of " + Times.clock(previousBest.timeMs());
        Integer gain = improvementMs();
        if (gain == null) {
            return start + "is slower than " + best + ".";
        }
        return start + (gain == 0 ? "equals " + best : "improves " + best + " by " + Display.seconds(gain) + " s")
                + ".";
    }

    /** The page to read more on. */
    @JsonProperty
    public String url() {
        if (map != null) {
            return map.url();
        }
        if (run == null || type == EventType.RUN_REMOVED) {
            return track == null ? "/runs" : "/tracks/" + track + (standard() ? "" : "?category=" + category);
        }
        return type.forStaffOnly() ? "/admin" + run.url() : run.url();
    }
}

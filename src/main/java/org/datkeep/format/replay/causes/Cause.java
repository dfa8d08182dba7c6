package org.datkeep.format.replay.causes;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A part of the gap between two rides.
 *
 * @param costMs what the first ride lost by it, which is negative for a gain
 * @param place a name for where it is, such as "the third landing"
 * @param text the cost in tenths of a second, the place and the evidence, as plain text
 * @param advice only for a loss whose figures bear it out
 * @param fromMetres downhill from where the first ride's timer starts
 * @param landing the number of the first ride's landing that belongs to it
 * @param otherLanding the same for the other ride
 * @param frame where the first ride is at the deciding moment, and {@code x}, {@code y} and {@code z} are its place then
 * @param otherFrame where the other ride is as far downhill
 */
public record Cause(
        Kind kind,
        int costMs,
        String place,
        String text,
        @Nullable String advice,
        int fromMetres,
        int toMetres,
        @Nullable Integer landing,
        @Nullable Integer otherLanding,
        int frame,
        int otherFrame,
        double x,
        double y,
        double z) {

    public enum Kind {
        /** Both flew here. */
        LANDING,
        /** Only the other ride flew. */
        MISSED_JUMP,
        /** Only the first ride flew. */
        EXTRA_JUMP,
        STEERING,
        /** A fall, or a hit that took a quarter of the speed. */
        CRASH,
        LINE,
        START,
        OTHER;

        /** Programs read it, so a constant is never renamed. */
        public String code() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}

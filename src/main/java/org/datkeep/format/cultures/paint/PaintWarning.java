package org.datkeep.format.cultures.paint;

import java.util.Objects;
import org.datkeep.format.cultures.Vertex;
import org.jspecify.annotations.Nullable;

/**
 * Something that the painter of a map should know. The map is made all the same.
 *
 * @param x with {@code y}, the place in micro vertices; null if it concerns no one place
 */
public record PaintWarning(
        String code,
        String message,
        @Nullable Integer x,
        @Nullable Integer y) {
    static PaintWarning at(Vertex place, String code, String message) {
        return new PaintWarning(code, message, place.x(), place.y());
    }

    /** Tells whether both say the same of the same place, whatever their figures. */
    boolean isLike(PaintWarning other) {
        return code.equals(other.code) && Objects.equals(x, other.x) && Objects.equals(y, other.y);
    }
}

package org.datkeep.run.model;

import static java.util.Objects.requireNonNullElse;

import org.datkeep.format.replay.Track;
import org.jspecify.annotations.Nullable;

/**
 * The runs that compete with each other.
 *
 * @param track a slug
 */
public record Board(String track, Category category) {
    public static Board of(Track track, @Nullable Category category) {
        return of(track.slug(), category);
    }

    /** Standard, unless another category is given. */
    public static Board of(String track, @Nullable Category category) {
        return new Board(track, requireNonNullElse(category, Category.STANDARD));
    }

    /** For the names of downloads. */
    public String slug() {
        return category.standard() ? track : track + "-" + category.slug();
    }
}

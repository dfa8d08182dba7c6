package org.datkeep.run.model;

import org.datkeep.format.replay.Track;
import org.jspecify.annotations.Nullable;

/**
 * The runs that compete with each other.
 *
 * @param track a slug
 */
public record Board(String track, Category category) {
    public static Board of(Track track, @Nullable String typedCategory) {
        return new Board(track.slug(), Category.typed(typedCategory));
    }

    /** For the names of downloads. */
    public String slug() {
        return category.standard() ? track : track + "-" + category.slug();
    }
}

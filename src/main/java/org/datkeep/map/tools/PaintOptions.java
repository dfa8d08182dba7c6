package org.datkeep.map.tools;

import static java.util.Objects.requireNonNullElse;

import org.datkeep.format.cultures.Grid;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.web.form.Form;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a request says about a painting, beside its files.
 *
 * @param map the id of a map of the library to paint onto
 */
record PaintOptions(
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable String name,
        long seed,
        @Nullable Long map) {
    private static final int MAX_NAME_LENGTH = 100;

    static PaintOptions of(Form form) {
        // Every upload may give its file's name as "name", and no map is meant to be called isle.png.
        String name = requireNonNullElse(Params.given(form.field("name")), "").replaceFirst("(?i)\\.png$", "");
        return new PaintOptions(
                side(form, "width"),
                side(form, "height"),
                Params.text("name", name, MAX_NAME_LENGTH),
                requireNonNullElse(Params.id("seed", form.field("seed")), 0L),
                Params.id("map", form.field("map")));
    }

    /** The range is not checked here, since an existing map may be smaller than a new one. */
    private static @Nullable Integer side(Form form, String name) {
        Long cells = Params.id(name, form.field(name));
        return cells == null ? null : (int) Math.min(cells, Integer.MAX_VALUE);
    }

    /** Refuses a width or a height that the map to paint onto does not have. */
    void requireSize(Grid original) {
        if ((width != null && width != original.width()) || (height != null && height != original.height())) {
            throw Refusal.invalid("The map to paint onto is " + original.width() + "×" + original.height()
                    + " cells, and painting cannot change that. Leave out the width and the height.");
        }
    }
}

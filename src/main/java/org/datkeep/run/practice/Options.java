package org.datkeep.run.practice;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.RunDetails;
import org.datkeep.web.form.Form;
import org.jspecify.annotations.Nullable;

/**
 * Holds what the visitor chose for one attempt, as its fields show it.
 *
 * @param ticked is null if they have neither ticked nor unticked it
 * @param changed tells whether they changed the track, the date or the category
 */
public record Options(
        String track,
        String riddenOn,
        Category category,
        @Nullable Boolean ticked,
        boolean changed) {
    public static Options of(Form form, Attempt attempt, @Nullable Boolean ticked) {
        String ending = "." + attempt.sha256();
        String dayInName = Objects.toString(RunDetails.dayInName(attempt.name()), "");
        String track = requireNonNullElse(form.field("track" + ending), "");
        String riddenOn = requireNonNullElse(form.field("riddenOn" + ending), dayInName);
        Category category = Category.typed(form.field("category" + ending));
        boolean changed = !track.isEmpty() || !riddenOn.equals(dayInName) || !category.standard();
        return new Options(track, riddenOn, category, ticked, changed);
    }
}

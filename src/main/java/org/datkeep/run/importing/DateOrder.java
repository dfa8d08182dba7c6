package org.datkeep.run.importing;

import java.util.Arrays;
import java.util.Locale;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

/** How to read a date such as 01/02/2004. */
public enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST;

    public String slug() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Null if left blank, which leaves it to the column. */
    public static @Nullable DateOrder typed(@Nullable String value) {
        String text = Params.given(value);
        return text == null
                ? null
                : Arrays.stream(values())
                        .filter(order -> order.slug().equals(text))
                        .findFirst()
                        .orElseThrow(() -> Refusal.invalid("dateOrder must be day-first or month-first."));
    }
}

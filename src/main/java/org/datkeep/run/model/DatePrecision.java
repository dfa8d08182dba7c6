package org.datkeep.run.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonValue;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How much of a run's date is known. A month or a year is kept as its first day. */
@RegisterForReflection
public enum DatePrecision {
    DAY("d MMM uuuu", "uuuu-MM-dd", "uuuu/M/d"),
    MONTH("MMM uuuu", "uuuu-MM", "uuuu/M/0"),
    YEAR("uuuu", "uuuu", "uuuu/0/0"),
    /** Of an import that came without a date. */
    UNKNOWN("'unknown'", "", "0000/0/0");

    private final String shown;
    private final String typed;
    private final String inGame;

    DatePrecision(String shown, String typed, String inGame) {
        this.shown = shown;
        this.typed = typed;
        this.inGame = inGame;
    }

    /** Tells a year, as in 2010, from a month, as in 2010-05. All else must be a day. */
    public static DatePrecision of(String typed) {
        String text = typed.strip();
        return text.matches("\\d{4}") ? YEAR : text.matches("\\d{4}-(0?[1-9]|1[0-2])") ? MONTH : DAY;
    }

    @JsonValue
    public String slug() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean known() {
        return this != UNKNOWN;
    }

    /** Whether a date field would claim more than is known. */
    public boolean partial() {
        return this == MONTH || this == YEAR;
    }

    /** For people: {@code May 2010}. */
    public String show(@Nullable LocalDate day) {
        return format(day, precision -> precision.shown);
    }

    /** For a field or a spreadsheet: {@code 2010-05}. */
    public String typed(@Nullable LocalDate day) {
        return format(day, precision -> precision.typed);
    }

    /** For the game's high scores, with a zero for each part that is not known. */
    public String inGame(@Nullable LocalDate day) {
        return format(day, precision -> precision.inGame);
    }

    private String format(@Nullable LocalDate day, Function<DatePrecision, String> pattern) {
        return DateTimeFormatter.ofPattern(pattern.apply(day == null ? UNKNOWN : this), Locale.ENGLISH)
                .format(requireNonNullElse(day, LocalDate.EPOCH));
    }
}

package org.datkeep.text;

import io.quarkus.qute.TemplateExtension;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.datkeep.format.binary.Text;

/** Formats values for pages. */
@TemplateExtension
public final class Display {
    private Display() {}

    public static String seconds(Integer milliseconds) {
        return String.format(Locale.ROOT, "%.2f", milliseconds / 1000.0);
    }

    static String tenths(Double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }

    static String preciseSeconds(Double milliseconds) {
        return String.format(Locale.ROOT, "%.4f", milliseconds / 1000);
    }

    public static String ordinal(Long number) {
        return Text.ordinal(number);
    }

    public static String percent(Double share) {
        return Math.round(100 * share) + "%";
    }

    public static String grouped(Integer number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String day(LocalDate date) {
        return DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).format(date);
    }

    static String day(Instant instant) {
        return day(LocalDate.ofInstant(instant, ZoneOffset.UTC));
    }

    static String minute(Instant instant) {
        return day(instant)
                + DateTimeFormatter.ofPattern(", HH:mm 'UTC'", Locale.ENGLISH).format(instant.atOffset(ZoneOffset.UTC));
    }

    /** Replaces a blank name with a placeholder, so that a link to the player has some text. */
    public static String orNameless(String name) {
        return name.isBlank() ? "(no name)" : name.strip();
    }

    /** Joins words as a sentence does: "date, video and note". */
    public static String listed(List<String> words) {
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }
}

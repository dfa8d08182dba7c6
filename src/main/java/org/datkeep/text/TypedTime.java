package org.datkeep.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a time that a person typed or linked, such as 31,40, 1:02.5, 1m2s or 1.02.50. The browser's typed-time.ts reads the
 * same, and typed-times.csv tests both.
 */
public final class TypedTime {
    private static final String SECONDS = "(\\d{1,5}(?:[.,]\\d{0,20})?|[.,]\\d{1,20})";
    private static final String AS_IN_NAMES = "()(\\d{1,2})[.:'_-]([0-5]\\d[.,_-]\\d\\d)";
    /** Each form has three groups: hours, minutes and seconds. */
    private static final List<Pattern> FORMS = Stream.of(
                    "(?:(?:(\\d{1,2}):)?(\\d{1,3}):)?" + SECONDS + " ?s?",
                    "(?=\\d)(?:(\\d{1,2}) ?h ?)?(?:(\\d{1,3}) ?m ?)?(?:" + SECONDS + " ?s?)?",
                    AS_IN_NAMES)
            .map(form -> Pattern.compile("-?(?:" + form + ")", Pattern.CASE_INSENSITIVE))
            .toList();

    private static final Pattern IN_NAME = Pattern.compile("(?<![\\d.])" + AS_IN_NAMES + "(?!\\d)");

    private TypedTime() {}

    public static Optional<Integer> milliseconds(String typed) {
        String text = typed.strip();
        return FORMS.stream()
                .map(form -> form.matcher(text))
                .filter(Matcher::matches)
                .findFirst()
                .map(time -> (text.startsWith("-") ? -1 : 1) * sum(time));
    }

    /** Finds the time in a file's name, such as "1.11.53 Matt.dat". A lone number there is no time. */
    public static Optional<Integer> inName(String name) {
        return Optional.of(IN_NAME.matcher(name)).filter(Matcher::find).map(TypedTime::sum);
    }

    private static int sum(Matcher time) {
        double seconds = 0;
        for (int group = 1; group <= 3; group++) {
            String part = time.group(group);
            seconds = 60 * seconds
                    + (part == null || part.isEmpty() ? 0 : Double.parseDouble(part.replaceAll("[,_-]", ".")));
        }
        return (int) Math.round(1000 * seconds);
    }
}

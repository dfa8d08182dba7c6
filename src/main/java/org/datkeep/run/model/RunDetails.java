package org.datkeep.run.model;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What an uploader may say about a run, as they typed it. Null leaves a value as it is, and a blank one clears it.
 *
 * @param track for a replay that fits more than one
 * @param player who rode, for a replay under the game's default name
 * @param video a web address
 * @param videoOffset the time in the video at which the timer starts
 */
public record RunDetails(
        @Nullable String track,
        @Nullable String riddenOn,
        @Nullable String note,
        @Nullable String video,
        @Nullable String videoOffset,
        @Nullable String player,
        @Nullable Boolean withdrawn) {
    /** The year the game came out. */
    private static final int FIRST_YEAR = 1999;

    private static final Pattern LAUNCHERS_NAME =
            Pattern.compile("(?i)(?:^|/)(\\d{4}-\\d\\d-\\d\\d)-\\d{6}-Replay[^/]*$");

    public static RunDetails from(Function<String, @Nullable String> field) {
        return new RunDetails(
                field.apply("track"),
                field.apply("riddenOn"),
                field.apply("note"),
                field.apply("video"),
                field.apply("videoOffset"),
                field.apply("player"),
                Params.flag("withdrawn", field.apply("withdrawn")));
    }

    /** Names the details that are given, in the words of the run's pages. */
    public List<String> named() {
        List<String> names = List.of("date", "track", "rider", "video", "video's start", "note");
        List<@Nullable String> values = Arrays.asList(riddenOn, track, player, video, videoOffset, note);
        return IntStream.range(0, names.size())
                .filter(i -> values.get(i) != null)
                .mapToObj(names::get)
                .toList();
    }

    public static @Nullable LocalDate day(@Nullable String typed) {
        LocalDate day = Params.date("riddenOn", typed);
        return day == null ? null : requirePossible("riddenOn", day);
    }

    /** Reads a year or a month as its first day. */
    static @Nullable LocalDate day(String typed, DatePrecision precision) {
        if (!precision.partial()) {
            return day(typed);
        }
        String[] parts = (typed.strip() + "-1").split("-", -1);
        return requirePossible("riddenOn", LocalDate.of(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), 1));
    }

    /** The day in a name that the game's launcher gave, such as {@code 2026-03-01-202000-Replay.dat}. */
    public static @Nullable LocalDate dayInName(String fileName) {
        Matcher named = LAUNCHERS_NAME.matcher(fileName);
        try {
            return named.find() ? day(named.group(1)) : null;
        } catch (Refusal wrongClock) {
            return null;
        }
    }

    public static LocalDate requirePossible(String name, LocalDate day) {
        // It may be tomorrow already where the rider lives.
        if (day.getYear() < FIRST_YEAR
                || day.isAfter(LocalDate.now(ZoneOffset.UTC).plusDays(1))) {
            throw Refusal.invalid(name, "must be a day from " + FIRST_YEAR + " to today, and not " + day + ".");
        }
        return day;
    }
}

package org.datkeep.run.model;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.text.TypedTime;
import org.jspecify.annotations.Nullable;

/** Reads a run's video link, and where in the video the timer starts. */
public final class Video {
    private static final Pattern YOUTUBE =
            Pattern.compile("(?i:https?://(?:youtu\\.be/|(?:(?:www|m|music)\\.)?youtube(?:-nocookie)?\\.com/"
                    + "(?:watch/?\\?(?:[^#]*&)?v=|embed/|shorts/|live/|v/)))([\\w-]{11})(?:[/?&#].*)?");
    private static final Pattern LINKED_MOMENT = Pattern.compile("[?&#](?:t|start)=([^&#]*)");

    private Video() {}

    public static @Nullable String youTubeId(@Nullable String address) {
        Matcher link = YOUTUBE.matcher(requireNonNullElse(address, ""));
        return link.matches() ? link.group(1) : null;
    }

    /** Without an offset of its own, a link to a moment gives that moment. */
    public static int offsetMs(@Nullable String address, @Nullable Integer ownMs) {
        Matcher moment = LINKED_MOMENT.matcher(requireNonNullElse(address, ""));
        return requireNonNullElse(
                ownMs, moment.find() ? TypedTime.milliseconds(moment.group(1)).orElse(0) : 0);
    }

    static @Nullable Integer typedOffset(String typed) {
        String text = Params.given(typed);
        if (text == null) {
            return null;
        }
        return TypedTime.milliseconds(text)
                .orElseThrow(() -> Refusal.invalid(
                        "videoOffset",
                        "must be a time in the video, such as 12.5 or 1:02.5, and not \"" + text + "\"."));
    }
}

package org.datkeep.feed.webhook;

import java.net.URI;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What Discord's documentation asks of those who call Execute Webhook. */
final class Discord {
    private static final String FORUM_WITHOUT_THREAD = "(?s).*\"code\": ?220001\\b.*";
    private static final String UNKNOWN_CHANNEL = "(?s).*\"code\": ?10003\\b.*";

    private Discord() {}

    /**
     * A copied URL names no version, and the default one gives {@code Retry-After} in milliseconds. Without {@code wait},
     * a message that was not saved still gets a success.
     */
    static Target current(Target pasted) {
        URI uri = pasted.uri();
        String path = uri.getRawPath().replaceFirst("^/api(/v\\d+)?/webhooks/", "/api/v10/webhooks/");
        String query = Stream.of(Objects.toString(uri.getRawQuery(), "").split("&", -1))
                .filter(parameter -> !parameter.isEmpty() && !parameter.startsWith("wait="))
                .map(parameter -> parameter + "&")
                .collect(Collectors.joining("", "?", "wait=true"));
        return new Target(URI.create(pasted + path + query));
    }

    static String userAgent(String site, String version) {
        return "DiscordBot (" + site + ", " + version + ")";
    }

    /** Discord bans an address that keeps calling a webhook which cannot work. */
    static Outcome explain(Outcome outcome) {
        if (outcome.status() == 401 || outcome.status() == 404) {
            return outcome.hopeless(
                    "Discord does not know this URL. Make a new webhook there, and enter its URL here.");
        }
        if (outcome.status() == 400 && outcome.text().matches(FORUM_WITHOUT_THREAD)) {
            return outcome.hopeless("A forum channel takes messages only in a thread. Start a post there, and enter the"
                    + " URL again with ?thread_id= and the post's id at its end.");
        }
        if (outcome.status() == 400 && outcome.text().matches(UNKNOWN_CHANNEL)) {
            return outcome.hopeless(
                    "Discord does not know this thread, which may have been deleted. Enter the URL again,"
                            + " with another post's id after ?thread_id= at its end.");
        }
        return outcome;
    }
}

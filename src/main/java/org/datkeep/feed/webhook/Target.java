package org.datkeep.feed.webhook;

import java.net.URI;
import java.net.URISyntaxException;
import org.datkeep.text.Refusal;

/** A receiver's URL. Its path and query may hold a token, so it prints without them. */
public record Target(URI uri) {
    private static final int MAX_LENGTH = 2000;
    private static final int SHORTEST_TOKEN = 8;

    static Target parse(String url) {
        if (url.length() > MAX_LENGTH) {
            throw Refusal.invalid("The URL may be at most " + MAX_LENGTH + " characters long.");
        }
        URI uri;
        try {
            uri = new URI(new URI(url).toASCIIString());
        } catch (URISyntaxException e) {
            throw Refusal.invalid("The URL cannot be read: " + e.getReason() + ".");
        }
        if (!String.valueOf(uri.getScheme()).matches("(?i)https?") || uri.getHost() == null) {
            throw Refusal.invalid(
                    "The URL must start with https:// or http:// and a host name of letters, digits, hyphens and dots.");
        }
        if (uri.getPort() == 0 || uri.getPort() > 65_535) {
            throw Refusal.invalid("The URL's port must be from 1 to 65535.");
        }
        if (uri.getRawUserInfo() != null) {
            throw Refusal.invalid("The URL may not hold a user name or password. Put a token in its path or query.");
        }
        return new Target(uri);
    }

    boolean tls() {
        return "https".equalsIgnoreCase(uri.getScheme());
    }

    int port() {
        if (uri.getPort() > 0) {
            return uri.getPort();
        }
        return tls() ? 443 : 80;
    }

    String pathAndQuery() {
        return (uri.getRawPath().isEmpty() ? "/" : uri.getRawPath())
                + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery());
    }

    /** Error pages often quote the path that was asked for. */
    String withoutTokens(String text) {
        String clean = text;
        for (String part : pathAndQuery().split("[/?&=]", -1)) {
            if (part.length() >= SHORTEST_TOKEN) {
                clean = clean.replace(part, "…");
            }
        }
        return clean;
    }

    @Override
    public String toString() {
        return uri.getScheme() + "://" + uri.getRawAuthority();
    }
}

package org.datkeep.account;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import java.time.Duration;
import java.time.Instant;
import org.datkeep.web.Caller;
import org.jspecify.annotations.Nullable;

/** Each holds a random secret, whose hash is in the database. */
enum StaffCookie {
    LOGIN("datkeep-login", 30),
    KNOWN_BROWSER("datkeep-browser", 365);

    private final String key;
    private final int days;

    StaffCookie(String key, int days) {
        this.key = key;
        this.days = days;
    }

    Instant expiry() {
        return Instant.now().plus(Duration.ofDays(days));
    }

    @Nullable
    String read(Caller caller) {
        return caller.cookie(key);
    }

    String header(String secret, boolean https) {
        return cookie(secret)
                .setMaxAge(Duration.ofDays(days).toSeconds())
                .setSecure(https)
                .encode();
    }

    String removal() {
        return cookie("").setMaxAge(0).encode();
    }

    /** Lax, so that a link to a review opens from a chat. */
    private Cookie cookie(String value) {
        return Cookie.cookie(key, value).setPath("/admin").setHttpOnly(true).setSameSite(CookieSameSite.LAX);
    }
}

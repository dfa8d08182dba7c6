package org.datkeep.account;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.Optional;
import org.datkeep.web.Caller;
import org.datkeep.web.ClientAddress;
import org.datkeep.web.PublicUrl;
import org.jspecify.annotations.Nullable;

/** Tells which site a browser was on when it sent a request. */
@ApplicationScoped
class Origins {
    private final PublicUrl publicUrl;

    private final ClientAddress client;

    Origins(PublicUrl publicUrl, ClientAddress client) {
        this.client = client;
        this.publicUrl = publicUrl;
    }

    /**
     * Browsers name the origin of every form, and under our Referrer-Policy never call our own "null". A request that
     * names none comes from a program, which holds nobody else's cookies.
     */
    boolean isOurs(Caller caller) {
        String origin = originOf(caller);
        if (origin == null) {
            String site = caller.header("Sec-Fetch-Site");
            return site == null || site.equals("same-origin");
        }
        // A proxy may change the scheme, and one that changes the host too needs the setting.
        String host = caller.header("Host");
        return origin.equalsIgnoreCase("https://" + host)
                || (origin.equalsIgnoreCase("http://" + host) && !client.usedHttps(caller))
                || origin.equals(publicUrl.origin().orElse(null));
    }

    /** The browser knows best, since the way from a proxy to us is plain HTTP. */
    boolean isHttps(Caller caller) {
        return client.usedHttps(caller)
                || Optional.ofNullable(originOf(caller))
                        .or(publicUrl::origin)
                        .orElse("")
                        .startsWith("https:");
    }

    private static @Nullable String originOf(Caller caller) {
        String origin = caller.header("Origin");
        String referrer = caller.header("Referer");
        return origin != null || referrer == null ? origin : referrer.replaceFirst("^(\\w+://[^/]*).*", "$1");
    }
}

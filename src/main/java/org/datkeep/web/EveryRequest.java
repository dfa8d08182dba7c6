package org.datkeep.web;

import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.regex.Pattern;

/** Runs before all routes, the framework's included. */
@ApplicationScoped
class EveryRequest {
    private static final String CONTENT_POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:;"
                    + " frame-src https://www.youtube-nocookie.com; base-uri 'none'; form-action 'self'; frame-ancestors ";
    private static final Pattern EMBED = Pattern.compile("/embed/(tracks|maps)/[\\w-]+/?");

    private final ClientAddress client;

    EveryRequest(ClientAddress client) {
        this.client = client;
    }

    void register(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(this::prepare);
    }

    private void prepare(RoutingContext exchange) {
        HttpServerResponse response = exchange.response()
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=(), payment=()")
                // Some addresses are secrets.
                .putHeader("Referrer-Policy", "same-origin");
        if (EMBED.matcher(String.valueOf(exchange.request().path())).matches()) {
            response.putHeader("Content-Security-Policy", CONTENT_POLICY + "*");
        } else {
            response.putHeader("Content-Security-Policy", CONTENT_POLICY + "'none'")
                    .putHeader("X-Frame-Options", "DENY");
        }
        if (client.usedHttps(new Caller(exchange.request()))) {
            // Not for subdomains, which may be other people's sites.
            response.putHeader("Strict-Transport-Security", "max-age=31536000")
                    .putHeader("Cross-Origin-Opener-Policy", "same-origin");
        }
        BodySize.hideFromFramework(exchange);
        exchange.next();
    }
}

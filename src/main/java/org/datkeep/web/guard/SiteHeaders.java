package org.datkeep.web.guard;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import java.util.regex.Pattern;
import org.datkeep.web.BodySize;
import org.datkeep.web.Caller;
import org.datkeep.web.ClientAddress;
import org.datkeep.web.RequestPath;

/** Sets the headers that depend on the request, before all routes. The fixed ones are in application.properties. */
class SiteHeaders {
    private static final String CONTENT_POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:;"
                    + " frame-src https://www.youtube-nocookie.com; base-uri 'none'; form-action 'self'; frame-ancestors ";
    private static final Pattern EMBED = Pattern.compile("/embed/(tracks|maps)/[\\w-]+/?");

    private static final String ALLOWED =
            "Authorization, Content-Type, Player-Secret, Idempotency-Key, If-None-Match, Last-Event-ID";
    private static final String EXPOSED = "ETag, Location, Retry-After, Content-Disposition, WWW-Authenticate,"
            + " RateLimit-Limit, RateLimit-Remaining, RateLimit-Reset,"
            + " Datkeep-Exact, Datkeep-Approximate, Datkeep-Kept, Datkeep-Unknown-Patterns, Datkeep-Unknown-Landscapes, Datkeep-Warnings";

    static void register(@Observes Router router, ClientAddress client) {
        router.route()
                .order(Integer.MIN_VALUE)
                .handler(exchange -> prepare(exchange, client))
                .handler(SiteHeaders::allowOtherSites);
    }

    private static void prepare(RoutingContext exchange, ClientAddress client) {
        HttpServerResponse response = exchange.response();
        if (EMBED.matcher(String.valueOf(exchange.request().path())).matches()) {
            response.putHeader("Content-Security-Policy", CONTENT_POLICY + "*");
        } else {
            response.putHeader("Content-Security-Policy", CONTENT_POLICY + "'none'")
                    .putHeader("X-Frame-Options", "DENY");
        }
        if (client.usedHttps(new Caller(exchange.request()))) {
            // This leaves out subdomains, which may be other people's sites.
            response.putHeader("Strict-Transport-Security", "max-age=31536000")
                    .putHeader("Cross-Origin-Opener-Policy", "same-origin");
        }
        BodySize.hideFromFramework(exchange);
        exchange.next();
    }

    /**
     * Lets any site's scripts use the public API, and never with cookies. The headers are set before all else, so that
     * refusals and streams have them, and whatever the Origin, so that a cache can give one answer to everybody.
     */
    private static void allowOtherSites(RoutingContext exchange) {
        if (!isPublic(exchange)) {
            exchange.next();
            return;
        }
        HttpServerRequest request = exchange.request();
        HttpServerResponse response = exchange.response().putHeader("Access-Control-Allow-Origin", "*");
        if (request.method().equals(HttpMethod.OPTIONS)
                && request.headers().contains("Access-Control-Request-Method")) {
            response.putHeader("Access-Control-Allow-Methods", "GET, HEAD, POST, PATCH, DELETE")
                    .putHeader("Access-Control-Allow-Headers", ALLOWED)
                    .putHeader("Access-Control-Max-Age", "86400")
                    .setStatusCode(204)
                    .end();
        } else {
            response.putHeader("Access-Control-Expose-Headers", EXPOSED);
            exchange.next();
        }
    }

    /** Moderation is closed to other origins, because a key that may moderate must never be put into a web page. */
    private static boolean isPublic(RoutingContext exchange) {
        return RequestPath.of(exchange).matches("/q/openapi(\\.json|\\.ya?ml)?")
                || (RequestPath.isUnder(RequestPath.API, exchange)
                        && !RequestPath.isUnder(RequestPath.MODERATION, exchange));
    }
}

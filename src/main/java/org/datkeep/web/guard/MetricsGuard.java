package org.datkeep.web.guard;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import org.datkeep.setting.Setting;
import org.datkeep.text.Refusal;
import org.datkeep.text.Secrets;
import org.datkeep.web.Caller;
import org.datkeep.web.Json;
import org.jspecify.annotations.Nullable;

/** Closes the metrics to all who lack the operator's token, and to everybody while none is set. */
class MetricsGuard {
    static void register(@Observes Router router, Json json) {
        String tokenHash = Setting.METRICS_TOKEN.find().map(Secrets::hash).orElse(null);
        router.route().order(-1000).handler(exchange -> guard(exchange, tokenHash, json));
    }

    private static void guard(RoutingContext exchange, @Nullable String tokenHash, Json json) {
        if (!exchange.normalizedPath().startsWith("/q/metrics")) {
            exchange.next();
        } else if (tokenHash == null) {
            json.refuse(exchange, Refusal.notFound("page"));
        } else if (Secrets.matches(new Caller(exchange.request()).bearer(), tokenHash)) {
            exchange.response().putHeader("Cache-Control", "no-store");
            exchange.next();
        } else {
            exchange.response().putHeader("WWW-Authenticate", "Bearer realm=\"Datkeep metrics\"");
            json.refuse(
                    exchange,
                    Refusal.unidentified(
                            "key-needed", "The metrics need DATKEEP_METRICS_TOKEN, sent as Authorization: Bearer."));
        }
    }
}

package org.datkeep.web.guard;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.vertx.core.Future;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import org.datkeep.text.Refusal;
import org.datkeep.web.Answer;
import org.datkeep.web.BodySize;
import org.datkeep.web.Json;
import org.datkeep.web.RequestPath;

/** While a stop waits for the requests in progress, reading goes on. New writing is turned away, as it could be cut off. */
@ApplicationScoped
public class Draining {
    private static final int ORDER = -2000;

    private final Json json;
    private volatile boolean begun;

    Draining(Json json) {
        this.json = json;
    }

    void begin(@Observes ShutdownDelayInitiatedEvent event) {
        begun = true;
    }

    public boolean hasBegun() {
        return begun;
    }

    void register(@Observes Router router) {
        router.route().order(ORDER).handler(this::guard);
    }

    private void guard(RoutingContext exchange) {
        if (!begun || RequestPath.onlyReads(exchange)) {
            exchange.next();
            return;
        }
        Refusal refusal = Refusal.unavailable("The site is stopping or restarting.");
        // The framework now closes the connection with the answer, so a client that is still sending would lose it.
        Future<Void> received = exchange.request().isEnded()
                ? Future.succeededFuture()
                : exchange.request().end();
        received.onSuccess(nothing -> json.send(exchange.response(), Answer.refusing(exchange.request(), refusal)));
        BodySize.discardRest(exchange);
    }
}

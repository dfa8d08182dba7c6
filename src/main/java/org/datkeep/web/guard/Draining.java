package org.datkeep.web.guard;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.vertx.core.Future;
import io.vertx.ext.web.Router;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import org.datkeep.text.Refusal;
import org.datkeep.web.BodySize;
import org.datkeep.web.Json;
import org.datkeep.web.RequestPath;

/** While a stop waits for the requests in progress, reading goes on. New writing is turned away, as it could be cut off. */
@ApplicationScoped
public class Draining {
    private volatile boolean begun;

    void begin(@Observes ShutdownDelayInitiatedEvent event) {
        begun = true;
    }

    public boolean hasBegun() {
        return begun;
    }

    void register(@Observes Router router, Json json) {
        router.route().order(-2000).handler(exchange -> {
            if (!begun || RequestPath.onlyReads(exchange)) {
                exchange.next();
                return;
            }
            // During a stop, answering closes the connection. A client that is still sending would miss the answer.
            Future<Void> received = exchange.request().isEnded()
                    ? Future.succeededFuture()
                    : exchange.request().end();
            received.onSuccess(
                    nothing -> json.refuse(exchange, Refusal.unavailable("The site is stopping or restarting.")));
            BodySize.discardRest(exchange);
        });
    }
}

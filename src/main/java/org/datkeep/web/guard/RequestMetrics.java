package org.datkeep.web.guard;

import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import org.datkeep.web.RequestPath;

/**
 * Times each request up to the head of its answer. The framework's own timer falls back on the path for a label, and
 * some paths are secrets. Nothing that a client sends becomes a label here.
 */
class RequestMetrics {
    static void register(@Observes Router router, MeterRegistry registry) {
        Meter.MeterProvider<Timer> timers = Timer.builder("datkeep.requests")
                .description("Time to the head of the answer")
                .serviceLevelObjectives(
                        Duration.ofMillis(10), Duration.ofMillis(100), Duration.ofSeconds(1), Duration.ofSeconds(10))
                .withRegistry(registry);
        router.route().order(Integer.MIN_VALUE).handler(exchange -> {
            Timer.Sample begun = Timer.start();
            exchange.addHeadersEndHandler(nothing -> {
                String status = String.valueOf(exchange.response().getStatusCode());
                begun.stop(timers.withTags("area", area(exchange), "status", status));
            });
            exchange.next();
        });
    }

    private static String area(RoutingContext exchange) {
        String path = String.valueOf(exchange.request().path());
        if (path.startsWith("/q/")) {
            return "operations";
        }
        if (path.startsWith("/admin")) {
            return "staff";
        }
        if (!RequestPath.onlyReads(exchange)) {
            return "write";
        }
        return path.startsWith(RequestPath.API) ? "api" : "page";
    }
}

package org.datkeep.web.guard;

import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import org.datkeep.web.RequestPath;

/**
 * Times each request up to the head of its answer. The framework's own timer falls back on the path for a label, and
 * some paths are secrets. Nothing that a client sends becomes a label here.
 */
@ApplicationScoped
class RequestMetrics {
    private final Meter.MeterProvider<Timer> timers;

    RequestMetrics(MeterRegistry registry) {
        this.timers = Timer.builder("datkeep.requests")
                .description("Time to the head of the answer")
                .serviceLevelObjectives(
                        Duration.ofMillis(10), Duration.ofMillis(100), Duration.ofSeconds(1), Duration.ofSeconds(10))
                .withRegistry(registry);
    }

    void register(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(this::time);
    }

    private void time(RoutingContext exchange) {
        Timer.Sample begun = Timer.start();
        exchange.addHeadersEndHandler(nothing -> begun.stop(timers.withTags(
                "area",
                area(exchange),
                "status",
                String.valueOf(exchange.response().getStatusCode()))));
        exchange.next();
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

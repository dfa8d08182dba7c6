package org.datkeep.web.guard;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.datkeep.web.RequestPath;

/**
 * Times each request up to the head of its answer. The framework's own timer falls back on the path for a label, and
 * some paths are secrets. Nothing that a client sends becomes a label here.
 */
@ApplicationScoped
class RequestMetrics {
    private record Labels(String area, int status) {}

    private final MeterRegistry registry;
    private final Map<Labels, Timer> timers = new ConcurrentHashMap<>();

    RequestMetrics(MeterRegistry registry) {
        this.registry = registry;
    }

    void register(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(this::time);
    }

    private void time(RoutingContext exchange) {
        long start = System.nanoTime();
        exchange.addHeadersEndHandler(nothing -> timers.computeIfAbsent(
                        new Labels(area(exchange), exchange.response().getStatusCode()), this::timer)
                .record(System.nanoTime() - start, TimeUnit.NANOSECONDS));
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

    private Timer timer(Labels labels) {
        return Timer.builder("datkeep.requests")
                .description("Time to the head of the answer")
                .tags("area", labels.area(), "status", String.valueOf(labels.status()))
                .serviceLevelObjectives(
                        Duration.ofMillis(10), Duration.ofMillis(100), Duration.ofSeconds(1), Duration.ofSeconds(10))
                .register(registry);
    }
}

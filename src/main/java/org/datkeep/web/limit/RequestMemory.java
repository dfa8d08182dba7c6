package org.datkeep.web.limit;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.arc.Arc;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.MemorySize;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.Optional;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.Client;
import org.eclipse.microprofile.config.Config;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Gives each request one lease on the memory that uploads, and other work on large files, share. */
@Startup // so that its gauge is there from the start
@ApplicationScoped
public class RequestMemory {
    private static final String LEASE = MemoryBudget.Lease.class.getName();

    private static final Duration ABANDONED = Duration.ofMinutes(2);

    private final MemoryBudget budget;
    private final Clients clients;
    private final CurrentVertxRequest current;

    RequestMemory(Config config, Clients clients, CurrentVertxRequest current, MeterRegistry metrics) {
        this.budget = new MemoryBudget(config.getOptionalValue("datkeep.limit.upload-memory", MemorySize.class)
                .map(MemorySize::asLongValue)
                .orElseGet(MemoryBudget::shareOfHeap));
        this.clients = clients;
        this.current = current;
        Gauge.builder("datkeep.upload.memory.bytes", budget::inUse)
                .description("What the uploads in progress hold of DATKEEP_LIMIT_UPLOAD_MEMORY")
                .register(metrics);
    }

    /** For an upload, which ends the lease itself. */
    public MemoryBudget.Lease leaseFor(Caller caller, boolean isJob) {
        return isJob ? budget.lease(clients.of(caller)) : budget.leaseWhileArriving(clients.of(caller));
    }

    /** Holds memory until this request's answer is rendered, and refuses the request if there is none to be had. */
    public void take(long bytes) {
        ofRequest()
                .orElseThrow(() -> Refusal.invalid("The request was broken off."))
                .take(bytes);
    }

    /** For memory that is free again before the answer is made. Work that no request asked for has a lease of its own. */
    public MemoryBudget.Lease part() {
        return ofRequest().map(MemoryBudget.Lease::part).orElseGet(() -> budget.lease(Client.SITE));
    }

    private Optional<MemoryBudget.Lease> ofRequest() {
        RoutingContext exchange = Arc.container().requestContext().isActive() ? current.getCurrent() : null;
        if (exchange == null) {
            return Optional.empty();
        }
        if (exchange.get(LEASE) == null) {
            MemoryBudget.Lease lease = budget.lease(clients.current());
            // The filter below ends it. This is for an answer that never gets there, whose worker may run on for a
            // while.
            exchange.put(LEASE, lease).addEndHandler(ended -> {
                if (exchange.get(LEASE) != null) {
                    exchange.vertx().setTimer(ABANDONED.toMillis(), id -> lease.close());
                }
            });
        }
        return Optional.of(exchange.get(LEASE));
    }

    /** A class of its own, because the native build makes every filter, and would keep the builder's settings and heap size. */
    static class Release {
        /** Response filters run from the highest priority down, so this comes after those that render or spool the answer. */
        @ServerResponseFilter(priority = 0)
        void release(RoutingContext exchange) {
            Optional.ofNullable(exchange.<MemoryBudget.Lease>remove(LEASE)).ifPresent(MemoryBudget.Lease::close);
        }
    }
}

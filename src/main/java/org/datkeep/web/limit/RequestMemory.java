package org.datkeep.web.limit;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.context.ApplicationScoped;
import org.datkeep.setting.Setting;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.Client;

/** Gives each request one lease on the memory that uploads, and other work on large files, share. */
@Startup // The gauge is then there from the start.
@ApplicationScoped
public class RequestMemory {
    private final MemoryBudget budget;

    RequestMemory(MeterRegistry metrics) {
        this.budget = new MemoryBudget(Setting.UPLOAD_MEMORY.find().orElseGet(MemoryBudget::shareOfHeap));
        Gauge.builder("datkeep.upload.memory.bytes", budget::inUse)
                .description("What the uploads in progress hold of DATKEEP_LIMIT_UPLOAD_MEMORY")
                .register(metrics);
    }

    /** An upload's lease outlasts its work, because it pays for the events that its client has yet to read. */
    public MemoryBudget.Lease forUpload(Caller caller, boolean isJob) {
        RequestLife life = RequestLife.of(caller);
        MemoryBudget.Lease lease = isJob ? budget.lease(life.client()) : budget.leaseWhileArriving(life.client());
        caller.remember(MemoryBudget.Lease.class, life.holdUntilTheEnd(lease));
        return lease;
    }

    /** Holds memory until the work on this request has ended, and refuses the request if there is none to be had. */
    public void take(long bytes) {
        leaseOf(Caller.current().orElseThrow(Refusal::brokenOff)).take(bytes);
    }

    /** Returns a lease that its taker closes. Work that no request asked for may have one too. */
    public MemoryBudget.Lease part() {
        return Caller.current().map(caller -> leaseOf(caller).part()).orElseGet(() -> budget.lease(Client.SITE));
    }

    private MemoryBudget.Lease leaseOf(Caller caller) {
        RequestLife life = RequestLife.of(caller);
        return caller.known(MemoryBudget.Lease.class).orElseGet(() -> {
            MemoryBudget.Lease lease = life.holdWhileWorking(budget.lease(life.client()));
            caller.remember(MemoryBudget.Lease.class, lease);
            return lease;
        });
    }
}

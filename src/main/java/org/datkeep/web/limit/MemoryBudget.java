package org.datkeep.web.limit;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.lang.management.ManagementFactory;
import org.datkeep.format.binary.Sizes;
import org.datkeep.setting.Setting;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.Client;
import org.jspecify.annotations.Nullable;

/** Shares out the heap for work on large files. An address may hold a third of the budget, or more in a single request. */
@Startup // The gauge is then there from the start.
@Singleton
public class MemoryBudget {
    private static final long MIB = 1 << 20;

    private final long total;
    private final ClientQuota quota;

    @Inject
    MemoryBudget(MeterRegistry metrics) {
        this(Setting.UPLOAD_MEMORY.find().orElseGet(MemoryBudget::shareOfHeap));
        metrics.gauge("datkeep.upload.memory.bytes", quota, ClientQuota::heldByAll);
    }

    public MemoryBudget(long bytes) {
        total = bytes;
        quota = new ClientQuota("memory", bytes / 3, bytes / 3 * 2, bytes);
    }

    /** Leaves room for the framework and the pages. G1 needs more, since it rounds large arrays up and never moves them. */
    private static long shareOfHeap() {
        long heap = Runtime.getRuntime().maxMemory();
        boolean g1 = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .anyMatch(collector -> collector.getName().startsWith("G1"));
        return Math.max(32 * MIB, Math.min(g1 ? heap / 2 : heap / 3 * 2, heap - 80 * MIB)) / MIB * MIB;
    }

    public Lease lease(Client client) {
        return new Lease(client, total, null);
    }

    /**
     * An upload's lease lasts until its answer is over, because it also counts the events that the client has yet to read.
     *
     * @param whileArriving whether the upload holds memory while it arrives. If so, it must leave an eighth for others
     */
    public Lease forUpload(Caller caller, boolean whileArriving) {
        RequestLife life = RequestLife.of(caller);
        long most = whileArriving && !life.client().shares().isEmpty() ? total - total / 8 : total;
        return caller.remember(Lease.class, life.holdUntilTheEnd(new Lease(life.client(), most, null)));
    }

    /** Holds memory until the work on this request has ended, and refuses the request if there is none to be had. */
    public void take(long bytes) {
        leaseOf(Caller.current().orElseThrow(Refusal::brokenOff)).take(bytes);
    }

    /** Returns a part of the current request's lease, or a new lease for background work. The caller must close it. */
    public Lease part() {
        return Caller.current().map(caller -> leaseOf(caller).part()).orElseGet(() -> lease(Client.SITE));
    }

    private Lease leaseOf(Caller caller) {
        RequestLife life = RequestLife.of(caller);
        return caller.known(Lease.class)
                .orElseGet(() -> caller.remember(Lease.class, life.holdWhileWorking(lease(life.client()))));
    }

    /** Counts the memory of one request, or a part of it that can be given back early. */
    public final class Lease implements AutoCloseable {
        private final Client client;
        private final long most;
        private final Lease whole;
        private long held;

        private Lease(Client client, long most, @Nullable Lease whole) {
            this.client = client;
            this.most = most;
            this.whole = whole == null ? this : whole;
        }

        public long held() {
            synchronized (whole) {
                return whole.held;
            }
        }

        /** A part counts towards the request's lease. It can take memory again after it was closed. */
        public Lease part() {
            return new Lease(client, most, whole);
        }

        /** Call this before allocating. It refuses with 503 if others hold the memory, and 413 if there never is enough. */
        public void take(long bytes) {
            synchronized (whole) {
                if (whole.held + bytes > most) {
                    throw Refusal.of(
                            413,
                            "too-large",
                            "This needs more than the " + Sizes.describe(most)
                                    + " of memory that this site gives to uploads. The command line has no such limit.");
                }
                if (!quota.tryTake(client, bytes, whole.held + total / 16)) {
                    String whose = bytes > total - quota.heldByAll() ? "" : "of your ";
                    throw Refusal.busy("Too many " + whose + "uploads are in progress. Try again in a moment.");
                }
                count(bytes);
            }
        }

        public void giveBack(long bytes) {
            synchronized (whole) {
                long due = Math.max(0, Math.min(bytes, whole.held));
                quota.giveBack(client, due);
                count(-due);
            }
        }

        private void count(long bytes) {
            held += bytes;
            if (!equals(whole)) {
                whole.held += bytes;
            }
        }

        @Override
        public void close() {
            giveBack(held);
        }
    }
}

package org.datkeep.web.limit;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.util.HashMap;
import java.util.Map;
import org.datkeep.web.Client;

/** Counts how much of one scarce thing each client holds. It refuses what is past a client's share, or past the total. */
public final class ClientQuota {
    final String name;
    private final long share;
    private final long largestShare;
    private final long total;
    private final Map<String, Long> held = new HashMap<>();
    private long heldByAll;

    public ClientQuota(String name, long share, long largestShare) {
        this(name, share, largestShare, Long.MAX_VALUE);
    }

    /**
     * @param share what one address may hold
     * @param largestShare caps the share of a network, a key or a member of staff
     * @param total what all clients may hold together, even while shares are off
     */
    public ClientQuota(String name, long share, long largestShare, long total) {
        this.name = name;
        this.share = share;
        this.largestShare = largestShare;
        this.total = total;
        Metrics.gauge("datkeep.held", Tags.of("of", name), this, ClientQuota::heldByAll);
    }

    synchronized long heldByAll() {
        return heldByAll;
    }

    public boolean tryTake(Client client, long amount) {
        return tryTake(client, amount, -1);
    }

    /** @param excused a client that holds at most this much may exceed its share, so that one large job can run */
    public synchronized boolean tryTake(Client client, long amount, long excused) {
        for (Client.Share one : client.shares()) {
            long holds = held.getOrDefault(one.id(), 0L);
            if (holds > excused && holds + amount > Math.min(largestShare, share * one.weight())) {
                return false;
            }
        }
        if (amount > total - heldByAll) {
            return false;
        }
        add(client, amount);
        return true;
    }

    public void giveBack(Client client, long amount) {
        add(client, -amount);
    }

    private synchronized void add(Client client, long amount) {
        heldByAll += amount;
        for (Client.Share one : client.shares()) {
            if (held.merge(one.id(), amount, Long::sum) == 0) {
                held.remove(one.id());
            }
        }
    }
}

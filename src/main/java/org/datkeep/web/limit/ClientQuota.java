package org.datkeep.web.limit;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import org.datkeep.web.Client;

/** Counts how much of one scarce thing each client holds, and holds each to its share. */
public final class ClientQuota {
    private final long share;
    private final long most;
    private final Map<String, Long> held = new HashMap<>();

    /** @param most for a share of any weight */
    public ClientQuota(long share, long most) {
        this.share = share;
        this.most = most;
    }

    public boolean tryTake(Client client, long amount) {
        return tryTake(client, amount, -1);
    }

    /** @param excused a client that holds no more than this may pass its share, so that one large job can be done */
    public synchronized boolean tryTake(Client client, long amount, long excused) {
        for (Client.Share one : client.shares()) {
            long holds = held.getOrDefault(one.id(), 0L);
            if (holds > excused && holds + amount > Math.min(most, share * one.weight())) {
                return false;
            }
        }
        giveBack(client, -amount);
        return true;
    }

    public synchronized void giveBack(Client client, long amount) {
        client.shares()
                .forEach(one -> held.compute(one.id(), (id, holds) -> {
                    long left = requireNonNullElse(holds, 0L) - amount;
                    return left == 0 ? null : left;
                }));
    }
}

package org.datkeep.web.limit;

import io.quarkus.arc.Arc;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Optional;
import org.datkeep.web.Caller;
import org.datkeep.web.Client;
import org.datkeep.web.ClientAddress;

/** Tells whom a request counts against. */
@ApplicationScoped
public class Clients {
    /** Of a key or a member of staff. It lets an import of 2,000 runs in at once. */
    private static final int TRUSTED_WEIGHT = 8;

    private record Known(String name) {}

    private final ClientAddress address;
    private final CurrentVertxRequest current;
    private final boolean limited;

    Clients(ClientAddress address, CurrentVertxRequest current, RateLimiter.Settings settings) {
        this.address = address;
        this.current = current;
        this.limited = settings.enabled();
    }

    /** For a guard that has found a key or a login, which then has shares of its own. */
    public static void recognise(Caller caller, String name) {
        caller.remember(Known.class, new Known(name));
    }

    static boolean isRecognised(Caller caller) {
        return caller.known(Known.class).isPresent();
    }

    public Client of(Caller caller) {
        return caller.known(Known.class)
                .map(known -> limited(
                        new Client(known.name(), false, List.of(new Client.Share(known.name(), TRUSTED_WEIGHT)))))
                .orElseGet(() -> limited(address.of(caller)));
    }

    /** The client of the request that this thread works on. */
    public Client current() {
        return currentCaller().map(this::of).orElse(Client.SITE);
    }

    public Optional<Caller> currentCaller() {
        return Optional.ofNullable(Arc.container().requestContext().isActive() ? current.getCurrent() : null)
                .map(exchange -> new Caller(exchange.request()));
    }

    Client limited(Client client) {
        return limited ? client : new Client(client.name(), client.isAddress(), List.of());
    }
}

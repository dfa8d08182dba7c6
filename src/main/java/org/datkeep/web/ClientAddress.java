package org.datkeep.web;

import io.quarkus.runtime.Startup;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.SocketAddress;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Who sent a request. Forwarding headers count only if they come from a trusted proxy. */
@Startup
@ApplicationScoped
public class ClientAddress {
    private static final Duration WARNING = Duration.ofDays(1);

    private final TrustedProxies proxies;
    private volatile Instant ignoredAt = Instant.MIN;

    /** A site that listens only on loopback is reached through a proxy on this machine, or not at all. */
    ClientAddress(
            @ConfigProperty(name = "datkeep.trusted-proxies") Optional<String> setting,
            @ConfigProperty(name = "quarkus.http.host") String host) {
        boolean loopback = host.strip().matches("(?i)localhost|127\\.[\\d.]+|\\[?::1]?");
        this.proxies = TrustedProxies.parse(setting.orElse(loopback ? "127.0.0.1,::1" : ""));
    }

    /** With its shares, whether or not limits are on. */
    public Client of(Caller caller) {
        return caller.known(Client.class).orElseGet(() -> {
            Client client = TrustedProxies.client(addressOf(caller.request()));
            caller.remember(Client.class, client);
            return client;
        });
    }

    private String addressOf(HttpServerRequest request) {
        String peer = peer(request);
        // Unlike the connection's, this address follows the QUARKUS_HTTP_PROXY_* settings.
        String forwarded = text(request.remoteAddress());
        List<String> hops = request.headers().getAll("X-Forwarded-For");
        if (proxies.include(peer) && !hops.isEmpty()) {
            return proxies.clientBehind(peer, hops);
        }
        if (forwarded.equals(peer)
                && TrustedProxies.isNearby(peer)
                && Stream.of("X-Forwarded-For", "X-Real-IP", "Forwarded").anyMatch(request.headers()::contains)) {
            ignoredAt = Instant.now();
        }
        return forwarded;
    }

    /** Whether a proxy nearby has lately named a visitor in a way that does not count. */
    public boolean ignoresAProxy() {
        return ignoredAt.isAfter(Instant.now().minus(WARNING));
    }

    public boolean isProxy(String peer) {
        return proxies.include(peer);
    }

    /** Of several proxies, the first one spoke to the client. A client that lies about this misleads only itself. */
    public boolean usedHttps(Caller caller) {
        HttpServerRequest request = caller.request();
        String forwarded = request.getHeader("X-Forwarded-Proto");
        return (forwarded != null && proxies.include(peer(request)))
                ? forwarded.split(",", -1)[0].strip().equalsIgnoreCase("https")
                : "https".equals(request.scheme());
    }

    private static String peer(HttpServerRequest request) {
        return text(request.connection().remoteAddress());
    }

    private static String text(@Nullable SocketAddress address) {
        return address == null ? "" : Objects.requireNonNullElse(address.hostAddress(), String.valueOf(address.host()));
    }
}

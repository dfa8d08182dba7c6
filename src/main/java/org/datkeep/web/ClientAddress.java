package org.datkeep.web;

import io.quarkus.runtime.Startup;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.SocketAddress;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.datkeep.setting.Setting;
import org.jspecify.annotations.Nullable;

/** Finds out who sent a request. Forwarding headers count only if they come from a trusted proxy. */
@Startup
@Singleton
public class ClientAddress {
    private static final Duration WARNING = Duration.ofDays(1);

    private final TrustedProxies proxies;
    private volatile Instant ignoredAt = Instant.MIN;

    /** By default, a site that listens on loopback trusts local proxies, since only they can bring it remote visitors. */
    ClientAddress() {
        boolean loopback = Setting.HOST.get().matches("(?i)localhost|127\\.[\\d.]+|\\[?::1]?");
        this.proxies = TrustedProxies.parse(Setting.TRUSTED_PROXIES.find().orElse(loopback ? "127.0.0.1,::1" : ""));
    }

    /** Returns the client with all its shares, even while limits are off. See {@link Client#limitedIf}. */
    public Client of(Caller caller) {
        return TrustedProxies.client(addressOf(caller.request()));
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

    /** Tells whether a proxy nearby has lately sent forwarding headers that we do not trust. */
    public boolean ignoresAProxy() {
        return ignoredAt.isAfter(Instant.now().minus(WARNING));
    }

    public boolean isProxy(String peer) {
        return proxies.include(peer);
    }

    /** Reads the first X-Forwarded-Proto, from the proxy nearest the client. A client that forges it harms only itself. */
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

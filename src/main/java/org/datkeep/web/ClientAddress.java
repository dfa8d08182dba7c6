package org.datkeep.web;

import io.quarkus.runtime.Startup;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.SocketAddress;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Who sent a request. Forwarding headers count only if they come from a proxy that the operator named. */
@Startup
@ApplicationScoped
public class ClientAddress {
    private final TrustedProxies proxies;

    ClientAddress(@ConfigProperty(name = "datkeep.trusted-proxies") Optional<String> setting) {
        this.proxies = TrustedProxies.parse(setting.orElse(""));
    }

    /** What to count a client by: its IPv4 address, or its IPv6 /64. */
    public String of(Caller caller) {
        HttpServerRequest request = caller.request();
        String peer = peer(request);
        return TrustedProxies.subscriber(
                proxies.include(peer)
                        ? proxies.clientBehind(peer, request.headers().getAll("X-Forwarded-For"))
                        // Unlike the connection's, this address follows the QUARKUS_HTTP_PROXY_* settings.
                        : text(request.remoteAddress()));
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

package org.datkeep.web;

import io.netty.util.NetUtil;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.common.net.CidrAddress;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The proxies that the operator named. Addresses are only ever parsed here, never looked up. */
public record TrustedProxies(List<CidrAddress> ranges) {
    static TrustedProxies parse(String setting) {
        return new TrustedProxies(Arrays.stream(setting.split("[,\\s]+", -1))
                .takeWhile(entry -> !entry.equalsIgnoreCase("none"))
                .filter(entry -> !entry.isEmpty())
                .map(TrustedProxies::range)
                .toList());
    }

    private static CidrAddress range(String entry) {
        String[] parts = entry.split("/", 2);
        InetAddress address = address(parts[0]);
        if (address != null) {
            int allBits = 8 * address.getAddress().length;
            String bits = parts.length == 1 ? String.valueOf(allBits) : parts[1];
            if (bits.matches("\\d{1,3}") && Integer.parseInt(bits) <= allBits) {
                return CidrAddress.create(address, Integer.parseInt(bits));
            }
        }
        throw new ConfigurationException(
                "DATKEEP_TRUSTED_PROXIES takes addresses and ranges such as 127.0.0.1,10.0.0.0/8, and not \"" + entry
                        + "\".");
    }

    /** Anyone on the internet can send forwarding headers, so only those from this machine or its network hint at a proxy. */
    static boolean isNearby(String text) {
        InetAddress address = address(text);
        return address != null
                && (address.isLoopbackAddress() || address.isSiteLocalAddress() || text.matches("(?i)f[cd].*:.*"));
    }

    boolean include(String text) {
        InetAddress address = address(text);
        return address != null && ranges.stream().anyMatch(range -> range.matches(address));
    }

    /**
     * Each proxy appends its peer's address to X-Forwarded-For. Read from the right, the first untrusted address is the
     * client. Anything to its left was written by that client, and may be false.
     */
    String clientBehind(String peer, List<String> forwardedFor) {
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        String client = peer;
        for (int i = hops.length - 1; i >= 0 && include(client) && address(hops[i]) != null; i--) {
            client = hops[i];
        }
        return client;
    }

    /** An IPv6 subscriber has a /64 or more, so its wider networks get shares too. All unreadable addresses are one client. */
    public static Client client(String text) {
        InetAddress address = address(text);
        if (address == null || address.getAddress().length == 4) {
            String name = address == null ? "unknown" : address.getHostAddress();
            return new Client(name, true, List.of(new Client.Share(name, 1)));
        }
        BiFunction<Integer, Integer, Client.Share> network = (bits, weight) ->
                new Client.Share(CidrAddress.create(address, bits).toString(), weight);
        return new Client(
                network.apply(56, 2).id(),
                true,
                List.of(network.apply(64, 1), network.apply(56, 2), network.apply(48, 3), network.apply(32, 8)));
    }

    /** Some proxies add brackets, a port or a zone, and some write an IPv4 address as ::ffff:192.0.2.1. */
    private static @Nullable InetAddress address(String text) {
        String bare = text.strip()
                .replaceFirst("^\\[([^]]*)](:\\d+)?$", "$1")
                .replaceFirst("^([\\d.]+):\\d+$", "$1")
                .replaceFirst("%.*", "");
        byte[] bytes = NetUtil.createByteArrayFromIpAddressString(bare);
        try {
            return bytes == null ? null : InetAddress.getByAddress(bytes);
        } catch (UnknownHostException e) {
            throw new IllegalStateException("An address has 4 or 16 bytes", e);
        }
    }
}

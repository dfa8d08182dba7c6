package org.datkeep.web;

import java.util.List;

/**
 * Whom a request counts against: a key, a member of staff, or else an address.
 *
 * @param name for an IPv6 address, the /56 that one household may have
 * @param shares all that it is counted under, the narrowest first. There are none while limits are off
 */
public record Client(String name, boolean isAddress, List<Share> shares) {
    /** Work that no request asked for counts against this client, which has no limits. */
    public static final Client SITE = new Client("the site", false, List.of());

    /** @param weight how many times one address's share it is */
    public record Share(String id, int weight) {}

    public Client limitedIf(boolean sharesAreOn) {
        return sharesAreOn ? this : new Client(name, isAddress, List.of());
    }

    /** A key or a member of staff has eight times an address's share, which lets an import of 2,000 runs in at once. */
    public Client knownAs(String known) {
        return new Client(known, false, List.of(new Share(known, 8))).limitedIf(!shares.isEmpty());
    }
}

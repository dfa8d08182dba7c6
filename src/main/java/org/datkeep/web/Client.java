package org.datkeep.web;

import java.util.List;

/**
 * Whom a request counts against: a key, a member of staff, or else an address.
 *
 * @param name names the key, account or address. An IPv6 client is named by its /56, which one household may have
 * @param shares the shares that its requests count against, narrowest first. The list is empty while limits are off
 */
public record Client(String name, boolean isAddress, List<Share> shares) {
    /** Work that no request asked for counts against this client, which has no limits. */
    public static final Client SITE = new Client("the site", false, List.of());

    /** @param weight the size of this share, as a multiple of one address's share */
    public record Share(String id, int weight) {}

    public Client limitedIf(boolean sharesAreOn) {
        return sharesAreOn ? this : new Client(name, isAddress, List.of());
    }

    /** A key or a member of staff has eight times an address's share, which lets an import of 2,000 runs in at once. */
    public Client knownAs(String known) {
        return new Client(known, false, List.of(new Share(known, 8))).limitedIf(!shares.isEmpty());
    }
}

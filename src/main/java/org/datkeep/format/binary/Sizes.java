package org.datkeep.format.binary;

import java.util.Locale;

/** Sizes in bytes, for messages. */
public final class Sizes {
    public static final int MIB = 1 << 20;

    private Sizes() {}

    public static FormatException tooLarge(String what, long limit) {
        return new FormatException(FormatException.Code.TOO_LARGE, what + " may be at most " + describe(limit) + ".");
    }

    public static String describe(long bytes) {
        return bytes % MIB == 0 ? bytes / MIB + " MiB" : String.format(Locale.ROOT, "%,d bytes", bytes);
    }
}

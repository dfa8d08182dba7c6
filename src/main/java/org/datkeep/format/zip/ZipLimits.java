package org.datkeep.format.zip;

import java.util.Locale;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Sizes;

/** @param bytes holds both packed and unpacked */
public record ZipLimits(long bytes, int entries) {
    public static final ZipLimits DEFAULT = new ZipLimits(512L * Sizes.MIB, 2000);

    public FormatException tooManyEntries() {
        return new FormatException(
                FormatException.Code.TOO_LARGE,
                String.format(Locale.ROOT, "A zip or an upload may hold at most %,d entries.", entries));
    }
}

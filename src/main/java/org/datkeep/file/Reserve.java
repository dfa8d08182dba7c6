package org.datkeep.file;

import java.io.File;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The floor of free space that uploads and backups leave on a disk, so that PostgreSQL can go on writing.
 *
 * @param setting its size in bytes, or null for the default
 */
public record Reserve(@Nullable Long setting) {
    private static final long USUAL = 1L << 30;

    long on(File folder) {
        return setting == null ? Math.min(USUAL, folder.getTotalSpace() / 4) : setting;
    }

    /** Returns how many bytes the folder's disk has free above the floor, which is negative below it. */
    public long spareOn(File folder) {
        return folder.getUsableSpace() - on(folder);
    }

    /**
     * Tells whether an upload may leave only so many bytes free. The space that files can reuse inside PostgreSQL may stand
     * in for half of the floor. The other half must be really free, since the log and the other tables cannot use that space.
     */
    static boolean isKept(long floor, long free, LongSupplier reusable) {
        return free >= floor || (free >= floor / 2 && free + reusable.getAsLong() >= floor);
    }
}

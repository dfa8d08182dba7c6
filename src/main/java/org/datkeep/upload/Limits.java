package org.datkeep.upload;

import org.datkeep.format.zip.ZipLimits;

/** How large files may be. Each limit is named as its setting is, after {@code datkeep.limit}. */
public interface Limits {
    Limits DEFAULT = (name, usual) -> usual;
    /** For what is stored already, which must open even if the limits have been lowered since. */
    Limits NONE = (name, usual) -> Integer.MAX_VALUE;

    long of(String name, long usual);

    default long bytes(FileType<?> type) {
        return of(type.names().slug(), type.defaultMaxBytes());
    }

    /** Also the limits of a whole request. */
    default ZipLimits zip() {
        return new ZipLimits(
                of("zip", ZipLimits.DEFAULT.bytes()), (int) of("zip-entries", ZipLimits.DEFAULT.entries()));
    }
}

package org.datkeep.map;

import org.jspecify.annotations.Nullable;

/**
 * @param sha256 of the file, which names its fields in the form
 * @param picture the address of its preview; null past the first few files
 * @param existing the map that has this content already
 */
public record CheckedMap(
        MapReport report,
        String sha256,
        @Nullable String picture,
        @Nullable MapView existing,
        boolean repeated) {
    public boolean publishable() {
        return existing == null && !repeated;
    }
}

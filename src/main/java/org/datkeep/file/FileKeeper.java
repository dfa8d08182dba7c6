package org.datkeep.file;

import java.util.Map;

/** Tells the Storage page what one game keeps in {@link StoredFiles}. Each game has one such bean. */
public interface FileKeeper extends Keeper {
    /** Names the files on that page, as in "Replays". */
    String label();

    /** Returns an SQL query for the keys of all its files. */
    String keys();

    /** Returns the sizes of the game's caches, such as drawn pictures, by their labels. */
    default Map<String, Long> cachedBytes() {
        return Map.of();
    }
}

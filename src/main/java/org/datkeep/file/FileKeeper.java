package org.datkeep.file;

import java.util.Map;

/** Tells the Storage page what one game keeps in {@link StoredFiles}. Each game has one such bean. */
public interface FileKeeper {
    /** Names the files on that page, as in "Replays". */
    String label();

    /** Returns an SQL query for the keys of all its files. */
    String keys();

    /** Returns, by label, the size of what it keeps beside its files and could make again. */
    default Map<String, Long> cachedBytes() {
        return Map.of();
    }

    /** Deletes a file and all that depends on it, and writes that into the audit log. It does nothing for one that is gone. */
    void erase(String who, String key, String why);
}

package org.datkeep.file;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Lets {@link Senders} list and remove one kind of thing that visitors send. */
public interface Keeper {
    /**
     * @param one names one such thing, as in "run"
     * @param subject "run", "map" or "claim": what the column {@code subject} is the id of. It is null if staff see no page
     * @param note tells an admin what else a removal does
     */
    record Kind(String one, String many, @Nullable String subject, String note) {
        public String count(int count) {
            return count + " " + (count == 1 ? one : many);
        }
    }

    Kind kind();

    /**
     * Returns an SQL query with the columns {@code key}, {@code subject}, {@code sender}, {@code sent_at} and {@code bytes},
     * and any that {@link #title} reads. A key is short text without spaces, and never comes to name another thing.
     */
    String things();

    String title(ResultSet row) throws SQLException;

    /** Returns the dashboard's page about a subject, if there is one. */
    @Nullable
    String page(long subject);

    /** Deletes a thing and all that depends on it, and writes an audit entry. It returns false if the thing is already gone. */
    boolean erase(String who, String key, String why);
}

package org.datkeep.file;

import java.time.Instant;

/** Keeps one kind of message to the moderators, such as reports. Its things are only the messages that are still open. */
public interface MessageKeeper extends Keeper {
    /** Forgets who sent the messages from before this moment, open or not. */
    void forgetSenders(Instant before);
}

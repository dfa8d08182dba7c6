package org.datkeep.feed;

/** Says which end a list starts from. */
public enum Order {
    NEWEST,
    OLDEST
}

package org.datkeep.web;

/** Says which end a list starts from. */
public enum Order {
    NEWEST,
    OLDEST
}

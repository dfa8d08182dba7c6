package org.datkeep.web;

/** Which end a list starts from. */
public enum Order {
    NEWEST,
    OLDEST
}

package org.datkeep.command;

import java.util.Locale;

/** Labelled lines, for a terminal. */
public final class Lines {
    private final StringBuilder text = new StringBuilder();

    public Lines add(String label, String value) {
        text.append(String.format(Locale.ROOT, "  %-7s %s%n", label, value));
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}

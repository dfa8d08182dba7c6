package org.datkeep.run.model;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a site's host has chosen about judging runs.
 *
 * @param advice the codes of the checks that queue a run without holding it
 */
public record Rules(Set<String> advice, Hold hold) {
    /** Raise this with every change to what a replay scores, measures or is held for. RulesTest fails until you do. */
    static final int EDITION = 3;

    /** Which new records wait for a moderator. */
    public enum Hold {
        NONE,
        OVER_ESTABLISHED,
        ALL
    }

    /** @param adviceChecks codes as a host types them, with commas or spaces between */
    public static Rules of(String adviceChecks, Optional<Boolean> holdRecords) {
        return new Rules(
                codesIn(adviceChecks),
                holdRecords.map(all -> all ? Hold.ALL : Hold.NONE).orElse(Hold.OVER_ESTABLISHED));
    }

    public static Set<String> codesIn(String typed) {
        return Pattern.compile("[,\\s]+")
                .splitAsStream(typed.toLowerCase(Locale.ROOT))
                .filter(code -> !code.isEmpty() && !code.equals("none"))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Tells whether a run waits for a moderator because it takes a record. A run that returns to its place is no new record. */
    public boolean holds(Run run, Prospect prospect) {
        return prospect.takesRecord()
                && !run.seenByStaff()
                && hold != Hold.NONE
                && (prospect.established() || (hold == Hold.ALL && run.recordLeft() == null));
    }

    /** Differs whenever a stored run might be judged differently. */
    public String fingerprint() {
        return "edition " + EDITION + ", advice " + advice + ", hold " + hold;
    }
}

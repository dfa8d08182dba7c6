package org.datkeep.format.replay.integrity;

import java.util.List;
import org.datkeep.format.replay.Forest;
import org.datkeep.format.replay.Identification;
import org.datkeep.format.replay.Scorecard;

/** What a site with the default settings makes of a replay's file alone. It also searches for copies, and holds some records. */
public enum Status {
    /** The file is consistent with an honest run. */
    VERIFIED,
    /** A moderator must look at it. An honest run can need that too. */
    PENDING,
    /** It lacks one of the five points, as an unfinished recording does. */
    REJECTED;

    public static Status of(Identification found, List<Measurement> checks) {
        if (found.best().score() < Scorecard.FULL_SCORE) {
            return REJECTED;
        }
        String track = Forest.EITHER.equals(found.track()) ? found.routeHint() : found.track();
        return track == null || checks.stream().anyMatch(Measurement::holds) ? PENDING : VERIFIED;
    }
}

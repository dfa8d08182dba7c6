package org.datkeep.run;

import java.util.List;
import org.datkeep.format.replay.Track;
import org.datkeep.run.report.PathPicture;
import org.datkeep.run.telemetry.ReplayDetail;
import org.jspecify.annotations.Nullable;

/**
 * @param choices the tracks that the replay fits
 * @param repeated whether an earlier file of the batch has the same bytes
 */
public record CheckedReplay(
        Preview preview,
        @Nullable PathPicture picture,
        @Nullable ReplayDetail detail,
        List<Track> choices,
        boolean repeated) {
    public boolean publishable() {
        return preview.publishable() && !repeated;
    }
}

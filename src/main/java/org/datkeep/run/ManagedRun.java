package org.datkeep.run;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.datkeep.format.replay.Track;
import org.datkeep.run.model.Run;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunView;
import org.jspecify.annotations.Nullable;

/**
 * A run as the holder of its secret link sees it.
 *
 * @param chosenTrack the uploader's choice, if they made one
 * @param choices the slugs of the tracks that the replay fits; none once a moderator has settled it
 * @param confirmable whether it waits for this secret, a player link, to vouch for it by any edit
 */
public record ManagedRun(
        @JsonUnwrapped RunView run, @Nullable String chosenTrack, List<String> choices, boolean confirmable) {
    static ManagedRun of(Run run, String secret, RunView view, Tracks tracks) {
        List<Track> choices = run.settledTrack() != null ? List.of() : tracks.fitting(run.report());
        // Of the secrets that open a run, only its player's can vouch for it.
        return new ManagedRun(
                view,
                run.chosenTrack(),
                choices.stream().map(Track::slug).toList(),
                run.nameUnproven() && !run.opensWith(secret));
    }
}

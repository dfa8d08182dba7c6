package org.datkeep.run;

import java.util.Optional;
import org.datkeep.database.Conditions;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Player;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.player.Players;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunFilter;
import org.datkeep.web.Params;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The filters of the list of runs, as they were typed. */
public record RunQuery(
        @RestQuery @Nullable String track,
        @RestQuery @Nullable String category,
        @RestQuery @Nullable String playerId,
        @RestQuery @Nullable String player,
        @RestQuery @Nullable String status,
        @RestQuery @Nullable String riddenFrom,
        @RestQuery @Nullable String riddenTo,
        @RestQuery @Nullable String sha256,
        @RestQuery @Nullable String order) {
    /** The id of no player, for a name that nobody has. */
    private static final long NOBODY = -1;

    Conditions conditions(Tracks tracks, Players players) {
        return new RunFilter(tracks.chosen(track), Params.id("playerId", playerId), RunStatus.typed(status))
                .conditions()
                .and(
                        "playerId = ?",
                        Optional.ofNullable(Params.given(player))
                                .map(name -> players.named(name).map(Player::id).orElse(NOBODY))
                                .orElse(null))
                .and("category = ?", Category.given(category).orElse(null))
                .and("riddenOn >= ?", Params.date("riddenFrom", riddenFrom))
                .and("riddenOn <= ?", Params.date("riddenTo", riddenTo))
                .and("sha256 = lower(?)", Params.given(sha256));
    }
}

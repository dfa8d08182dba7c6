package org.datkeep.run;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import org.datkeep.database.Conditions;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Player;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.player.Players;
import org.datkeep.run.track.Tracks;
import org.datkeep.run.view.RunFilter;
import org.datkeep.run.view.RunOrder;
import org.datkeep.text.Params;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The filters of the list of runs. */
public record RunQuery(
        @RestQuery @Nullable String track,
        @RestQuery("category") @Nullable Category category,
        @RestQuery("playerId") @Nullable Long playerId,
        @RestQuery @Nullable String player,
        @RestQuery @Nullable String q,
        @RestQuery("status") @Nullable RunStatus status,
        @RestQuery("riddenFrom") @Nullable LocalDate riddenFrom,
        @RestQuery("riddenTo") @Nullable LocalDate riddenTo,
        @RestQuery @Nullable String sha256,
        @RestQuery("order") @Nullable RunOrder order) {
    /** The id of no player, for a name that nobody has. */
    private static final long NOBODY = -1;

    Conditions conditions(Tracks tracks, Players players) {
        Long named = Params.given(player) == null
                ? null
                : players.named(requireNonNull(player)).map(Player::id).orElse(NOBODY);
        return new RunFilter(tracks.chosen(track), playerId, status)
                .conditions()
                .and("playerId = ?", named)
                .and(
                        "locate(cast(function('folded', ?) as String), cast(function('folded', playerName) as String)) > 0",
                        Params.given(q))
                .and("category = ?", category)
                .and("riddenOn >= ?", riddenFrom)
                .and("riddenOn <= ?", riddenTo)
                .and("sha256 = lower(?)", Params.given(sha256));
    }

    public boolean fastestFirst() {
        return order == RunOrder.TIME;
    }
}

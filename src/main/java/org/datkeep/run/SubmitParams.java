package org.datkeep.run;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Context;
import java.util.Set;
import org.datkeep.account.ApiKey;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Origin;
import org.datkeep.run.model.RunDetails;
import org.datkeep.web.Params;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What may come with a replay that is sent to the API. */
public record SubmitParams(
        @RestQuery @Nullable String track,
        @RestQuery @Nullable String category,
        @RestQuery @Nullable String riddenOn,
        @RestQuery @Nullable String note,
        @RestQuery @Nullable String video,
        @RestQuery @Nullable String videoOffset,
        @RestQuery @Nullable String player,
        @RestHeader("Player-Secret") @Nullable String playerSecret,
        @Context HttpServerRequest request) {

    Origin origin() {
        RunDetails details = new RunDetails(
                Params.orField(track, request, "track"),
                Params.orField(riddenOn, request, "riddenOn"),
                Params.orField(note, request, "note"),
                Params.orField(video, request, "video"),
                Params.orField(videoOffset, request, "videoOffset"),
                Params.orField(player, request, "player"),
                null);
        return new Origin.Upload(
                details,
                Category.typed(Params.orField(category, request, "category")),
                playerSecret == null ? Set.of() : Set.of(playerSecret.strip()),
                ApiKey.of(request).map(ApiKey::name).orElse(null));
    }
}

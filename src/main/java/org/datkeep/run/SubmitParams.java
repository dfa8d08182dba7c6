package org.datkeep.run;

import java.util.Set;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Origin;
import org.datkeep.run.model.RunDetails;
import org.datkeep.text.Params;
import org.datkeep.web.RawBody;
import org.datkeep.web.form.Receipts;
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
        @RestHeader(Receipts.PLAYER_SECRET) @Nullable String playerSecret) {
    Origin origin(RawBody body, @Nullable String sentBy) {
        RunDetails details = new RunDetails(
                body.orField(track, "track"),
                Params.given(body.orField(riddenOn, "riddenOn")),
                body.orField(note, "note"),
                body.orField(video, "video"),
                body.orField(videoOffset, "videoOffset"),
                body.orField(player, "player"),
                null);
        return new Origin.Upload(
                details,
                Category.typed(body.orField(category, "category")),
                playerSecret == null ? Set.of() : Set.of(playerSecret.strip()),
                sentBy);
    }
}

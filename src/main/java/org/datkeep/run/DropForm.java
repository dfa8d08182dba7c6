package org.datkeep.run;

import java.util.List;
import java.util.Set;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Origin;
import org.datkeep.run.model.Player;
import org.datkeep.run.model.RunDetails;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.web.form.Form;
import org.jspecify.annotations.Nullable;

/**
 * Reads what the drop zone's form says about its replays. Checking and publishing both read it here, so they agree.
 *
 * @param secrets those of the sender's player links, which the form sends again when it publishes
 * @param ownNames those that their player links own
 */
public record DropForm(Form form, Set<String> secrets, List<String> ownNames) {
    private static final String PLAYER = "player";

    /** Returns the one answer to "Who rode?". Until the visitor gives one, it is the name that their player link owns. */
    public String rider() {
        String typed = form.field(PLAYER);
        return typed != null ? typed : ownNames.size() == 1 ? ownNames.get(0) : "";
    }

    /** Tells whether the sender has player links, none of which owns this name. */
    public boolean lacks(String player) {
        return !ownNames.isEmpty()
                && !Player.isDefault(player)
                && ownNames.stream().map(Player::keyOf).noneMatch(Player.keyOf(player)::equals);
    }

    /** The name of each of a replay's own fields ends with its hash. */
    Origin.Upload originOf(String sha256, String recordedName) {
        String rider = Player.isDefault(recordedName) ? checkedRider() : null;
        RunDetails details = RunDetails.from(name -> name.equals(PLAYER) ? rider : form.field(name + "." + sha256));
        return new Origin.Upload(details, Category.typed(form.field("category." + sha256)), secrets, null);
    }

    private @Nullable String checkedRider() {
        try {
            return Params.given(rider()) == null ? null : Player.typed(rider());
        } catch (Refusal refusal) {
            throw refusal.about(PLAYER);
        }
    }
}

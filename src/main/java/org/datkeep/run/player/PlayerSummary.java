package org.datkeep.run.player;

import java.util.List;
import org.datkeep.run.model.Player;

/**
 * @param aliases the names of players that were merged into this one
 * @param claimed whether a runner owns the name
 */
public record PlayerSummary(long id, String name, List<String> aliases, boolean claimed, long runs) {
    public boolean claimable() {
        return !Player.isDefault(name);
    }
}

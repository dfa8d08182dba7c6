package org.datkeep.run.player;

import jakarta.enterprise.context.ApplicationScoped;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.datkeep.database.Sql;
import org.datkeep.format.binary.Text;
import org.datkeep.run.model.Player;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;

@ApplicationScoped
public class PlayerDirectory {
    private static final String SUMMARIES = """
            select id, name,
                   array(select name from player alias where alias.merged_into = player.id order by name) as aliases,
                   exists (select from claim where player_id = player.id and status = 'APPROVED') as claimed,
                   (select count(*) from run where player_id = player.id and not withdrawn) as runs
            from player
            """;

    private final Sql sql;
    private final Players players;

    PlayerDirectory(Sql sql, Players players) {
        this.sql = sql;
        this.players = players;
    }

    public PlayerSummary get(long id) {
        return sql.first(
                        SUMMARIES + "where id = ?",
                        PlayerDirectory::read,
                        players.get(id).id())
                .orElseThrow();
    }

    /** By part of a name or an alias, in the order that they first rode. */
    public Page<PlayerSummary> search(String part, Paging paging) {
        String key = Player.keyOf(Text.printable(part));
        String query = SUMMARIES + """
                where id > ? and merged_into is null
                  and (strpos(name_key, ?) > 0 or id in (select merged_into from player where merged_into is not null and strpos(name_key, ?) > 0))
                order by id limit ?
                """;
        List<PlayerSummary> found =
                sql.list(query, PlayerDirectory::read, paging.after(0)[0], key, key, paging.rowsToFetch());
        return paging.page(found, player -> List.of(player.id()));
    }

    private static PlayerSummary read(ResultSet row) throws SQLException {
        return new PlayerSummary(
                row.getLong("id"),
                row.getString("name"),
                List.of((String[]) row.getArray("aliases").getArray()),
                row.getBoolean("claimed"),
                row.getLong("runs"));
    }
}

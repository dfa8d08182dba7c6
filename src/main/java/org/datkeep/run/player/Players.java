package org.datkeep.run.player;

import jakarta.enterprise.context.ApplicationScoped;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.datkeep.database.Sql;
import org.datkeep.format.binary.Text;
import org.datkeep.run.model.Player;
import org.datkeep.text.Refusal;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;

/** An alias, by its id or its name, leads to the player that it was merged into. */
@ApplicationScoped
public class Players {
    private static final String THROUGH_ALIAS =
            "select main.id, main.name from player join player main on main.id = coalesce(player.merged_into, player.id) ";

    private static final String SUMMARIES = """
            select id, name,
                   array(select name from player alias where alias.merged_into = player.id order by name) as aliases,
                   exists (select from claim where player_id = player.id and status = 'APPROVED') as claimed,
                   (select count(*) from run where player_id = player.id and not withdrawn) as runs
            from player
            """;

    private final Sql sql;

    Players(Sql sql) {
        this.sql = sql;
    }

    public Player get(long id) {
        return sql.first(THROUGH_ALIAS + "where player.id = ?", Players::read, id)
                .orElseThrow(() -> Refusal.notFound("player"));
    }

    public Optional<Player> named(String name) {
        return sql.first(THROUGH_ALIAS + "where player.name_key = ?", Players::read, keyOf(name));
    }

    /** Returns the key under which a typed name is looked up. */
    static String keyOf(String name) {
        return Player.keyOf(Text.printable(name));
    }

    /** Call this while holding the boards' lock. */
    public Player namedOrNew(String name) {
        return named(name)
                .orElseGet(() -> new Player(
                        sql.number(
                                "insert into player (name, name_key) values (?, ?) returning id",
                                name.strip(),
                                Player.keyOf(name)),
                        name.strip()));
    }

    /**
     * Deletes a player who has no run left, because the name may be why the last run was deleted. A claimed name stays.
     * Call this while holding the boards' lock.
     */
    public void forgetIfUnused(long id) {
        if (sql.number("""
        select count(*) from player where id = ? and merged_into is null
        and not exists (select from run where player_id = player.id)
        and not exists (select from claim where player_id = player.id and status = 'APPROVED')""", id) > 0) {
            sql.update("delete from claim where player_id = ?", id);
            sql.update("delete from player where ? in (id, merged_into)", id);
        }
    }

    /** Tells whether the player has no other run and no approved claim. */
    public boolean hasOnly(long id, long runId) {
        return sql.number(
                        "select count(*) from (select from run where player_id = ? and id <> ? union all select from claim where player_id = ? and status = 'APPROVED' limit 1) more",
                        id,
                        runId,
                        id)
                == 0;
    }

    /** The new spelling must have the same key as the old. Call this while holding the boards' lock. */
    public void respell(long id, String name) {
        sql.update("update player set name = ? where id = ?", name, id);
        sql.update("update run set player_name = ? where player_id = ?", name, id);
    }

    /**
     * Makes one player an alias of another, who gets their aliases, claims and runs. Each run's revision rises, so that a
     * decision on the run as it was is refused. Call this while holding the boards' lock, and before loading those runs.
     */
    public void merge(Player alias, Player main) {
        sql.update("""
                update run set player_id = ?, player_name = ?, revision = revision + 1, facts_revision = revision + 1
                where player_id = ?""", main.id(), main.name(), alias.id());
        sql.update("update player set merged_into = ? where ? in (id, merged_into)", main.id(), alias.id());
        sql.update("update claim set player_id = ? where player_id = ?", main.id(), alias.id());
    }

    private static Player read(ResultSet row) throws SQLException {
        return new Player(row.getLong("id"), row.getString("name"));
    }

    public PlayerSummary summary(long id) {
        return sql.first(SUMMARIES + "where id = ?", Players::readSummary, get(id).id())
                .orElseThrow();
    }

    /**
     * Finds players by part of a name or an alias, ignoring case and accents. An exact match comes first, then names that differ from it by
     * accents, then those that start with it. Otherwise they come in the order that they first rode.
     */
    public Page<PlayerSummary> search(String part, Paging paging) {
        String key = keyOf(part);
        long[] after = paging.after(0, 0);
        List<List<Long>> found = sql.list(
                """
                select * from (
                    select min(case when wanted = '' then 0 when name_key = key then 0 when folded(name_key) = wanted then 1
                                    when starts_with(folded(name_key), wanted) then 2 else 3 end) as nearness,
                           coalesce(merged_into, id) as main
                    from player, (select ?::text as key, folded(?) as wanted) asked
                    where strpos(folded(name_key), wanted) > 0 group by 2) found
                where (nearness, main) > (?, ?) order by nearness, main limit ?""",
                row -> List.of(row.getLong(1), row.getLong(2)),
                key,
                key,
                after[0],
                after[1],
                paging.rowsToFetch());
        Page<List<Long>> page = paging.page(found, row -> row);
        long[] ids = page.items().stream().mapToLong(row -> row.get(1)).toArray();
        return new Page<>(
                sql.list(
                        SUMMARIES + "where id = any (?) order by array_position(?, id)",
                        Players::readSummary,
                        ids,
                        ids),
                page.next());
    }

    private static PlayerSummary readSummary(ResultSet row) throws SQLException {
        return new PlayerSummary(
                row.getLong("id"),
                row.getString("name"),
                List.of((String[]) row.getArray("aliases").getArray()),
                row.getBoolean("claimed"),
                row.getLong("runs"));
    }
}

package org.datkeep.map;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import org.datkeep.database.Sql;
import org.datkeep.format.cultures.tables.GameTables;
import org.datkeep.text.Refusal;
import org.datkeep.upload.Upload;
import org.jspecify.annotations.Nullable;

/** The game tables that the site works with: ours, under any of the game's own that an admin has supplied. */
@ApplicationScoped
@Transactional
public class SiteTables {
    public static final String FIELD = "tables";
    private static final int MAX_BYTES = 8 << 20;

    /** @param stamp changes whenever they do */
    public record Current(long stamp, GameTables tables) {}

    private final Sql sql;
    private volatile @Nullable Current cached;

    SiteTables(Sql sql) {
        this.sql = sql;
    }

    public Current current() {
        long stamp = sql.number("select coalesce(max(id), 0) from game_table");
        Current current = cached;
        if (current == null || current.stamp() != stamp) {
            current = new Current(
                    stamp,
                    over(
                            GameTables.inferred(),
                            sql.list(
                                    "select file_name, content from game_table order by id",
                                    row -> Map.entry(row.getString(1), row.getBytes(2)))));
            cached = current;
        }
        return current;
    }

    /** For one job: the site's, under any that came with the form. */
    @Transactional(Transactional.TxType.SUPPORTS)
    public GameTables with(Upload form) {
        return over(current().tables(), suppliedIn(form));
    }

    public static List<Map.Entry<String, byte[]>> suppliedIn(Upload form) {
        if (form.files(FIELD).size() > 3) {
            throw Refusal.invalid(FIELD + " takes at most 3 files.");
        }
        return form.files(FIELD).stream()
                .map(table -> Map.entry(table.name(), table.content(MAX_BYTES)))
                .toList();
    }

    /** With no files, the site goes back to our own tables. */
    public void replace(List<Map.Entry<String, byte[]>> files) {
        over(GameTables.inferred(), files);
        sql.lock("game tables");
        sql.update("delete from game_table");
        files.forEach(file -> sql.update(
                "insert into game_table (file_name, content) values (?, ?)", file.getKey(), file.getValue()));
        sql.update("delete from map_picture where kind like 'health%'");
    }

    private static GameTables over(GameTables base, List<Map.Entry<String, byte[]>> files) {
        GameTables tables = base;
        for (Map.Entry<String, byte[]> file : files) {
            tables = tables.with(file.getKey(), file.getValue());
        }
        return tables;
    }
}

package org.datkeep.run.track.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Map;
import org.datkeep.database.Sql;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.ReplayParser;
import org.datkeep.format.replay.Scorecard;
import org.datkeep.format.replay.level.Level;
import org.datkeep.format.replay.level.LevelParser;
import org.datkeep.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Keeps an uploaded track while the admin looks at it. */
@ApplicationScoped
@Transactional
public class Drafts {
    private final Sql sql;
    private final TrackNames names;

    Drafts(Sql sql, TrackNames names) {
        this.sql = sql;
        this.names = names;
    }

    /** Returns the draft's id. */
    public long create(@Nullable String typedName, byte[] levelFile, byte @Nullable [] reference) {
        String name = names.free(typedName, "");
        Level level = LevelParser.parse(levelFile);
        Double slotHeight = reference == null ? null : Double.valueOf(slotHeight(level, ReplayParser.parse(reference)));
        sql.update("delete from track_draft where made_at < now() - interval '7 days'");
        return sql.number(
                "insert into track_draft (name, level, slot_height, reference) values (?, ?, ?, ?) returning id",
                name,
                levelFile,
                slotHeight,
                reference);
    }

    private static double slotHeight(Level level, Replay reference) {
        double metres =
                level.toTrack("", "", null).metresFromSlot(reference.frames().position(0));
        if (metres > Scorecard.SLOT_METRES) {
            throw Refusal.invalid(String.format(
                    Locale.ROOT,
                    "The reference replay starts %,.1f m from the nearest start slot of this level, so it was ridden on another track.",
                    metres));
        }
        return Level.slotHeightIn(reference);
    }

    /** Returns the id of a new draft in its place: what was worked out for the old one no longer holds. */
    public long withReference(long id, byte[] reference) {
        return sql.first(
                        "delete from track_draft where id = ? returning name, level",
                        row -> Map.entry(row.getString("name"), row.getBytes("level")),
                        id)
                .map(old -> create(old.getKey(), old.getValue(), reference))
                .orElseThrow(Drafts::gone);
    }

    public Draft get(long id) {
        return sql.first("select * from track_draft where id = ?", Drafts::read, id)
                .orElseThrow(Drafts::gone);
    }

    public void discard(long id) {
        sql.update("delete from track_draft where id = ?", id);
    }

    static Refusal gone() {
        return new Refusal(
                404, "not-found", "There is no such draft. It may have been added, discarded or left for over a week.");
    }

    private static Draft read(ResultSet row) throws SQLException {
        byte[] reference = row.getBytes("reference");
        return new Draft(
                row.getLong("id"),
                LevelParser.parse(row.getBytes("level"))
                        .toTrack("", row.getString("name"), row.getObject("slot_height", Double.class)),
                reference == null ? null : ReplayParser.parse(reference));
    }
}

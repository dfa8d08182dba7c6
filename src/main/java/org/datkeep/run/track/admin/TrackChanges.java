package org.datkeep.run.track.admin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.stream.Stream;
import org.datkeep.audit.AuditLog;
import org.datkeep.database.Sql;
import org.datkeep.format.replay.Track;
import org.datkeep.run.analysis.Analyses;
import org.datkeep.run.board.Boards;
import org.datkeep.run.track.Tracks;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Changes the list of tracks. It holds the boards' lock, so that no run arrives or changes meanwhile. */
@ApplicationScoped
@Transactional
public class TrackChanges {
    private final Sql sql;
    private final Tracks tracks;
    private final Drafts drafts;
    private final Impacts impacts;
    private final Boards boards;
    private final Analyses analyses;
    private final AuditLog log;

    TrackChanges(
            Sql sql, Tracks tracks, Drafts drafts, Impacts impacts, Boards boards, Analyses analyses, AuditLog log) {
        this.sql = sql;
        this.tracks = tracks;
        this.drafts = drafts;
        this.impacts = impacts;
        this.boards = boards;
        this.analyses = analyses;
        this.log = log;
    }

    /**
     * Returns the new track's slug.
     *
     * @param fingerprint of the impact that the admin saw
     * @param accepted whether they accept that it disturbs other boards
     */
    public String add(String who, long draftId, @Nullable String fingerprint, boolean accepted) {
        lock();
        Draft draft = drafts.get(draftId);
        String name = drafts.freeName(draft.track().name(), "");
        Impact impact = confirmed(draft, fingerprint, accepted);
        String slug = drafts.newSlug(name);
        int added = sql.update("""
                with draft as (delete from track_draft where id = ? returning *)
                insert into custom_track (slug, name, level, slot_height) select ?, name, level, slot_height from draft
                """, draftId, slug);
        if (added == 0) {
            throw Drafts.gone();
        }
        tracks.latest();
        log.record(who, "add track", "track " + slug, null, name, describe(impact));
        analyses.start(who, "The track " + name + " was added.");
        return slug;
    }

    private Impact confirmed(Draft draft, @Nullable String fingerprint, boolean accepted) {
        if (analyses.running()) {
            throw Refusal.conflict(
                    "analysis-running",
                    "An analysis is still changing runs, so the effect of this track is not known yet. Add it when that has finished.");
        }
        Impact impact = impacts.of(draft);
        if (impact.unread() > 0 || !impact.fingerprint().equals(fingerprint)) {
            throw Refusal.conflict(
                    "impact-changed",
                    "Runs or tracks have changed since you looked, so the track was not added. Look at its effect again.");
        }
        if (impact.disturbs() && !accepted) {
            throw Refusal.invalid("This track affects other boards. To add it, confirm that you accept that.")
                    .about("accepted");
        }
        return impact;
    }

    private static @Nullable String describe(Impact impact) {
        return Stream.concat(
                        impact.overlaps().stream().map(name -> "Overlaps " + name + "."),
                        impact.counts().stream().map(count -> count.effect().label() + ": " + count.runs() + "."))
                .reduce((a, b) -> a + " " + b)
                .orElse(null);
    }

    /** Returns the name as it is stored. The slug stays, and with it every link. */
    public String rename(String who, String slug, String typedName) {
        lock();
        Track track = tracks.getCustom(slug);
        String name = drafts.freeName(typedName, slug);
        if (!name.equals(track.name())) {
            sql.update("update custom_track set name = ? where slug = ?", name, slug);
            tracks.latest();
            log.record(who, "rename track", "track " + slug, track.name(), name, null);
        }
        return name;
    }

    /** Returns the track's name. */
    public String remove(String who, String slug) {
        lock();
        Track track = tracks.getCustom(slug);
        long runs = runsOn(slug);
        if (runs > 0) {
            throw Refusal.conflict(
                    "track-has-runs",
                    "Only a track without runs can be removed, and " + track.name() + " has " + runs
                            + ", counting rejected and withdrawn ones.");
        }
        sql.update("delete from custom_track where slug = ?", slug);
        tracks.latest();
        log.record(who, "remove track", "track " + slug, track.name(), null, null);
        // Runs that it made ambiguous go back to their boards.
        analyses.start(who, "The track " + track.name() + " was removed.");
        return track.name();
    }

    public long runsOn(String slug) {
        return sql.number("select count(*) from run where track = ?", slug);
    }

    /** As it was uploaded. */
    public byte[] levelFile(String slug) {
        return sql.first("select level from custom_track where slug = ?", row -> row.getBytes(1), slug)
                .orElseThrow(() -> Refusal.notFound("custom track"));
    }

    private void lock() {
        boards.lock();
        tracks.latest();
    }
}

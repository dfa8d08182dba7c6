package org.datkeep.map;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import org.datkeep.database.Sql;
import org.datkeep.file.Downloads;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.jspecify.annotations.Nullable;

/** Reads the maps that the public may see. */
@ApplicationScoped
@Transactional
public class MapLibrary {
    private record Found(long key, long id) {}

    private final Sql sql;

    MapLibrary(Sql sql) {
        this.sql = sql;
    }

    public MapView get(long id) {
        return MapView.of(LibraryMap.visible(id));
    }

    ManagedMap owned(long id, String secret) {
        LibraryMap map = LibraryMap.owned(id, secret);
        return new ManagedMap(MapView.of(map), map.withdrawn, map.hiddenReason);
    }

    public MapRevision latest(long id) {
        return LibraryMap.visible(id).latest();
    }

    public Page<MapView> search(MapSearch search, Paging paging) {
        return search(search, "not withdrawn and hidden_reason is null", paging);
    }

    /** @param scope a condition on library_map, which never holds a user's text */
    public Page<MapView> search(MapSearch search, String scope, Paging paging) {
        long[] after = paging.after(Long.MAX_VALUE, Long.MAX_VALUE);
        String query =
                "select " + search.sortKey() + ", id from library_map where " + scope + " and " + search.sizeCondition()
                        + " and players >= ? and not exists (select from unnest(?) word where strpos(search_text, word) = 0)"
                        + " and (" + search.sortKey() + ", id) < (?, ?) order by 1 desc, 2 desc limit ?";
        List<Found> found = sql.list(
                query,
                row -> new Found(row.getLong(1), row.getLong(2)),
                search.fewestPlayers(),
                search.words(),
                after[0],
                after[1],
                paging.rowsToFetch());
        Page<Found> page = paging.page(found, row -> List.of(row.key(), row.id()));
        return new Page<>(
                page.items().stream()
                        .flatMap(row -> LibraryMap.<LibraryMap>findByIdOptional(row.id()).stream())
                        .map(MapView::of)
                        .toList(),
                page.next());
    }

    /** @param number of the revision; null for the latest */
    Downloads.Download download(long id, @Nullable Long number, boolean counted) {
        LibraryMap map = LibraryMap.visible(id);
        MapRevision revision = number == null ? map.latest() : map.revision((int) Math.min(number, Integer.MAX_VALUE));
        if (counted) {
            sql.update("update library_map set downloads = downloads + 1 where id = ?", id);
        }
        return new Downloads.Download(revision.sha256, revision.fileName);
    }
}

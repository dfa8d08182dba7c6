package org.datkeep.map.moderation;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import org.datkeep.audit.AuditLog;
import org.datkeep.database.Sql;
import org.datkeep.file.FileKeeper;
import org.datkeep.map.MapPictures;
import org.datkeep.map.MapPublishing;

/** The library's share of the stored files. */
@ApplicationScoped
class KeptMaps implements FileKeeper {
    private final MapPublishing maps;
    private final MapPictures pictures;
    private final AuditLog log;
    private final Sql sql;

    KeptMaps(MapPublishing maps, MapPictures pictures, AuditLog log, Sql sql) {
        this.sql = sql;
        this.maps = maps;
        this.pictures = pictures;
        this.log = log;
    }

    @Override
    public String label() {
        return "Maps";
    }

    @Override
    public String keys() {
        return "select sha256 from map_revision";
    }

    @Override
    public Map<String, Long> cachedBytes() {
        return Map.of("Pictures of maps", pictures.bytes());
    }

    @Override
    public Kind kind() {
        return new Kind(
                "map revision",
                "map revisions",
                "map",
                "A map goes if all its revisions are listed here. Otherwise it stays, with its other revisions.");
    }

    @Override
    public String things() {
        return """
                select r.id::text as key, map_id as subject, sender, stored_at as sent_at, size as bytes, number,
                       coalesce(m.title, report ->> 'name', file_name) as title,
                       (select count(*) from map_revision where map_id = m.id) as revisions
                from map_revision r join stored_file using (sha256) join library_map m on m.id = map_id""";
    }

    @Override
    public String title(ResultSet row) throws SQLException {
        int revisions = row.getInt("revisions");
        return "Map " + row.getLong("subject") + ": " + row.getString("title")
                + (revisions == 1
                        ? ", its only revision"
                        : ", revision " + row.getInt("number") + " (the map has " + revisions + ")");
    }

    @Override
    public String page(long subject) {
        return "/admin/maps/" + subject;
    }

    @Override
    @Transactional
    public boolean erase(String who, String key, String why) {
        String file = sql.first(
                        "select sha256 from map_revision where id = ?", row -> row.getString(1), Long.parseLong(key))
                .orElse(null);
        Optional<Long> map = file == null ? Optional.empty() : maps.erase(file);
        map.ifPresent(id -> log.record(who, "delete", "map " + id, "file: " + file, null, why));
        return map.isPresent();
    }
}

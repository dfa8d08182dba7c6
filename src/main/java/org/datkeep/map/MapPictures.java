package org.datkeep.map;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.datkeep.database.Sql;
import org.datkeep.file.DiskSpace;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.cultures.picture.Layer;
import org.datkeep.format.cultures.picture.MapPicture;
import org.datkeep.text.Params;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Picture;
import org.datkeep.web.limit.MemoryBudget;
import org.jspecify.annotations.Nullable;

/** Draws a map's pictures when they are first asked for, and again when the renderer has changed. */
@ApplicationScoped
public class MapPictures {
    private static final int SMALL_PICTURE_BYTES = 1 << 20;

    private final Sql sql;
    private final HeavyJobs heavy;
    private final HealthReports health;
    private final DiskSpace room;
    private final MemoryBudget memory;
    private final Uploads uploads;

    MapPictures(Sql sql, HeavyJobs heavy, HealthReports health, DiskSpace room, MemoryBudget memory, Uploads uploads) {
        this.uploads = uploads;
        this.memory = memory;
        this.room = room;
        this.health = health;
        this.sql = sql;
        this.heavy = heavy;
    }

    public static ViewerLayer layer(@Nullable String slug) {
        List<ViewerLayer> layers = ViewerLayer.all();
        return Params.choice("layer", slug, layers, ViewerLayer::slug).orElse(layers.get(0));
    }

    /** Its tag says whether a browser's copy is still right, without drawing or loading it. */
    public Picture of(MapRevision revision, ViewerLayer layer, MapPicture.Size size) {
        String kind = layer.slug() + "-" + size.name() + (layer.drawn() == null ? "-" + health.stamp() : "");
        // It looks again after waiting its turn, since another request may have drawn it meanwhile.
        Supplier<byte[]> inTurn = () -> cached(revision, kind).orElseGet(() -> draw(revision, kind, layer, size));
        return new Picture(
                revision.contentHash + "-" + kind + "-" + MapPicture.VERSION,
                () -> cached(revision, kind).orElseGet(() -> heavy.inTurn(revision, inTurn)));
    }

    public Picture thumbnail(MapRevision revision) {
        return of(revision, layer(null), MapPicture.Size.THUMBNAIL);
    }

    /** The driver reads a picture as text of twice its size. A small one must show however busy the site is. */
    private Optional<byte[]> cached(MapRevision revision, String kind) {
        String stored = " from map_picture where revision_id = ? and kind = ? and renderer = ?";
        Object[] key = {revision.id, kind, MapPicture.VERSION};
        return sql.first("select length(png)" + stored, row -> row.getLong(1), key)
                .flatMap(length -> {
                    memory.take(length <= SMALL_PICTURE_BYTES ? 0 : 3 * length);
                    return sql.first("select png" + stored, row -> row.getBytes(1), key);
                });
    }

    private byte[] draw(MapRevision revision, String kind, ViewerLayer layer, MapPicture.Size size) {
        Layer drawn = layer.drawn();
        byte[] png = uploads.reread(revision.sha256, file -> {
            CulturesMap map = file.as(MapType.MAP).map();
            // The health check's arrays are gone when the drawing begins.
            file.memory()
                    .take(Math.max(WorkingMemory.picture(map, size), drawn == null ? WorkingMemory.update(map) : 0));
            return drawn == null
                    ? health.of(file.as(MapType.MAP)).png(file.as(MapType.MAP).info(), size)
                    : drawn.png(map, file.as(MapType.MAP).info(), size);
        });
        // Asking for room for all pictures again keeps them from taking more than half of what uploads have left.
        if (!room.has(png.length + bytes())) {
            return png;
        }
        sql.update("""
                insert into map_picture (revision_id, kind, renderer, png) select id, ?, ?, ? from map_revision where id = ? for key share
                on conflict (revision_id, kind) do update set renderer = excluded.renderer, png = excluded.png
                """, kind, MapPicture.VERSION, png, revision.id);
        return png;
    }

    public long bytes() {
        return sql.number("select coalesce(sum(length(png)), 0) from map_picture");
    }

    /** For a map that is not stored: the picture itself, as an address. */
    public String inline(ReceivedFile file, MapPicture.Size size) {
        MapPackage content = file.as(MapType.MAP);
        file.memory().take(WorkingMemory.picture(content.map(), size));
        return address(heavy.run(() -> MapPicture.png(content.map(), content.info(), size)));
    }

    public static String address(byte[] png) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png);
    }
}

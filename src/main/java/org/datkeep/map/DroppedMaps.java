package org.datkeep.map;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.cultures.picture.MapPicture;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.drop.DropTarget;
import org.datkeep.upload.drop.SecretLink;
import org.jspecify.annotations.Nullable;

/** Maps in the drop zone. */
@ApplicationScoped
class DroppedMaps implements DropTarget {
    /** Past this many maps, the page is a list without pictures. */
    private static final int MAX_PICTURES = 20;

    /**
     * @param sha256 of the file, which names its fields in the form
     * @param picture the address of its preview; null past the first few files
     * @param existing the map that has this content already
     */
    public record CheckedMap(
            MapReport report,
            String sha256,
            @Nullable String picture,
            @Nullable MapView existing,
            boolean repeated) {
        public boolean publishable() {
            return existing == null && !repeated;
        }
    }

    @CheckedTemplate(basePath = "map")
    private static final class Templates {
        static native TemplateInstance checkedMap(CheckedMap it, String name, int count);

        static native TemplateInstance publishedMap(MapView map);
    }

    private final MapPublishing maps;
    private final MapPictures pictures;

    DroppedMaps(MapPublishing maps, MapPictures pictures) {
        this.maps = maps;
        this.pictures = pictures;
    }

    @Override
    public MapType type() {
        return MapType.MAP;
    }

    @Override
    public Batch begin(Upload upload) {
        return new Batch() {
            private final Set<String> seen = new HashSet<>();
            private int publishable;

            @Override
            public Card check(ReceivedFile file) {
                MapPackage map = file.as(type());
                String picture = seen.size() < MAX_PICTURES
                        ? pictures.inline(file, seen.isEmpty() ? MapPicture.Size.PAGE : MapPicture.Size.THUMBNAIL)
                        : null;
                CheckedMap checked = new CheckedMap(
                        MapReport.of(map),
                        file.sha256(),
                        picture,
                        maps.existing(file).orElse(null),
                        !seen.add(map.contentHash()));
                publishable += checked.publishable() ? 1 : 0;
                return (name, count) -> Templates.checkedMap(checked, name, count);
            }

            @Override
            public Card publish(ReceivedFile file, Consumer<SecretLink> link) {
                PublishedMap published =
                        maps.publish(file, MapDetails.from(name -> upload.form().field(name + "." + file.sha256())));
                if (published.manageUrl() != null) {
                    link.accept(new SecretLink(
                            "map",
                            published.map().title(),
                            "edit, revise or withdraw it",
                            published.manageUrl(),
                            file.sha256()));
                }
                return (name, count) -> Templates.publishedMap(published.map());
            }

            @Override
            public int publishable() {
                return publishable;
            }
        };
    }
}

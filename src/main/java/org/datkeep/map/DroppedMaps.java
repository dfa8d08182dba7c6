package org.datkeep.map;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.cultures.picture.MapPicture;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.drop.DropTarget;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.form.Form;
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
            String name,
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
        static native TemplateInstance checkedMaps(List<CheckedMap> maps, int count);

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
    public Check check(Upload upload, List<SecretLink> links) {
        return new Check() {
            private final List<CheckedMap> checked = new ArrayList<>();
            private final Set<String> seen = new HashSet<>();

            @Override
            public void add(String name, ReceivedFile file) {
                MapPackage map = file.as(type());
                String picture = seen.size() < MAX_PICTURES
                        ? pictures.inline(file, seen.isEmpty() ? MapPicture.Size.PAGE : MapPicture.Size.THUMBNAIL)
                        : null;
                checked.add(new CheckedMap(
                        name,
                        MapReport.of(map),
                        file.sha256(),
                        picture,
                        maps.existing(file).orElse(null),
                        !seen.add(map.contentHash())));
            }

            @Override
            public Optional<Section> draw(int allFiles) {
                int publishable =
                        (int) checked.stream().filter(CheckedMap::publishable).count();
                return checked.isEmpty()
                        ? Optional.empty()
                        : Optional.of(
                                new Section(Templates.checkedMaps(checked, allFiles), checked.size(), publishable));
            }
        };
    }

    @Override
    public Published publish(ReceivedFile file, Form form) {
        PublishedMap sent = maps.publish(file, MapDetails.from(name -> form.field(name + "." + file.sha256())));
        String url = sent.manageUrl();
        return new Published(
                () -> Templates.publishedMap(sent.map()),
                url == null ? null : new SecretLink("map", sent.map().title(), url, file.sha256()));
    }
}

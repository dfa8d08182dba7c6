package org.datkeep.map;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.MapFinding;
import org.datkeep.format.cultures.SectionInfo;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.cultures.picture.MapFacts;
import org.datkeep.format.cultures.text.MapPlayer;
import org.datkeep.format.cultures.text.MapText;
import org.jspecify.annotations.Nullable;

/**
 * All that can be said of a map from its file. Revisions store it as JSON, so a field may be added but never renamed.
 *
 * @param form {@code dat}, {@code c2m} or {@code zip}
 * @param width in cells, like {@code height}
 * @param landShare from 0 to 1, like {@code waterShare}
 * @param texts the name and description in each language
 */
@RegisterForReflection(
        targets = {
            MapReport.class,
            MapReport.Resource.class,
            MapPlayer.class,
            MapText.class,
            SectionInfo.class,
            MapFinding.class
        })
public record MapReport(
        String kind,
        String form,
        @Nullable String name,
        @Nullable String description,
        int width,
        int height,
        int continents,
        int fishSwarms,
        int landscapes,
        double landShare,
        double waterShare,
        List<Resource> resources,
        List<MapPlayer> players,
        Map<String, MapText> texts,
        List<SectionInfo> sections,
        List<MapFinding> findings,
        String contentHash) {

    public record Resource(String name, int count) {}

    public static MapReport of(MapPackage file) {
        CulturesMap map = file.map();
        MapFacts facts = MapFacts.of(map);
        return new MapReport(
                MapType.MAP.names().slug(),
                file.form(),
                file.info().name(),
                file.info().description(),
                map.width(),
                map.height(),
                map.continents().size() - 1,
                map.fish().size(),
                map.landscapeCount(),
                facts.landShare(),
                facts.waterShare(),
                facts.resources().entrySet().stream()
                        .map(entry -> new Resource(entry.getKey(), entry.getValue()))
                        .toList(),
                file.info().players(),
                file.info().texts(),
                file.parsed().sections(),
                file.findings(),
                file.contentHash());
    }
}

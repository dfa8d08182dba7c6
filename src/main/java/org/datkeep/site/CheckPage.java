package org.datkeep.site;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.datkeep.format.FileKind;
import org.datkeep.format.cultures.archive.MapPackage;
import org.datkeep.format.cultures.picture.MapPicture;
import org.datkeep.format.replay.Track;
import org.datkeep.map.MapPictures;
import org.datkeep.map.MapPublishing;
import org.datkeep.map.MapReport;
import org.datkeep.run.Preview;
import org.datkeep.run.Previews;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Origin;
import org.datkeep.run.model.RunDetails;
import org.datkeep.run.report.PathPicture;
import org.datkeep.run.telemetry.ReplayDetail;
import org.datkeep.run.telemetry.Subject;
import org.datkeep.run.track.Tracks;
import org.datkeep.save.SaveIntake;
import org.datkeep.save.SaveReport;
import org.datkeep.upload.Item;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.UploadForm;
import org.datkeep.upload.Uploads;
import org.datkeep.web.Answer;
import org.datkeep.web.Secrets;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** The drop zone's first step: what each file is. It stores nothing, but for a save that was meant for the editor. */
@Path("/check")
public class CheckPage {
    private static final String PLAYER_SECRET = "playerSecret";
    /** Past this many files, the page is a list without pictures. */
    private static final int MAX_PICTURES = 100;

    private static final int MAX_MAP_PICTURES = 20;

    @CheckedTemplate(basePath = "site")
    private static final class Templates {
        static native TemplateInstance checked(
                List<Item<CheckedFile>> items, long publishable, boolean hasSaves, Set<String> playerSecrets);

        static native TemplateInstance onward(String url);
    }

    private final Uploads uploads;
    private final Previews previews;
    private final Tracks tracks;
    private final SaveIntake saves;

    private final MapPublishing maps;
    private final MapPictures pictures;

    CheckPage(
            Uploads uploads,
            Previews previews,
            Tracks tracks,
            SaveIntake saves,
            MapPublishing maps,
            MapPictures pictures) {
        this.maps = maps;
        this.pictures = pictures;
        this.uploads = uploads;
        this.previews = previews;
        this.tracks = tracks;
        this.saves = saves;
    }

    @POST
    @Operation(hidden = true)
    public Uni<Void> check(RoutingContext exchange) {
        return uploads.form(exchange, form -> {
            Set<String> seen = new HashSet<>();
            List<Item<CheckedFile>> items = form.eachFile(file -> check(file, form, seen));
            boolean hasSaves = Item.results(items).anyMatch(file -> file.save() != null);
            if (hasSaves && form.field("openSaves") != null) {
                String editor = saves.open(form).url();
                return new Answer(
                        303, Map.of("Location", editor, "Cache-Control", "no-store"), Templates.onward(editor));
            }
            List<Preview> batch = Item.results(items)
                    .flatMap(file -> Stream.ofNullable(file.replay()))
                    .filter(CheckedReplay::publishable)
                    .map(CheckedReplay::preview)
                    .toList();
            List<Item<CheckedFile>> placed =
                    Item.mapAll(items, file -> file.placed(preview -> previews.placed(preview, batch)));
            long publishable =
                    Item.results(items).filter(CheckedFile::publishable).count();
            return Secrets.privately(Templates.checked(placed, publishable, hasSaves, form.values(PLAYER_SECRET)));
        });
    }

    private CheckedFile check(ReceivedFile file, UploadForm form, Set<String> seen) {
        if (file.kind() == FileKind.SAVE) {
            return new CheckedFile(null, null, SaveReport.of(file.save()));
        }
        if (file.kind() == FileKind.MAP) {
            return new CheckedFile(null, checkMap(file, seen), null);
        }
        Preview preview = previews.of(file, origin(file, form));
        Subject subject = seen.size() < MAX_PICTURES ? Subject.dropped(file.replay(), tracks.all()) : null;
        PathPicture picture = subject == null
                ? null
                : PathPicture.of(file.replay(), subject.card().track());
        ReplayDetail detail = subject == null ? null : ReplayDetail.of(subject);
        List<Track> choices = tracks.fitting(preview.replay());
        return new CheckedFile(
                new CheckedReplay(preview, picture, detail, choices, !seen.add(file.sha256())), null, null);
    }

    private CheckedMap checkMap(ReceivedFile file, Set<String> seen) {
        MapPackage map = file.map();
        String picture = seen.size() < MAX_MAP_PICTURES
                ? pictures.inline(file, seen.isEmpty() ? MapPicture.Size.PAGE : MapPicture.Size.THUMBNAIL)
                : null;
        return new CheckedMap(
                MapReport.of(map),
                file.sha256(),
                picture,
                maps.existing(map).orElse(null),
                !seen.add(map.contentHash()));
    }

    static Origin origin(ReceivedFile file, UploadForm form) {
        return new Origin.Upload(
                RunDetails.from(name -> form.field(name + "." + file.sha256())),
                Category.typed(form.field("category." + file.sha256())),
                form.values(PLAYER_SECRET),
                null);
    }
}

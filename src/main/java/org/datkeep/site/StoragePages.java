package org.datkeep.site;

import io.quarkus.arc.All;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.datkeep.account.Staff;
import org.datkeep.database.Sql;
import org.datkeep.file.DiskSpace;
import org.datkeep.file.FileKeeper;
import org.datkeep.format.binary.Sizes;
import org.datkeep.text.Params;
import org.datkeep.web.Answer;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What takes the room, and who brought it. */
@Path("/admin/storage")
@RolesAllowed(Staff.ADMIN)
@Produces(MediaType.TEXT_HTML)
@Blocking
public class StoragePages {
    private static final int MAX_SENDERS = 50;

    /** @param count of files; null for what is not stored as such */
    public record Kind(String label, @Nullable Long count, long bytes) {}

    /** @param name a key's or an account's, or the hash of an address */
    public record Source(String name, long files, long bytes, Instant first, Instant last) {}

    @CheckedTemplate(basePath = "site")
    private static final class Templates {
        static native TemplateInstance storage(
                DiskSpace.Usage usage, List<Kind> kinds, List<Source> senders, boolean removed);
    }

    private final List<FileKeeper> keepers;
    private final DiskSpace room;
    private final Sql sql;
    private final Staff staff;

    StoragePages(@All List<FileKeeper> keepers, DiskSpace room, Sql sql, Staff staff) {
        this.keepers =
                keepers.stream().sorted(Comparator.comparing(FileKeeper::label)).toList();
        this.room = room;
        this.sql = sql;
        this.staff = staff;
    }

    @TemplateExtension
    static String megabytes(Long bytes) {
        return String.format(Locale.ROOT, "%,.1f MiB", (double) bytes / Sizes.MIB);
    }

    @GET
    public TemplateInstance show(@RestQuery("removed") boolean removed) {
        List<Kind> kinds = new ArrayList<>();
        for (FileKeeper keeper : keepers) {
            kinds.addAll(sql.list(
                    "select count(*), coalesce(sum(size - shared), 0) from stored_file where sha256 in ("
                            + keeper.keys() + ")",
                    row -> new Kind(keeper.label(), row.getLong(1), row.getLong(2))));
            keeper.cachedBytes().forEach((label, bytes) -> kinds.add(new Kind(label, null, bytes)));
        }
        List<Source> senders = sql.list(
                """
                select sender, count(*), sum(size - shared), min(stored_at) as first, max(stored_at) as last
                from stored_file where sender is not null group by sender order by 3 desc, 1 limit ?""",
                row -> new Source(
                        row.getString(1),
                        row.getLong(2),
                        row.getLong(3),
                        Sql.instant(row, "first"),
                        Sql.instant(row, "last")),
                MAX_SENDERS);
        return Templates.storage(room.usage(), kinds, senders, removed);
    }

    /** Each file has its own transaction, so that the site goes on meanwhile. A second click waits, and finds nothing left to do. */
    @POST
    public synchronized Response remove(Form form) {
        return Forms.refilling(form, () -> show(false), () -> {
                    Instant since =
                            Instant.now().minus(Duration.ofDays(Params.number("days", form.field("days"), 1, 30)));
                    String why = Params.requireReason(form.field("reason"), "Give a reason, for the log.");
                    for (FileKeeper keeper : keepers) {
                        sql.list(
                                        "select sha256 from stored_file where sender = ? and stored_at > ? and sha256 in ("
                                                + keeper.keys() + ") order by stored_at desc",
                                        row -> row.getString(1),
                                        Params.given(form.field("sender")),
                                        since)
                                .forEach(key -> keeper.erase(staff.name(), key, why));
                    }
                    room.giveBackToDisk();
                    return Answer.seeOther("/admin/storage?removed=true", Map.of());
                })
                .toResponse();
    }
}

package org.datkeep.site;

import static java.util.Objects.requireNonNullElse;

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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.datkeep.account.Staff;
import org.datkeep.audit.AuditLog;
import org.datkeep.database.Sql;
import org.datkeep.database.backup.NightlyBackups;
import org.datkeep.file.DiskSpace;
import org.datkeep.file.FileKeeper;
import org.datkeep.file.Keeper;
import org.datkeep.file.Senders;
import org.datkeep.format.binary.Sizes;
import org.datkeep.text.Display;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.web.Answer;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Shows what takes the room and who brought it, and removes what one sender sent. */
@Path(StoragePages.PATH)
@RolesAllowed(Staff.ADMIN)
@Produces(MediaType.TEXT_HTML)
@Blocking
public class StoragePages {
    static final String PATH = "/admin/storage";
    private static final String LISTED = "listed.";

    /** @param count of files; null for what is not stored as such */
    public record Kind(String label, @Nullable Long count, long bytes) {}

    @CheckedTemplate(basePath = "site")
    private static final class Templates {
        static native TemplateInstance storage(
                DiskSpace.Usage usage, List<Kind> kinds, List<Senders.Sender> storers, List<Senders.Sender> writers);

        /**
         * @param unlisted how many things of these days the page has no room for
         * @param earlier how many things were sent before these days
         */
        static native TemplateInstance sender(
                String name, int days, List<Senders.Group> groups, long unlisted, long earlier);
    }

    private final List<FileKeeper> keepers;
    private final Senders senders;
    private final DiskSpace room;
    private final NightlyBackups backups;
    private final Sql sql;
    private final Staff staff;
    private final Forms forms;
    private final AuditLog log;

    StoragePages(
            @All List<FileKeeper> keepers,
            Senders senders,
            DiskSpace room,
            NightlyBackups backups,
            Sql sql,
            Staff staff,
            Forms forms,
            AuditLog log) {
        this.keepers =
                keepers.stream().sorted(Comparator.comparing(FileKeeper::label)).toList();
        this.senders = senders;
        this.room = room;
        this.backups = backups;
        this.sql = sql;
        this.staff = staff;
        this.forms = forms;
        this.log = log;
    }

    @TemplateExtension
    static String megabytes(Long bytes) {
        return String.format(Locale.ROOT, "%,.1f MiB", (double) bytes / Sizes.MIB);
    }

    /** Names the form's field that holds the keys of this kind. */
    @TemplateExtension
    static String field(Keeper.Kind kind) {
        return LISTED + kind.one().replace(' ', '-');
    }

    @GET
    public TemplateInstance show() {
        List<Kind> kinds = new ArrayList<>();
        for (FileKeeper keeper : keepers) {
            kinds.addAll(sql.list(
                    "select count(*), coalesce(sum(size - shared), 0) from stored_file where sha256 in ("
                            + keeper.keys() + ")",
                    row -> new Kind(keeper.label(), row.getLong(1), row.getLong(2))));
            keeper.cachedBytes().forEach((label, bytes) -> kinds.add(new Kind(label, null, bytes)));
        }
        return Templates.storage(room.usage(), kinds, senders.withMostBytes(), senders.withMostMessages());
    }

    /** Shows what a removal would take. */
    @GET
    @Path("sender")
    public TemplateInstance sender(
            @RestQuery("name") @Nullable String name, @RestQuery("days") @Nullable String typedDays) {
        String sender = named(name);
        int days = typedDays == null
                ? Senders.KNOWN_FOR_DAYS
                : Params.number("days", typedDays, 1, Senders.KNOWN_FOR_DAYS);
        List<Senders.Group> groups = senders.list(sender, days);
        long inTheseDays = senders.count(sender, days);
        return Templates.sender(
                sender,
                days,
                groups,
                inTheseDays
                        - groups.stream()
                                .mapToInt(group -> group.things().size())
                                .sum(),
                senders.count(sender, Senders.KNOWN_FOR_DAYS) - inTheseDays);
    }

    private static String named(@Nullable String typed) {
        String sender = Params.text("sender", typed, 200);
        if (sender == null) {
            throw Refusal.invalid("Choose a sender on the Storage page.");
        }
        return sender;
    }

    /** The removal is too long for one transaction. So a second click waits, finds nothing to do, and gets the first notice. */
    @POST
    public synchronized Response remove(Form form) {
        return Forms.refilling(form, () -> sender(form.field("sender"), form.field("days")), () -> {
                    String sender = named(form.field("sender"));
                    String why = Params.requireReason(form.field("reason"), "Give a reason, for the log.");
                    if (form.fields().keySet().stream().noneMatch(name -> name.startsWith(LISTED))) {
                        throw Refusal.invalid("Nothing was removed. Look at what will go first.");
                    }
                    List<String> went = senders.remove(staff.name(), sender, kind -> listed(form, kind), why);
                    return Answer.seeOther(forms.once(form, () -> forms.done(PATH, notice(sender, went))), Map.of());
                })
                .toResponse();
    }

    private static Set<String> listed(Form form, Keeper.Kind kind) {
        return Set.copyOf(
                List.of(requireNonNullElse(form.field(field(kind)), "").split(" ", -1)));
    }

    private String notice(String sender, List<String> went) {
        long left = senders.count(sender, Senders.KNOWN_FOR_DAYS);
        String removed = went.isEmpty()
                ? "Nothing of " + sender + " was removed, because all that the page listed had gone already."
                : "You removed " + Display.listed(went) + " that " + sender + " sent.";
        return left == 0
                ? removed
                : removed + " The site keeps " + left + " more from this sender, which the page did not list.";
    }

    @POST
    @Path("backups/dismiss")
    public Response dismissBackupWarning(Form form) {
        return forms.send(form, this::show, () -> {
            if (!backups.dismissWarning()) {
                return forms.done(PATH, "Nothing was changed, because the warning about backups had gone already.");
            }
            log.record(staff.name(), "dismiss", "backup warning", null, null, null);
            return forms.done(PATH, "The warning is dismissed. The site expects no nightly backup until one is tried.");
        });
    }
}

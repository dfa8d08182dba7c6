package org.datkeep.run.moderation;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import org.datkeep.account.Staff;
import org.datkeep.audit.AuditEntry;
import org.datkeep.audit.AuditLog;
import org.datkeep.format.replay.Track;
import org.datkeep.run.RunAction;
import org.datkeep.run.RunLifeCycle;
import org.datkeep.run.board.Boards;
import org.datkeep.run.model.Category;
import org.datkeep.run.model.Concern;
import org.datkeep.run.model.RunStatus;
import org.datkeep.run.track.Tracks;
import org.datkeep.text.Refusal;
import org.datkeep.web.Page;
import org.datkeep.web.Paging;
import org.datkeep.web.form.Form;
import org.datkeep.web.form.Forms;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/admin")
@RolesAllowed(Staff.MODERATOR)
@Produces(MediaType.TEXT_HTML)
@Blocking
public class QueuePages {
    private static final String SUSPECT = "did not pass a check, or resembles another run";

    @CheckedTemplate(basePath = "run/moderation")
    private static final class Templates {
        static native TemplateInstance queue(
                Page<ReviewQueue.Entry> entries,
                long waiting,
                QueueFilter filter,
                List<Concern.Kind> kinds,
                List<RunStatus> statuses,
                List<Track> tracks,
                @Nullable AuditEntry done);

        static native TemplateInstance review(
                Evidence evidence,
                QueueFilter filter,
                List<Category> categories,
                @Nullable Long next,
                @Nullable AuditEntry done);

        static native TemplateInstance decided(String action, QueueFilter filter, List<Outcome> outcomes);
    }

    /** @param refusal null if the action was carried out */
    public record Outcome(long id, @Nullable String refusal) {}

    private final ReviewQueue queue;
    private final RunLifeCycle runs;
    private final Tracks tracks;
    private final AuditLog log;
    private final Staff staff;
    private final Forms forms;
    private final Boards boards;

    QueuePages(
            ReviewQueue queue,
            RunLifeCycle runs,
            Tracks tracks,
            AuditLog log,
            Staff staff,
            Forms forms,
            Boards boards) {
        this.boards = boards;
        this.forms = forms;
        this.queue = queue;
        this.runs = runs;
        this.tracks = tracks;
        this.log = log;
        this.staff = staff;
    }

    @GET
    public TemplateInstance queue(
            @BeanParam QueueFilter filter, @BeanParam Paging paging, @RestQuery("done") @Nullable Long done) {
        return Templates.queue(
                queue.page(filter, paging),
                queue.size(),
                filter,
                List.of(Concern.Kind.values()),
                List.of(RunStatus.values()),
                tracks.all(),
                lastActionOn(done));
    }

    @GET
    @Path("runs/{id}")
    public TemplateInstance review(long id, @BeanParam QueueFilter filter, @RestQuery("done") @Nullable Long done) {
        return Templates.review(
                queue.evidenceOn(id),
                filter,
                List.of(Category.values()),
                queue.after(id, filter).orElse(null),
                lastActionOn(done));
    }

    private @Nullable AuditEntry lastActionOn(@Nullable Long id) {
        return id == null ? null : log.about("run " + id).stream().findFirst().orElse(null);
    }

    /** A decision leads on to the next run in the queue, and a correction back to the same one. */
    @POST
    @Path("runs/{id}")
    public Response act(long id, @BeanParam QueueFilter filter, Form form) {
        return forms.send(form, () -> review(id, filter, null), () -> {
            RunAction action = RunAction.from(form::field, form.field("revision"));
            boards.lock(); // before the run is read, which the decision would otherwise find as it was
            if (action.kind() == RunAction.Kind.APPROVE && queue.entry(id).suspect()) {
                action.requireWhy("Run " + id + " " + SUSPECT + ". Give a reason for approving it all the same.");
            }
            Optional<Long> next = switch (action.kind()) {
                case APPROVE, REJECT, DELETE -> queue.after(id, filter);
                default -> Optional.of(id);
            };
            runs.decide(staff.name(), id, action);
            return next.map(run -> "/admin/runs/" + run).orElse("/admin") + filter.query(id);
        });
    }

    /** Each ticked run is sent as its id and its revision. One that is refused does not stop the rest. */
    @POST
    @Path("runs")
    public Response actOnMany(@BeanParam QueueFilter filter, Form form) {
        return forms.send(form, () -> queue(filter, Paging.of(form.caller()), null), () -> {
            List<String> ticked = form.values("run");
            if (ticked.isEmpty() || !ticked.stream().allMatch(run -> run.matches("\\d{1,18}_\\d{1,9}"))) {
                throw Refusal.invalid("Tick at least one run.");
            }
            RunAction all = RunAction.from(form::field, null);
            if (all.kind() == RunAction.Kind.REJECT) {
                all.requireWhy("Give a reason for rejecting. Each run's page shows it.");
            }
            List<Outcome> outcomes = QuarkusTransaction.suspendingExisting()
                    .call(() -> ticked.stream()
                            .map(run -> run.split("_", -1))
                            .map(run -> attempt(Long.parseLong(run[0]), RunAction.from(form::field, run[1])))
                            .toList());
            return forms.keep(staff.keptPages(), Templates.decided(all.kind().slug(), filter, outcomes));
        });
    }

    private Outcome attempt(long id, RunAction action) {
        try {
            ReviewQueue.Entry approved = action.kind() == RunAction.Kind.APPROVE ? queue.entry(id) : null;
            if (approved != null && approved.suspect()) {
                return new Outcome(id, "Not approved: it " + SUSPECT + ". Open it, and decide there.");
            }
            if (approved != null && approved.has(Concern.Kind.DATE)) {
                return new Outcome(
                        id,
                        "Not approved: its date would change the record history or a tie. Open it, and decide there.");
            }
            runs.decide(staff.name(), id, action);
            return new Outcome(id, null);
        } catch (Refusal refusal) {
            return new Outcome(id, refusal.getMessage());
        }
    }
}

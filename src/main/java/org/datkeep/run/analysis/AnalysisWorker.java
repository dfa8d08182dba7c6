package org.datkeep.run.analysis;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.datkeep.database.Sql;
import org.datkeep.run.RunLifeCycle;
import org.datkeep.text.Refusal;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Works through the newest analysis. A run and the progress past it are one transaction, so a restart loses nothing. */
@ApplicationScoped
class AnalysisWorker {
    private static final Logger LOG = Logger.getLogger(AnalysisWorker.class);

    private static final String CLAIM = """
            select id, started_by, why,
                   (select min(run.id) from run where run.id > reached_run and run.id <= last_run) as run_id
            from analysis
            where id = (select max(id) from analysis) and finished_at is null
            for update skip locked
            """;

    /** A run that came during the analysis was compared with fingerprints that may have been out of date. */
    private static final String TAKE_IN_LATER_RUNS = """
            update analysis
            set total = total + (select count(*) from run where id > last_run), last_run = (select max(id) from run)
            where id = ? and last_run < (select max(id) from run)
            """;

    /** @param runId null when no run is left */
    private record Step(
            long analysisId, String why, @Nullable Long runId) {}

    private final Sql sql;
    private final RunLifeCycle runs;
    private volatile boolean stopping;
    private volatile boolean interrupted;

    AnalysisWorker(Sql sql, RunLifeCycle runs) {
        this.sql = sql;
        this.runs = runs;
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void work() {
        try {
            boolean more = true;
            while (more && !stopping) {
                more = step();
            }
            interrupted = false;
        } catch (RuntimeException e) {
            // Once, and not every second for as long as the database is away.
            if (!interrupted && !stopping) {
                LOG.warnf("Analyses are waiting: %s", Refusal.of(e).getMessage());
            }
            interrupted = true;
        }
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
    }

    /** Returns whether there was anything to claim. */
    private boolean step() {
        AtomicReference<Step> claimed = new AtomicReference<>();
        try {
            QuarkusTransaction.requiringNew()
                    .run(() -> claim().ifPresent(step -> {
                        claimed.set(step);
                        take(step);
                    }));
        } catch (RuntimeException e) {
            Step failed = claimed.get();
            if (failed == null || stopping) {
                throw e;
            }
            skip(failed, e);
        }
        return claimed.get() != null;
    }

    private Optional<Step> claim() {
        return sql.first(
                CLAIM,
                row -> new Step(
                        row.getLong("id"),
                        "Analysis " + row.getLong("id") + ", started by " + row.getString("started_by") + ": "
                                + row.getString("why"),
                        row.getObject("run_id", Long.class)));
    }

    private void take(Step step) {
        if (step.runId() != null) {
            advance(step, runs.rescore(step.runId(), step.why()));
        } else if (sql.update(TAKE_IN_LATER_RUNS, step.analysisId()) == 0) {
            sql.update("update analysis set finished_at = now() where id = ?", step.analysisId());
        }
    }

    /** The claim ended with the failed transaction. If another step is next by now, the run was done or deleted. */
    private void skip(Step step, RuntimeException failure) {
        Refusal refusal = Refusal.of(failure);
        if (refusal.isTemporary()) {
            throw failure;
        }
        QuarkusTransaction.requiringNew().run(() -> {
            if (claim().equals(Optional.of(step))) {
                sql.update(
                        "insert into analysis_failure (analysis_id, run_id, reason) values (?, ?, ?)",
                        step.analysisId(),
                        step.runId(),
                        refusal.getMessage());
                advance(step, false);
            }
        });
    }

    private void advance(Step step, boolean changed) {
        sql.update(
                "update analysis set reached_run = ?, done = done + 1, changed = changed + ? where id = ?",
                step.runId(),
                changed ? 1 : 0,
                step.analysisId());
    }
}

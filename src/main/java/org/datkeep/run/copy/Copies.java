package org.datkeep.run.copy;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import org.datkeep.database.Sql;
import org.datkeep.format.replay.copy.Fingerprint;
import org.datkeep.format.replay.copy.Probe;
import org.datkeep.format.replay.copy.Resemblance;
import org.datkeep.run.model.Concern;
import org.datkeep.run.report.Finding;
import org.jspecify.annotations.Nullable;

/**
 * The copy check, which unlike the others depends on the runs that came before. Every run's fingerprint is filed under
 * its keys, so a search reads a bounded number of rows, however many runs there are.
 */
@ApplicationScoped
@Transactional(Transactional.TxType.MANDATORY)
public class Copies {
    /** @param original the run that it resembles */
    public record Outcome(Finding check, @Nullable Long original) {}

    private static final int RUNS_PER_KEY = 32;
    private static final int CANDIDATES = 16;

    // A key gives a vote to each run that has it. If it is too common to be read to its end, it says little and gives a
    // quarter. That is enough for a run whose keys are all common because it was copied many times.
    private static final String SEARCH = """
            select run_id, (select bytes from fingerprint where fingerprint.run_id = best.run_id)
            from (select run_id
                  from unnest(?) wanted (key),
                       lateral (select run_id, case when count(*) over () < %1$d then 1 else 0.25::float8 end as vote
                                from (select run_id from fingerprint_key
                                      where key = wanted.key and run_id < ?
                                      order by run_id limit %1$d) earliest) filed
                  group by run_id
                  order by sum(vote) desc, run_id
                  limit %2$d) best
            order by run_id
            """.formatted(RUNS_PER_KEY, CANDIDATES);

    private record Match(long runId, Resemblance resemblance) {}

    private final Sql sql;

    Copies(Sql sql) {
        this.sql = sql;
    }

    /** Compares a run with those that have lower ids. */
    public Outcome check(long runId, Probe probe) {
        Optional<Match> closest = closestBefore(runId, probe);
        Resemblance resemblance = closest.map(Match::resemblance).orElseGet(probe::resemblanceToNothing);
        Long original = resemblance.copy() ? closest.orElseThrow().runId() : null;
        return new Outcome(CopyFinding.of(resemblance, original), original);
    }

    /** Lists the runs that were found to be copies of this one. */
    public List<Long> resembling(long id) {
        return sql.list("select id from run where copy_of = ? order by id", row -> row.getLong(1), id);
    }

    /** Lists the runs that bear the mark of this copy. */
    public List<Long> markedBy(long copy) {
        return sql.list(
                "select distinct run_id from concern where kind = 'RESEMBLED' and detail = ?",
                row -> row.getLong(1),
                Concern.resembledBy(copy).detail());
    }

    /** Lets later runs be compared with this one. It does nothing if the run has a fingerprint already. */
    public void index(long runId, Fingerprint fingerprint) {
        sql.update("""
                with added as (insert into fingerprint (run_id, bytes) values (?, ?) on conflict do nothing returning run_id)
                insert into fingerprint_key (key, run_id) select unnest(?), run_id from added
                """, runId, fingerprint.bytes(), fingerprint.keys());
    }

    /** Replaces a run's fingerprint, if it has changed. */
    public void reindex(long runId, Fingerprint fingerprint) {
        sql.update("delete from fingerprint where run_id = ? and bytes <> ?", runId, fingerprint.bytes());
        index(runId, fingerprint);
    }

    /** Finds the run that matches in the most stretches. Among equals it takes the earliest. */
    private Optional<Match> closestBefore(long runId, Probe probe) {
        return sql
                .list(
                        SEARCH,
                        row -> new Match(row.getLong(1), probe.resemblanceTo(Fingerprint.read(row.getBytes(2)))),
                        probe.searchKeys(),
                        runId)
                .stream()
                .reduce((best, next) ->
                        next.resemblance().matching() > best.resemblance().matching() ? next : best);
    }
}

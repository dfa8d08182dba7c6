package org.datkeep.map;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.datkeep.database.Sql;
import org.datkeep.text.Refusal;
import org.jboss.logging.Logger;

/** Reads again the maps that a migration has marked. Doing one twice is harmless, so instances claim nothing. */
@ApplicationScoped
class OutdatedRevisions {
    private static final Logger LOG = Logger.getLogger(OutdatedRevisions.class);

    private record Reading(MapReport report, String terrainHash) {}

    private final Set<Long> failed = ConcurrentHashMap.newKeySet();
    private final Sql sql;
    private final HeavyJobs heavy;
    private final MapPublishing publishing;

    OutdatedRevisions(Sql sql, HeavyJobs heavy, MapPublishing publishing) {
        this.sql = sql;
        this.heavy = heavy;
        this.publishing = publishing;
    }

    @Scheduled(every = "10s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void work() {
        try {
            sql.list("select id from map_revision where outdated order by id", row -> row.getLong(1)).stream()
                    .filter(id -> !failed.contains(id))
                    .forEach(this::reread);
        } catch (RuntimeException e) {
            LOG.debug("Outdated maps wait for the next turn", e);
        }
    }

    private void reread(long id) {
        try {
            QuarkusTransaction.requiringNew()
                    .call(() -> MapRevision.<MapRevision>findByIdOptional(id))
                    .ifPresent(revision -> {
                        Reading reading = heavy.on(
                                revision,
                                file -> new Reading(
                                        MapReport.of(file.as(MapType.MAP)),
                                        file.as(MapType.MAP).terrainHash()));
                        publishing.describeAgain(revision, reading.report(), reading.terrainHash());
                    });
        } catch (RuntimeException e) {
            if (Refusal.of(e).isTemporary()) {
                throw e;
            }
            LOG.warnf("Map revision %d could not be read again, and waits for the next start: %s", id, e.getMessage());
            failed.add(id);
            return;
        }
        sql.update("update map_revision set outdated = false where id = ?", id);
    }
}

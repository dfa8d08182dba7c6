package org.datkeep.site;

import io.quarkus.scheduler.FailedExecution;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.datkeep.text.Faults;

/** Logs why a scheduled task failed. The framework would log a stack trace for each task that meets an outage of the database. */
@Singleton
class ScheduledFailures {
    void log(@Observes FailedExecution failed) {
        Faults.logUnlessOutage(failed.getException());
    }
}

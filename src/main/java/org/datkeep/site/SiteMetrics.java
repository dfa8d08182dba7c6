package org.datkeep.site;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import org.datkeep.database.Sql;
import org.datkeep.text.Faults;

/** What an operator would set an alarm on. The database is asked only when the metrics are read. */
@ApplicationScoped
class SiteMetrics {
    private final MeterRegistry registry;
    private final Sql sql;

    SiteMetrics(MeterRegistry registry, Sql sql) {
        this.registry = registry;
        this.sql = sql;
    }

    void register(@Observes StartupEvent start) {
        gauge(
                "datkeep.database.bytes",
                "The database's size, stored files included",
                "select pg_database_size(current_database())");
        gauge(
                "datkeep.runs.pending",
                "Runs that wait for a moderator",
                "select count(*) from run where status = 'PENDING' and not withdrawn");
        gauge(
                "datkeep.webhooks.waiting",
                "Webhook messages not yet delivered",
                "select count(*) from webhook_delivery where state = 'WAITING'");
    }

    private void gauge(String name, String description, String query) {
        Gauge.builder(name, () -> read(query)).description(description).register(registry);
    }

    private double read(String query) {
        try {
            return (double) sql.number(query);
        } catch (RuntimeException e) {
            Faults.logUnlessOutage(e);
            return Double.NaN;
        }
    }
}

package org.datkeep.text;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Tells a database that is away or too slow from a fault of ours. */
public final class Outages {

    private static final Logger LOG = Logger.getLogger(Outages.class);
    private static final Duration QUIET = Duration.ofMinutes(1);
    private static final AtomicLong QUIET_UNTIL = new AtomicLong();

    private Outages() {}

    /** A commit that fails keeps its reason among the suppressed. */
    static boolean shownBy(Throwable failure) {
        return (failure instanceof SQLException sql && isOutage(sql.getSQLState()))
                || Stream.of(failure.getSuppressed())
                        .flatMap(other -> Stream.iterate(other, Objects::nonNull, Throwable::getCause))
                        .anyMatch(Outages::shownBy);
    }

    /**
     * Class 08 is a lost connection, 57P a server that is stopping or starting, and 53300 one with no connection left.
     * 57014 is a statement that ran out of time. The pool's time-out has no state.
     */
    private static boolean isOutage(@Nullable String state) {
        return state == null
                || state.startsWith("08")
                || state.startsWith("57P")
                || state.equals("53300")
                || state.equals("57014");
    }

    /** One line a minute, however many requests fail. */
    static void log(Throwable failure) {
        long now = System.currentTimeMillis();
        long until = QUIET_UNTIL.get();
        if (now >= until && QUIET_UNTIL.compareAndSet(until, now + QUIET.toMillis())) {
            LOG.warnf("The database is away or too slow, so requests get 503: %s", failure.getMessage());
        }
    }

    /** For work that no request waits for. Any failure but an outage is our own fault, and is logged in full. */
    public static void logUnlessOutage(RuntimeException failure) {
        if (Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .noneMatch(Outages::shownBy)) {
            LOG.error("Work in the background failed", failure);
        }
    }
}

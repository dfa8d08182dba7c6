package org.datkeep.text;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Logs the server's own failures. It distinguishes a database that is down or too slow from a bug in our code. */
public final class Faults {
    private static final Logger LOG = Logger.getLogger(Faults.class);
    /** This says when each message may be logged again, so that repeating a request cannot flood the log. */
    private static final Map<String, Instant> QUIET_UNTIL = new ConcurrentHashMap<>();

    private Faults() {}

    /** An exception's message may quote what a visitor sent, so only its kind and its place are logged. */
    public static void log(Throwable failure) {
        String trace = causesOf(failure).map(Faults::describe).collect(Collectors.joining("\nCaused by: "));
        if (isDue(trace, Duration.ofMinutes(10))) {
            LOG.error("A request failed: " + trace);
        }
    }

    static void logOutage(Throwable failure) {
        if (isDue("outage", Duration.ofMinutes(1))) {
            LOG.warnf("The database is away or too slow, so requests get 503: %s", failure.getMessage());
        }
    }

    /** Logs a failure of background work in full. It skips a database outage, which failing requests already log. */
    public static void logUnlessOutage(Throwable failure) {
        if (causesOf(failure).noneMatch(Faults::showsOutage)) {
            LOG.error("Work in the background failed", failure);
        }
    }

    /**
     * Class 08 is a lost connection, 57P a server that is stopping or starting, and 53300 one with no connection left.
     * 57014 is a statement that ran out of time. The pool's time-out has no state.
     */
    static boolean showsOutage(Throwable failure) {
        return (failure instanceof SQLException sql
                        && requireNonNullElse(sql.getSQLState(), "").matches("|08.*|57P.*|53300|57014"))
                // A commit that fails keeps its reason among the suppressed exceptions.
                || Stream.of(failure.getSuppressed()).flatMap(Faults::causesOf).anyMatch(Faults::showsOutage);
    }

    private static Stream<Throwable> causesOf(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(10);
    }

    private static boolean isDue(String message, Duration quiet) {
        Instant now = Instant.now();
        QUIET_UNTIL.values().removeIf(now::isAfter);
        return QUIET_UNTIL.putIfAbsent(message, now.plus(quiet)) == null;
    }

    /** Includes a message only if the JVM wrote it. Neither such a message nor an SQL state can quote a visitor. */
    private static String describe(Throwable failure) {
        boolean ofMachine = failure instanceof Error || failure instanceof NullPointerException;
        return (ofMachine ? failure.toString() : failure.getClass().getName())
                + (failure instanceof SQLException sql ? ", state " + sql.getSQLState() : "")
                + Arrays.stream(failure.getStackTrace())
                        .limit(40)
                        .map(frame -> "\n\tat " + frame)
                        .collect(Collectors.joining());
    }
}

package org.datkeep.text;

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

/** Logs the faults that are our own. An exception's message may quote what a visitor sent, so only its kind and place are told. */
public final class Faults {
    private static final Logger LOG = Logger.getLogger(Faults.class);
    private static final int MAX_CAUSES = 10;
    /** When each fault may be logged again, so that repeating a request cannot flood the log. */
    private static final Map<String, Instant> QUIET_UNTIL = new ConcurrentHashMap<>();

    private Faults() {}

    public static void log(Throwable failure) {
        String trace = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MAX_CAUSES)
                .map(Faults::describe)
                .collect(Collectors.joining("\nCaused by: "));
        Instant now = Instant.now();
        QUIET_UNTIL.values().removeIf(now::isAfter);
        if (QUIET_UNTIL.putIfAbsent(trace, now.plus(Duration.ofMinutes(10))) == null) {
            LOG.error("A request failed: " + trace);
        }
    }

    /** The virtual machine words its own errors, and PostgreSQL's state is a code. */
    private static String describe(Throwable failure) {
        String kind = failure instanceof Error || failure instanceof NullPointerException
                ? failure.toString()
                : failure.getClass().getName();
        return kind
                + (failure instanceof SQLException sql ? ", state " + sql.getSQLState() : "")
                + Arrays.stream(failure.getStackTrace())
                        .limit(40)
                        .map(frame -> "\n\tat " + frame)
                        .collect(Collectors.joining());
    }
}

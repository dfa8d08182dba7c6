package org.datkeep.cli;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.config.ConfigValidationException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.datkeep.database.EmbeddedDatabase;
import org.datkeep.database.Login;
import org.datkeep.database.StartupException;
import org.datkeep.setting.Setting;
import org.datkeep.web.limit.Connections;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;

/** Starts the database and then the framework, and stops them the other way round. */
final class Server {
    /** Longer than the embedded database waits for its checkpoint. */
    private static final Duration PATIENCE = Duration.ofSeconds(130);

    private Server() {}

    static int run() {
        Settings settings = new Settings();
        settings.check();
        requireFreePort(settings.get(Setting.HOST), settings.get(Setting.PORT));
        if (settings.get(Setting.STOP_WITH_PARENT)) {
            // Maven passes on no signal.
            var unused = ProcessHandle.current()
                    .parent()
                    .map(parent -> parent.onExit().thenRun(Quarkus::asyncExit));
        }
        Optional<Login> external = settings.externalDatabase();
        if (external.isPresent()) {
            requireReachable(external.get());
            return serve();
        }
        CountDownLatch closed = new CountDownLatch(1);
        // A signal ends the process as soon as its shutdown hooks have returned, so this one waits for the database.
        Duration patience = PATIENCE.plus(settings.get(Setting.SHUTDOWN_TIMEOUT));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> await(closed, patience), "await-database"));
        try (EmbeddedDatabase database = EmbeddedDatabase.start(settings.dataDir())) {
            settings.useDatabase(database.login());
            return serve();
        } finally {
            closed.countDown();
        }
    }

    private static int serve() {
        Connections.enable();
        AtomicInteger exitCode = new AtomicInteger();
        // Given a handler, the framework leaves it all reporting.
        Quarkus.run(null, (code, failure) -> {
            exitCode.set(code);
            if (failure != null) {
                explain(failure).ifPresentOrElse(System.err::println, () -> failure.printStackTrace(System.err));
            }
        });
        return exitCode.get();
    }

    private static void await(CountDownLatch closed, Duration patience) {
        try {
            var unused = closed.await(patience.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void requireFreePort(String host, int port) {
        try (ServerSocket trial = new ServerSocket()) {
            trial.bind(new InetSocketAddress(host, port));
        } catch (IOException e) {
            throw new StartupException("Cannot listen on port " + port + " of " + host + " (" + e.getMessage()
                    + "). Stop what is using it, or set QUARKUS_HTTP_PORT and QUARKUS_HTTP_HOST.");
        }
    }

    private static void requireReachable(Login login) {
        try {
            login.connect().close();
        } catch (SQLException e) {
            throw new StartupException("Cannot use the PostgreSQL at " + login, e);
        }
    }

    /** Why the framework did not start, in one line. Empty for a fault of ours, which its stack trace tells better. */
    static Optional<String> explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String message = oneLine(cause);
            if (cause instanceof FlywayValidateException && message.contains("not resolved locally")) {
                return Optional.of("The database was last used by a newer Datkeep, and has not been changed."
                        + " Run that version, or restore a backup from before the upgrade.");
            }
            if (cause instanceof FlywayException) {
                return Optional.of("The database could not be migrated to this version: " + message);
            }
            if (cause instanceof StartupException
                    || cause instanceof ConfigurationException
                    || cause instanceof ConfigValidationException
                    || cause instanceof SQLException) {
                return Optional.of(message);
            }
        }
        return Optional.empty();
    }

    /** Flyway underlines its headings, and ends with the whole statement. */
    private static String oneLine(Throwable failure) {
        return String.valueOf(failure.getMessage())
                .replaceFirst("(?s)\\RLocation\\s*:.*", "")
                .replaceAll("(?m)^-+$", "")
                .replaceAll("\\s+", " ")
                .strip();
    }
}

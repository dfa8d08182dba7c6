package org.datkeep.cli;

import static java.util.Objects.requireNonNull;

import io.smallrye.config.SmallRyeConfig;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.datkeep.database.EmbeddedDatabase;
import org.datkeep.database.Login;
import org.datkeep.database.StartupException;
import org.datkeep.run.Judge;
import org.datkeep.setting.Setting;
import org.datkeep.site.Games;
import org.eclipse.microprofile.config.Config;

/** The settings that are needed without the framework, from the same places as its own, and the database that they name. */
final class Settings {
    private final SmallRyeConfig config = new SmallRyeConfigBuilder()
            .addDefaultInterceptors()
            .addDefaultSources()
            .withCustomizers(new AsTyped())
            .withProfile("prod")
            .build();

    /** Names every setting that has a bad value, each on a line. */
    void check() {
        check(config);
    }

    static List<Setting<?>> all() {
        List<Setting<?>> all = new ArrayList<>(Setting.declared());
        all.add(Judge.ADVICE_CHECKS);
        Games.TYPES.all().forEach(type -> all.add(type.limit()));
        return all;
    }

    static void check(Config config) {
        List<String> faults = new ArrayList<>();
        for (Setting<?> setting : all()) {
            try {
                setting.findIn(config);
            } catch (StartupException garbled) {
                faults.add(garbled.getMessage());
            }
        }
        if (!faults.isEmpty()) {
            throw new StartupException(String.join("\n", faults));
        }
    }

    <T> T get(Setting<T> setting) {
        return find(setting).orElseThrow();
    }

    <T> Optional<T> find(Setting<T> setting) {
        return setting.findIn(config);
    }

    Path dataDir() {
        return Path.of(get(Setting.DATA_DIR));
    }

    Optional<Login> externalDatabase() {
        return Login.from(config);
    }

    /** Tells the framework of the embedded database. */
    void useDatabase(Login login) {
        System.setProperty(Login.URL, login.url());
        System.setProperty(Login.USER, requireNonNull(login.user()));
        System.setProperty(Login.PASSWORD, requireNonNull(login.password()));
        System.setProperty(
                Setting.EMBEDDED_FOLDER.name(), dataDir().toAbsolutePath().toString());
    }

    /** The database of a site, which may be running or not. */
    <T> T withDatabase(Function<Login, T> work) {
        return use(externalDatabase().or(() -> EmbeddedDatabase.running(dataDir())), work);
    }

    /** An embedded one is made if need be, and refused while a service owns it. */
    <T> T withOwnDatabase(Function<Login, T> work) {
        return use(externalDatabase(), work);
    }

    private <T> T use(Optional<Login> running, Function<Login, T> work) {
        if (running.isPresent()) {
            return work.apply(running.get());
        }
        try (EmbeddedDatabase database = EmbeddedDatabase.start(dataDir())) {
            return work.apply(database.login());
        }
    }
}

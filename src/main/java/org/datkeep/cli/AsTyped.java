package org.datkeep.cli;

import io.quarkus.runtime.annotations.StaticInitSafe;
import io.smallrye.config.ConfigSourceInterceptor;
import io.smallrye.config.ConfigSourceInterceptorContext;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.EnvConfigSource;
import io.smallrye.config.Expressions;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.config.SmallRyeConfigBuilderCustomizer;
import io.smallrye.config.SysPropConfigSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.datkeep.database.StartupException;
import org.datkeep.format.binary.Text;
import org.jspecify.annotations.Nullable;

/**
 * Makes the framework, and {@link Settings} before it, take a setting as it was typed. Left alone, it reads a dollar sign
 * as the start of an expression, and {@code .env} as a Java properties file, in which a backslash escapes.
 */
@StaticInitSafe
public final class AsTyped implements SmallRyeConfigBuilderCustomizer {
    private static final Pattern SETTING = Pattern.compile("(?s)(?:export\\s+)?([^\\s=]+)\\s*=\\s*(.*)");

    @Override
    public void configBuilder(SmallRyeConfigBuilder builder) {
        // The build records defaults from a builder without these sources. Adding them would put its secrets in the
        // program.
        if (!builder.isAddDefaultSources()) {
            return;
        }
        // The default sources include the library's own reader of .env, so the others are added one by one.
        builder.setAddDefaultSources(false)
                .addPropertiesSources()
                .withSources(
                        new SysPropConfigSource(),
                        new EnvConfigSource(System.getenv(), EnvConfigSource.ORDINAL),
                        new EnvConfigSource(read(Path.of(".env")), EnvConfigSource.ORDINAL - 5))
                .withInterceptors(new NoExpressions());
    }

    /** A refusal never quotes a value, which may be a password. */
    static Map<String, String> read(Path file) {
        Map<String, String> settings = new HashMap<>();
        List<String> lines = linesOf(file);
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            Matcher setting = SETTING.matcher(line);
            if (!setting.matches()) {
                throw new StartupException("Line " + (i + 1) + " of " + file + " must look like NAME=value.");
            }
            String name = setting.group(1);
            String value = setting.group(2);
            if (name.matches("(DATKEEP|QUARKUS)_\\w+") && value.matches("(?s)([\"']).*\\1")) {
                throw new StartupException(name + " in " + file
                        + " is in quotes. Remove them, or set it in the environment if they belong to the value.");
            }
            settings.put(name, name.equals("DATKEEP_SITE_RULES") ? value.replace("\\n", "\n") : value);
        }
        return settings;
    }

    private static List<String> linesOf(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Text.decode(Files.readAllBytes(file), Text.WINDOWS_1252)
                            .lines()
                            .toList()
                    : List.of();
        } catch (IOException e) {
            throw new StartupException("This user cannot read the settings in " + file.toAbsolutePath() + ".");
        }
    }

    /** The framework's other settings keep their expressions, on which its defaults rely. */
    private static final class NoExpressions implements ConfigSourceInterceptor {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable ConfigValue getValue(ConfigSourceInterceptorContext context, String name) {
            return name.startsWith("datkeep.") || name.startsWith("quarkus.datasource.")
                    ? Expressions.withoutExpansion(() -> context.proceed(name))
                    : context.proceed(name);
        }
    }
}

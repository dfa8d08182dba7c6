package org.datkeep.setting;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.configuration.DurationConverter;
import io.quarkus.runtime.configuration.MemorySizeConverter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.datkeep.database.StartupException;
import org.datkeep.format.zip.ZipLimits;
import org.datkeep.text.Params;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;

/**
 * Declares each setting once, with its kind and its default, and reads it. The framework alone would accept a limit of zero,
 * and would read a misspelt "true" as false. A blank value counts as unset.
 *
 * @param wanted completes the sentence "The setting must be …"
 * @param parser returns null, or throws, for a value that the setting cannot take
 * @param usual the default, or null if the setting has none
 */
public record Setting<T>(
        String name,
        String wanted,
        Function<String, @Nullable T> parser,
        @Nullable T usual) {
    private static final List<Setting<?>> DECLARED = new ArrayList<>();
    private static final long MIB = 1 << 20;

    public static final Setting<String> HOST = text("quarkus.http.host", "127.0.0.1");
    public static final Setting<Integer> PORT =
            declare("quarkus.http.port", "a number up to 65535", Setting::port, 8080);
    public static final Setting<Duration> SHUTDOWN_TIMEOUT = time("quarkus.shutdown.timeout", 30);
    public static final Setting<Boolean> STOP_WITH_PARENT = flag("datkeep.stop-with-parent", false);
    public static final Setting<String> DATA_DIR = text("datkeep.data-dir", "data");
    /** Datkeep sets this itself at startup, when it runs the embedded database. */
    public static final Setting<String> EMBEDDED_FOLDER = text("datkeep.embedded-folder", null);
    /** Drops trailing line breaks, which a secret from a file often has and no login form can send. Spaces are kept. */
    public static final Setting<String> ADMIN_PASSWORD =
            declare("datkeep.admin-password", "text", typed -> typed.replaceFirst("[\r\n]+$", ""), null);

    public static final Setting<String> METRICS_TOKEN = text("datkeep.metrics-token", null);
    public static final Setting<String> PUBLIC_URL = text("datkeep.public-url", null);
    public static final Setting<String> TRUSTED_PROXIES = text("datkeep.trusted-proxies", null);
    public static final Setting<String> SITE_NAME = text("datkeep.site.name", "Datkeep");
    public static final Setting<String> SITE_RULES = text("datkeep.site.rules", "");
    public static final Setting<String> SITE_CONTACT = text("datkeep.site.contact", "");
    public static final Setting<Boolean> HOLD_RECORDS = flag("datkeep.review.hold-records", null);
    public static final Setting<Long> SAVES_RETENTION_DAYS = count("datkeep.saves.retention-days", null);
    public static final Setting<Boolean> WEBHOOKS_ALLOW_PRIVATE = flag("datkeep.webhooks.allow-private", false);
    public static final Setting<Duration> WEBHOOKS_TIMEOUT = time("datkeep.webhooks.timeout", 15);

    public static final Setting<Long> ZIP_BYTES = size("datkeep.limit.zip", ZipLimits.DEFAULT.bytes());
    public static final Setting<Long> ZIP_ENTRIES =
            count("datkeep.limit.zip-entries", (long) ZipLimits.DEFAULT.entries());
    public static final Setting<Long> MAP_CELLS_PER_SIDE = count("datkeep.limit.map-cells-per-side", 1024L);
    public static final Setting<Long> HEAVY_JOBS = count("datkeep.limit.heavy-jobs", 2L);
    public static final Setting<Long> UPLOAD_MEMORY = size("datkeep.limit.upload-memory", null);
    public static final Setting<Duration> UPLOAD_STALL = time("datkeep.limit.upload-stall", 30);
    public static final Setting<Long> FREE_SPACE = size("datkeep.limit.free-space", null);
    public static final Setting<Long> STORAGE = size("datkeep.limit.storage", null);

    public static final Setting<Boolean> RATE_LIMITS = flag("datkeep.rate-limit.enabled", true);
    public static final Setting<Long> UPLOADS_PER_MINUTE = count("datkeep.rate-limit.uploads-per-minute", 30L);
    public static final Setting<Long> PREVIEWS_PER_MINUTE = count("datkeep.rate-limit.previews-per-minute", 120L);
    public static final Setting<Long> MESSAGES_PER_MINUTE = count("datkeep.rate-limit.messages-per-minute", 5L);
    public static final Setting<Long> ITEMS_PER_DAY = count("datkeep.rate-limit.items-per-day", 300L);
    public static final Setting<Long> BYTES_PER_DAY = size("datkeep.rate-limit.bytes-per-day", 600 * MIB);

    /** Returns the value of a setting that has a default. */
    public T get() {
        return find().orElseThrow();
    }

    public Optional<T> find() {
        return findIn(ConfigProvider.getConfig());
    }

    /** Reads from a configuration of the caller's, since the framework's own exists only while the site is served. */
    public Optional<T> findIn(Config config) {
        String typed = config.getOptionalValue(name, String.class).orElse("");
        try {
            return typed.isBlank() ? Optional.ofNullable(usual) : Optional.of(requireNonNull(parser.apply(typed)));
        } catch (RuntimeException garbled) {
            throw new StartupException(variable() + " must be " + wanted + ", and not \"" + typed.strip() + "\".");
        }
    }

    public String variable() {
        return name.replaceAll("\\W", "_").toUpperCase(Locale.ROOT);
    }

    /** Lists the settings above. If only a game can validate a setting, that game declares it, and it is not listed here. */
    public static List<Setting<?>> declared() {
        return List.copyOf(DECLARED);
    }

    /** Each kind of file has a limit that is named after it, such as {@code DATKEEP_LIMIT_REPLAY}. */
    public static Setting<Long> fileLimit(String slug, long usual) {
        return new Setting<>("datkeep.limit." + slug, ZIP_BYTES.wanted, ZIP_BYTES.parser, usual);
    }

    private static Setting<Long> size(String name, @Nullable Long usual) {
        String wanted = "a size above zero, such as 512K, 16M or 2G";
        return declare(
                name,
                wanted,
                typed -> positive(
                        new MemorySizeConverter().convert(typed.strip()).asLongValue()),
                usual);
    }

    private static Setting<Long> count(String name, @Nullable Long usual) {
        String wanted = "a whole number from 1 to " + Integer.MAX_VALUE;
        return declare(name, wanted, typed -> positive(Integer.parseInt(typed.strip())), usual);
    }

    private static Setting<Duration> time(String name, int usualSeconds) {
        Function<String, @Nullable Duration> parser = typed -> {
            Duration time = DurationConverter.parseDuration(typed.strip());
            return time.toMillis() > 0 ? time : null;
        };
        return declare(name, "a time above zero, such as 30s or 2m", parser, Duration.ofSeconds(usualSeconds));
    }

    private static Setting<Boolean> flag(String name, @Nullable Boolean usual) {
        return declare(name, "true or false", typed -> Params.flag(name, typed), usual);
    }

    private static Setting<String> text(String name, @Nullable String usual) {
        return declare(name, "text", String::strip, usual);
    }

    private static <T> Setting<T> declare(
            String name, String wanted, Function<String, @Nullable T> parser, @Nullable T usual) {
        Setting<T> setting = new Setting<>(name, wanted, parser, usual);
        DECLARED.add(setting);
        return setting;
    }

    private static @Nullable Long positive(long number) {
        return number > 0 ? number : null;
    }

    private static @Nullable Integer port(String typed) {
        int port = Integer.parseInt(typed.strip());
        return port >= 0 && port <= 0xFFFF ? port : null;
    }
}

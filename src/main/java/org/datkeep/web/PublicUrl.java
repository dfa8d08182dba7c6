package org.datkeep.web;

import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Optional;
import org.datkeep.setting.Setting;

/** Knows the address under which visitors reach the site. Templates see it as {@code inject:address}. */
@Startup
@Singleton
@Named("address")
public class PublicUrl {
    private final Optional<String> origin = Setting.PUBLIC_URL.find().map(PublicUrl::originOf);
    private final ClientAddress client;

    PublicUrl(ClientAddress client) {
        this.client = client;
    }

    /** Returns the address as a browser writes it: in lower case, with no default port and no slash at the end. */
    public Optional<String> origin() {
        return origin;
    }

    /** Returns the base of links that are used outside the site. Without the setting, it is the address that the request came to. */
    public String base(Caller caller) {
        return origin.orElseGet(() -> (client.usedHttps(caller) ? "https" : "http")
                + String.valueOf(caller.request().absoluteURI()).replaceFirst("^\\w+(://[^/]+).*", "$1"));
    }

    /** Returns the {@link #base} for the page that is being drawn. */
    public String site() {
        return base(Caller.current().orElseThrow());
    }

    static String originOf(String url) {
        String origin = url.toLowerCase(Locale.ROOT).replaceFirst("/+$", "");
        if (!origin.matches("https?://([\\w.-]+|\\[[\\da-f:]+])(:\\d{1,5})?")) {
            throw new ConfigurationException(
                    "DATKEEP_PUBLIC_URL must look like https://runs.example.org, with no path, and not \"" + url
                            + "\".");
        }
        return origin.replaceFirst(origin.startsWith("https:") ? ":443$" : ":80$", "");
    }
}

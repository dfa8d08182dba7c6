package org.datkeep.web;

import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Locale;
import java.util.Optional;
import org.datkeep.setting.Setting;

/** The address under which visitors reach the site, if the operator has given it. */
@Startup
@ApplicationScoped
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

    /** The base of a link that leaves the site. Without the setting, it is the address that the request came to. */
    public String base(Caller caller) {
        return origin.orElseGet(() -> (client.usedHttps(caller) ? "https" : "http")
                + String.valueOf(caller.absoluteUri()).replaceFirst("^\\w+(://[^/]+).*", "$1"));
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

package org.datkeep.web;

import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.List;
import org.datkeep.setting.Setting;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/** Holds the site's name, rules and contact, as the operator set them. Templates see it as {@code inject:site}. */
@Singleton
@Named("site")
public class Site {
    private final String name;
    private final String rules;
    private final String contact;

    Site(Config config) {
        this.name = oneLine(Setting.SITE_NAME.findIn(config).orElseThrow());
        this.rules = Setting.SITE_RULES.findIn(config).orElseThrow();
        this.contact = oneLine(Setting.SITE_CONTACT.findIn(config).orElseThrow());
    }

    private static String oneLine(String text) {
        return text.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
    }

    public String name() {
        return name;
    }

    /** Returns the paragraphs of the rules. A blank line starts a new one. */
    public List<String> rules() {
        return rules.isEmpty()
                ? List.of()
                : List.of(rules.replaceAll("\\R", "\n").split("\n\\s*\n", -1));
    }

    /** Returns an empty text if the operator gave no contact. */
    public String contact() {
        return contact;
    }

    /** Returns null unless the contact is a web address or an email address. */
    public @Nullable String contactUrl() {
        if (contact.matches("(?i)https?://\\S+")) {
            return contact;
        }
        return contact.matches("[\\w.+-]+@[\\w-]+(\\.[\\w-]+)+") ? "mailto:" + contact : null;
    }
}

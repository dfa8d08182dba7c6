package org.datkeep.feed.webhook;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.datkeep.event.EventType;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.web.form.Form;
import org.jspecify.annotations.Nullable;

/** What an admin can change about a webhook, besides its URL. */
record WebhookChoices(String name, boolean staff, List<EventType> types) {
    private static final int MAX_NAME = 60;

    static WebhookChoices parse(@Nullable String typedName, boolean staff, List<String> slugs) {
        String name = Params.given(typedName);
        if (name == null || name.length() > MAX_NAME) {
            throw Refusal.invalid("A webhook needs a name of at most " + MAX_NAME + " characters.")
                    .about("name");
        }
        List<EventType> types = Arrays.stream(EventType.values())
                .filter(type -> slugs.contains(type.slug()))
                .toList();
        if (types.isEmpty() || types.size() != Set.copyOf(slugs).size()) {
            throw Refusal.invalid("Choose one or more of the listed events.").about("type");
        }
        if (!staff && types.stream().anyMatch(EventType::forStaffOnly)) {
            throw Refusal.invalid("Only a staff webhook may hear that a run needs review.")
                    .about("staffOnly");
        }
        return new WebhookChoices(name, staff, types);
    }

    /** Applies to a webhook only what was changed on the form's page. Each event's box counts by itself. */
    static WebhookChoices changed(Webhook stored, Form form) {
        List<String> now = List.of(stored.typeSlugs().split(" ", -1));
        String was = form.field("was.type");
        List<String> shown = was == null ? now : List.of(was.split(" ", -1));
        List<String> ticked = form.values("type");
        return parse(
                requireNonNullElse(form.changed("name"), stored.name()),
                requireNonNullElse(form.changedFlag("staffOnly"), stored.staff()),
                Stream.concat(
                                now.stream().filter(slug -> ticked.contains(slug) || !shown.contains(slug)),
                                ticked.stream().filter(slug -> !shown.contains(slug)))
                        .toList());
    }

    String[] slugs() {
        return types.stream().map(EventType::slug).toArray(String[]::new);
    }
}

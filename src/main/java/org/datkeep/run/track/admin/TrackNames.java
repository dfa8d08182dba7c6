package org.datkeep.run.track.admin;

import jakarta.enterprise.context.ApplicationScoped;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import org.datkeep.format.replay.Forest;
import org.datkeep.run.track.Tracks;
import org.datkeep.web.Params;
import org.datkeep.web.Refusal;
import org.jspecify.annotations.Nullable;

/** People choose a track by its name or its slug, so no two tracks may share either. */
@ApplicationScoped
class TrackNames {
    private static final int MAX_LENGTH = 40;
    /** These mean something else in a report or an address. */
    private static final Set<String> RESERVED = Set.of(Forest.EITHER, "unknown", "drafts");

    private final Tracks tracks;

    TrackNames(Tracks tracks) {
        this.tracks = tracks;
    }

    /** Returns the tidied name, if no track but {@code ownSlug} answers to it. */
    String free(@Nullable String typed, String ownSlug) {
        String given = Params.given(typed);
        String name = given == null
                ? ""
                : Normalizer.normalize(given, Normalizer.Form.NFC)
                        .replaceAll("\\p{Z}+", " ")
                        .strip();
        if (name.isEmpty() || name.length() > MAX_LENGTH) {
            throw Refusal.invalid("A track needs a name of 1 to " + MAX_LENGTH + " characters.");
        }
        if (taken(name, ownSlug)) {
            throw new Refusal(
                    409, "name-taken", "There is already a track called \"" + name + "\". Choose another name.");
        }
        return name;
    }

    String newSlug(String name) {
        String letters = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}'’]", "")
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        String base = letters.isEmpty() ? "track" : letters;
        String slug = base;
        for (int number = 2; RESERVED.contains(slug) || taken(slug, ""); number++) {
            slug = base + "-" + number;
        }
        return slug;
    }

    private boolean taken(String text, String ownSlug) {
        return tracks.all().stream()
                .filter(track -> !track.slug().equals(ownSlug))
                .anyMatch(track ->
                        track.slug().equalsIgnoreCase(text) || track.name().equalsIgnoreCase(text));
    }
}

package org.datkeep.audit;

import org.datkeep.text.Params;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * Which entries to list. Null matches all.
 *
 * @param subject a whole one, such as {@code run 12}, or only its kind
 * @param q looked for in the subject, before, after and why
 */
public record AuditFilter(
        @RestQuery @Nullable String who,
        @RestQuery @Nullable String action,
        @RestQuery @Nullable String subject,
        @RestQuery @Nullable String q) {
    public AuditFilter {
        who = Params.given(who);
        action = Params.given(action);
        subject = Params.given(subject);
        q = Params.given(q);
    }

    public boolean narrows() {
        return who != null || action != null || subject != null || q != null;
    }
}

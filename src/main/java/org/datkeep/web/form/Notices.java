package org.datkeep.web.form;

import io.quarkus.runtime.BlockingOperationControl;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.datkeep.text.Secrets;
import org.datkeep.web.Caller;
import org.jspecify.annotations.Nullable;

/**
 * Carries a sentence from a form's action to the page that the action leads to. The address holds only a random key, so
 * nobody can make a link on which the site says something else.
 */
@Singleton
@Named("notices")
public class Notices {
    private static final String PARAMETER = "done";
    private static final Duration SHOWN_FOR = Duration.ofMinutes(10);

    private final Receipts receipts;

    Notices(Receipts receipts) {
        this.receipts = receipts;
    }

    String addTo(String path, String notice) {
        String[] halves = path.split("#", 2);
        String plain = halves[0].replaceFirst("[?&]" + PARAMETER + "=[\\w-]*$", "");
        String key = Secrets.generate();
        receipts.keep("notice " + key, pathOf(plain), null, notice, SHOWN_FOR);
        return plain + (plain.contains("?") ? "&" : "?") + PARAMETER + "=" + key
                + (halves.length > 1 ? "#" + halves[1] : "");
    }

    /** Returns the notice for the page that is being drawn. A page that is drawn on the event loop has none. */
    public @Nullable String current() {
        return Caller.current()
                .filter(caller -> caller.query().matches(".*[?&]" + PARAMETER + "=[\\w-]+"))
                .filter(caller -> BlockingOperationControl.isBlockingAllowed())
                .flatMap(caller ->
                        receipts.find("notice " + caller.query().replaceFirst(".*=", ""), pathOf(caller.uri())))
                .orElse(null);
    }

    private static String pathOf(String address) {
        return address.split("\\?", 2)[0];
    }
}

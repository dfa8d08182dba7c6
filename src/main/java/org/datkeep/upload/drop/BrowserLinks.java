package org.datkeep.upload.drop;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.datkeep.text.Secrets;
import org.datkeep.web.Caller;
import org.datkeep.web.ClientAddress;
import org.datkeep.web.Json;
import org.datkeep.web.form.Receipts;

/**
 * Keeps the secret links of what a browser has published, as receipts under a key that only the browser has, in a cookie.
 * It gets that before it publishes, so no lost answer can lose a link.
 */
@ApplicationScoped
public class BrowserLinks {
    private static final String COOKIE = "datkeep-published";
    private static final Duration LIFE = Duration.ofDays(30);
    private static final int MAX_LISTED = 2000;

    private final Receipts receipts;
    private final Json json;
    private final ClientAddress address;

    BrowserLinks(Receipts receipts, Json json, ClientAddress address) {
        this.receipts = receipts;
        this.json = json;
        this.address = address;
    }

    /** Returns the browser's key, which is new if it had none. Call this before the answer has begun. */
    public String handOut(Caller caller) {
        String key = keyOf(caller).orElseGet(Secrets::generate);
        if ("cross-site".equals(caller.header("Sec-Fetch-Site"))) {
            return key; // the browser has held back its cookie, which a new one would replace
        }
        caller.setCookie(COOKIE + "=" + key + "; Path=/; Max-Age=" + LIFE.toSeconds() + "; HttpOnly; SameSite=Lax"
                + (address.usedHttps(caller) ? "; Secure" : ""));
        return key;
    }

    private static Optional<String> keyOf(Caller caller) {
        return Optional.ofNullable(caller.cookie(COOKIE)).filter(key -> key.matches("[\\w-]{32}"));
    }

    @Transactional(Transactional.TxType.MANDATORY)
    public void keep(String key, SecretLink link) {
        receipts.keep("browser " + key, link.file(), json.write(link), LIFE);
    }

    /** Follows a new name or title, if this browser has the link. */
    @Transactional
    public void relabel(Caller caller, String url, String label) {
        keyOf(caller)
                .ifPresent(key -> under(key).stream()
                        .filter(link -> link.url().equals(url) && !link.label().equals(label))
                        .forEach(
                                link -> keep(key, new SecretLink(link.kind(), label, link.offer(), url, link.file()))));
    }

    /** The newest first. */
    public List<SecretLink> under(String key) {
        return receipts.all("browser " + key, MAX_LISTED).stream()
                .map(text -> json.read(text, SecretLink.class))
                .toList();
    }

    /** For a public page, which then is this browser's alone. */
    public List<SecretLink> of(Caller caller, String kind) {
        keyOf(caller).ifPresent(key -> caller.tell("Cache-Control", "no-store"));
        return keyOf(caller).stream()
                .flatMap(key -> under(key).stream())
                .filter(link -> link.kind().equals(kind))
                .toList();
    }
}

package org.datkeep.web.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.TransactionSynchronizationRegistry;
import jakarta.transaction.Transactional;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.datkeep.database.Sql;
import org.datkeep.text.Refusal;
import org.datkeep.text.Secrets;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.Json;
import org.jspecify.annotations.Nullable;

/**
 * Stores answers, so that a repeated request with the same key gets the same answer. A receipt is written in the
 * transaction of its change, and encrypted with that key, so the database alone does not reveal its secrets.
 */
@ApplicationScoped
public class Receipts {
    public static final String HEADER = "Idempotency-Key";
    /** This header is the only parameter of a request that is neither in its address nor in its body. */
    public static final String PLAYER_SECRET = "Player-Secret";

    private static final Duration DAY = Duration.ofDays(1);
    private static final int MIN_KEY = 16;
    private static final int NONCE_BYTES = 12;

    @RegisterForReflection
    record Kept(int status, Map<String, String> headers, JsonNode body) {}

    private final Sql sql;
    private final Json json;
    private final TransactionSynchronizationRegistry transaction;

    Receipts(Sql sql, Json json, TransactionSynchronizationRegistry transaction) {
        this.transaction = transaction;
        this.sql = sql;
        this.json = json;
    }

    /**
     * Begins a request to the API, which may carry a key. The request is refused if its key was used for something else.
     * A key that came with an API key opens its receipts only together with that API key.
     *
     * @param content a fingerprint of the body. A repeat must have that, the same path and the same parameters
     */
    public Request of(Caller caller, Supplier<String> content) {
        String typed = caller.header(HEADER);
        if (typed == null) {
            return new Request(null, "");
        }
        if (typed.length() < MIN_KEY) {
            throw Refusal.invalid(HEADER + " must have at least " + MIN_KEY + " characters. Use a random UUID.");
        }
        String key = "api " + typed + (caller.bearer() == null ? "" : "\n" + caller.bearer());
        String whole = caller.request().path()
                + Stream.of(caller.query().split("[?&]", -1)).sorted().toList()
                + content.get()
                + requireNonNullElse(caller.header(PLAYER_SECRET), "");
        requireSame(key, whole);
        return new Request(key, whole);
    }

    /** Handles a request that has a JSON body and stores one thing. */
    public Answer once(Caller caller, Object body, Supplier<Answer> action) {
        return of(caller, () -> json.write(body)).once("", action);
    }

    /**
     * Notes that this transaction stores a file. Deleting that file deletes the transaction's receipt, so that a repeat
     * never gets an answer about something that is gone.
     */
    public void tieTo(String storedFile) {
        transaction.putResource(Receipts.class, storedFile);
    }

    private @Nullable String tiedFile() {
        return (String) transaction.getResource(Receipts.class);
    }

    /** One request, which may store several things. */
    public final class Request {
        private final @Nullable String key;
        private final String content;

        private Request(@Nullable String key, String content) {
            this.key = key;
            this.content = content;
        }

        /** An answer with status 200 has stored nothing, so it gets no receipt. */
        public Answer once(String part, Supplier<Answer> action) {
            String known = key;
            return known == null
                    ? action.get()
                    : QuarkusTransaction.joiningExisting().call(() -> {
                        sql.lock(hash(known, "lock"));
                        requireSame(known, content);
                        return find(known, part)
                                .map(text -> json.read(text, Kept.class))
                                .map(kept -> new Answer(kept.status(), kept.headers(), kept.body()))
                                .orElseGet(() -> {
                                    Answer answer = action.get();
                                    if (answer.status() != 200) {
                                        Kept kept = new Kept(
                                                answer.status(),
                                                answer.headers(),
                                                json.read(json.write(answer.body()), JsonNode.class));
                                        write(known, part, content, json.write(kept), tiedFile(), DAY);
                                    }
                                    return answer;
                                });
                    });
        }
    }

    private void requireSame(String key, String content) {
        if (sql.number(
                        "select count(*) from receipt where key_hash = ? and request_hash <> ? and expires_at > now()",
                        hash(key, "key"),
                        hash(key, content))
                > 0) {
            throw Refusal.invalid(
                    "This " + HEADER
                            + " was used for another request, with another file or other parameters. Use a new key for each request.");
        }
    }

    /** Does the work in one transaction, unless it has been done under this key. A repeat waits for the first to end. */
    @Transactional
    String once(String key, Supplier<String> work) {
        sql.lock(hash(key, "lock"));
        return find(key, "").orElseGet(() -> {
            String result = work.get();
            write(key, "", "", result, tiedFile(), DAY);
            return result;
        });
    }

    /** @param file the key of a stored file whose deletion also deletes this receipt, or null */
    public void keep(String key, String part, @Nullable String file, String text, Duration life) {
        write(key, part, "", text, file, life);
    }

    private void write(String key, String part, String content, String text, @Nullable String file, Duration life) {
        byte[] nonce = new byte[NONCE_BYTES];
        new SecureRandom().nextBytes(nonce);
        byte[] sealed = crypt(Cipher.ENCRYPT_MODE, key, nonce, text.getBytes(UTF_8));
        sql.update(
                """
                insert into receipt (key_hash, part_hash, request_hash, sealed, file, expires_at) values (?, ?, ?, ?::bytea || ?, ?, ?)
                on conflict (key_hash, part_hash) do update
                set request_hash = excluded.request_hash, sealed = excluded.sealed, file = excluded.file,
                    expires_at = excluded.expires_at""",
                hash(key, "key"),
                hash(key, "part " + part),
                hash(key, content),
                nonce,
                sealed,
                file,
                Instant.now().plus(life));
    }

    Optional<String> find(String key, String part) {
        return sql.first(
                "select sealed from receipt where key_hash = ? and part_hash = ? and expires_at > now()",
                row -> unseal(key, row.getBytes(1)),
                hash(key, "key"),
                hash(key, "part " + part));
    }

    /** The newest first. */
    public List<String> all(String key, int most) {
        return sql.list(
                "select sealed from receipt where key_hash = ? and expires_at > now() order by expires_at desc limit ?",
                row -> unseal(key, row.getBytes(1)),
                hash(key, "key"),
                most);
    }

    @Scheduled(every = "10m", delayed = "1m")
    void forgetExpired() {
        sql.update("delete from receipt where expires_at <= now()");
    }

    private static String hash(String key, String purpose) {
        return Secrets.hash(Secrets.hash(key) + purpose);
    }

    private static String unseal(String key, byte[] sealed) {
        byte[] text = Arrays.copyOfRange(sealed, NONCE_BYTES, sealed.length);
        return new String(crypt(Cipher.DECRYPT_MODE, key, Arrays.copyOf(sealed, NONCE_BYTES), text), UTF_8);
    }

    private static byte[] crypt(int mode, String key, byte[] nonce, byte[] bytes) {
        try {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(
                    mode,
                    new SecretKeySpec(HexFormat.of().parseHex(Secrets.hash("seal " + key)), "AES"),
                    new GCMParameterSpec(128, nonce));
            return cipher.doFinal(bytes);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}

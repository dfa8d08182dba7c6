package org.datkeep.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import org.datkeep.format.binary.Sha256;
import org.jspecify.annotations.Nullable;

/** Makes and checks the secret part of a link. A run or map stores only the hash, so a database copy reveals no link. */
public final class Secrets {
    private Secrets() {}

    public static String generate() {
        byte[] random = new byte[24];
        new SecureRandom().nextBytes(random);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(random);
    }

    public static String hash(String secret) {
        return Sha256.of(secret);
    }

    public static boolean matches(@Nullable String secret, @Nullable String hash) {
        return secret != null
                && hash != null
                && MessageDigest.isEqual(hash(secret).getBytes(UTF_8), hash.getBytes(UTF_8));
    }

    /** Returns the path of the page on which the holder of the secret manages a run or a map. */
    public static String link(String kind, long id, String secret) {
        return "/" + kind + "/" + id + "/manage/" + secret;
    }
}

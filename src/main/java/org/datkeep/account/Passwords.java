package org.datkeep.account;

import io.quarkus.elytron.security.common.BcryptUtil;
import java.text.Normalizer;
import org.datkeep.text.Secrets;
import org.jspecify.annotations.Nullable;

final class Passwords {
    static final int MIN_LENGTH = 10;
    private static final int COST = 11;

    private Passwords() {}

    static String hash(String password) {
        return BcryptUtil.bcryptHash(digest(password), COST);
    }

    /** Takes as long without a hash, so that the time does not tell which accounts exist. */
    static boolean matches(String password, @Nullable String hash) {
        if (hash == null) {
            hash(password);
            return false;
        }
        return BcryptUtil.matches(digest(password), hash);
    }

    /** bcrypt ignores all past 72 bytes, and keyboards differ in how they send an accent. */
    private static String digest(String password) {
        return Secrets.hash(Normalizer.normalize(password, Normalizer.Form.NFKC));
    }
}

package org.datkeep.account;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.datkeep.database.Sql;
import org.datkeep.text.Refusal;
import org.datkeep.text.Secrets;
import org.datkeep.web.Caller;
import org.datkeep.web.Client;
import org.datkeep.web.ClientAddress;
import org.datkeep.web.SiteKey;
import org.jspecify.annotations.Nullable;

/**
 * The one place where a typed password is tried. It limits wrong ones, on all instances together, and holds no connection
 * while hashing. A browser that has logged in to the account before is counted on its own, so no stranger at its address can lock it out.
 */
@ApplicationScoped
class PasswordCheck {
    record Match(Account account, String passwordHash) {}

    private static final Duration WINDOW = Duration.ofMinutes(10);
    private static final int PER_SOURCE_AND_NAME = 5;
    private static final int PER_SOURCE = 20;
    private static final int PER_NAME = 30;

    private final Sql sql;
    private final ClientAddress client;
    private final SiteKey siteKey;

    PasswordCheck(Sql sql, ClientAddress client, SiteKey siteKey) {
        this.siteKey = siteKey;
        this.sql = sql;
        this.client = client;
    }

    Optional<Match> attempt(Caller caller, String name, @Nullable String password) {
        String nameHash = hashOf(name);
        String[] sources = QuarkusTransaction.requiringNew().call(() -> admit(caller, name, nameHash));
        Optional<Match> found = sql.first(
                "select * from account where name = ?",
                row -> new Match(Account.read(row), row.getString("password_hash")),
                name);
        if (!Passwords.matches(
                Objects.requireNonNullElse(password, ""),
                found.map(Match::passwordHash).orElse(null))) {
            return Optional.empty();
        }
        sql.update("delete from login_failure where source = any (?) and name_hash = ?", sources, nameHash);
        return found;
    }

    static Refusal wrong() {
        return Refusal.unidentified("wrong-password", "The name or the password is wrong.");
    }

    /** People type passwords into the name's field too, so the hash is keyed, and too short to tell which of them it was. */
    String hashOf(String name) {
        return siteKey.hash(name).substring(0, 4);
    }

    /**
     * Counts a failure in advance, so that guesses sent at once are limited too, and returns whom it was counted against.
     * While a name is being guessed at from many sides, each source has one try, which is all that its owner needs.
     */
    private String[] admit(Caller caller, String name, String nameHash) {
        sql.lock("login failures");
        forgetOldFailures();
        List<Client.Share> shares = knownBrowser(caller, name)
                .map(browser -> List.of(new Client.Share(browser, 1)))
                .orElseGet(() -> client.of(caller).shares());
        boolean besieged = client.of(caller).shares().equals(shares)
                && fullSince(PER_NAME, "name_hash = ?", nameHash).isPresent();
        List<String> sources = new ArrayList<>();
        for (Client.Share share : shares) {
            String source = siteKey.hash(share.id());
            Stream.of(
                            fullSince(
                                    share.weight() * (besieged ? 1 : PER_SOURCE_AND_NAME),
                                    "source = ? and name_hash = ?",
                                    source,
                                    nameHash),
                            fullSince(share.weight() * PER_SOURCE, "source = ?", source))
                    .flatMap(Optional::stream)
                    .max(Comparator.naturalOrder())
                    .ifPresent(PasswordCheck::refuse);
            sql.update("insert into login_failure values (?, ?, ?)", source, nameHash, Instant.now());
            sources.add(source);
        }
        return sources.toArray(String[]::new);
    }

    @Scheduled(every = "10m", delayed = "10m")
    void forgetOldFailures() {
        sql.update("delete from login_failure where at <= ?", Instant.now().minus(WINDOW));
    }

    /** Returns the browser's new secret. The old one is not kept, since someone else may have put it there. */
    @Transactional
    String remember(Caller caller, Account account) {
        String secret = Secrets.generate();
        sql.update(
                "delete from known_browser where expires_at < now() or (secret_hash = ? and account_id = ?)",
                browserHash(caller),
                account.id());
        sql.update(
                "update known_browser set secret_hash = ? where secret_hash = ?",
                Secrets.hash(secret),
                browserHash(caller));
        sql.update(
                "insert into known_browser select ?, id, ? from account where id = ? for key share",
                Secrets.hash(secret),
                StaffCookie.KNOWN_BROWSER.expiry(),
                account.id());
        return secret;
    }

    private Optional<String> knownBrowser(Caller caller, String name) {
        return sql.first(
                "select secret_hash from known_browser join account on id = account_id where secret_hash = ? and name = ? and expires_at > now()",
                row -> row.getString(1),
                browserHash(caller),
                name);
    }

    private static String browserHash(Caller caller) {
        return Secrets.hash(Objects.requireNonNullElse(StaffCookie.KNOWN_BROWSER.read(caller), ""));
    }

    /** The failure that must leave the window before there is room for another. */
    private Optional<Instant> fullSince(int limit, String condition, Object... values) {
        return sql.first(
                "select at from login_failure where " + condition + " order by at desc limit 1 offset " + (limit - 1),
                row -> Sql.instant(row, "at"),
                values);
    }

    private static void refuse(Instant fullSince) {
        Duration wait = Duration.between(Instant.now(), fullSince.plus(WINDOW)).plusSeconds(1);
        throw Refusal.tooFast(
                wait,
                "Too many wrong passwords. Try again in "
                        + (wait.minusSeconds(2).toMinutes() + 1) + " min.");
    }
}

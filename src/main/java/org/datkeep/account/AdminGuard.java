package org.datkeep.account;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.Optional;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.Json;
import org.datkeep.web.RequestPath;
import org.datkeep.web.limit.RequestLife;
import org.jspecify.annotations.Nullable;

/** Stands before every address under /admin, so that a page without {@code @RolesAllowed} is still closed. */
@ApplicationScoped
class AdminGuard {
    static final String LOGIN = "/admin/login";
    private static final String ACCOUNT = Account.class.getName();

    /** Before the framework's authentication, which asks {@link LoginMechanism} for what was found here. */
    private static final int ORDER = -1000;

    private final Logins logins;
    private final Origins origins;
    private final Json json;

    AdminGuard(Logins logins, Origins origins, Json json) {
        this.logins = logins;
        this.origins = origins;
        this.json = json;
    }

    static Optional<Account> accountOf(RoutingContext exchange) {
        return Optional.ofNullable(exchange.get(ACCOUNT));
    }

    void register(@Observes Router router) {
        router.route().order(ORDER).handler(this::guard);
    }

    private void guard(RoutingContext exchange) {
        String path = RequestPath.of(exchange);
        if (!RequestPath.isUnder("/admin", exchange)) {
            exchange.next();
            return;
        }

        if (!RequestPath.onlyReads(exchange) && !origins.isOurs(new Caller(exchange.request()))) {
            json.refuse(
                    exchange,
                    Refusal.forbidden(
                            "foreign-origin",
                            "This form was not sent from this site, so nothing was done."
                                    + " If it was, the operator must set DATKEEP_PUBLIC_URL to the site's address."));
            return;
        }
        String secret = StaffCookie.LOGIN.read(new Caller(exchange.request()));
        if (secret == null) {
            decide(exchange, path, null);
            return;
        }
        boolean mayRepeat = path.equals("/admin/password") && !RequestPath.onlyReads(exchange);
        RequestLife.of(new Caller(exchange.request()))
                .onWorker(
                        () -> logins.find(secret).or(() -> mayRepeat ? logins.findRepeating(secret) : Optional.empty()))
                .onSuccess(account -> decide(exchange, path, account.orElse(null)))
                .onFailure(failure -> json.refuse(exchange, Refusal.of(failure)));
    }

    private void decide(RoutingContext exchange, String path, @Nullable Account account) {
        if (account == null) {
            if (path.equals(LOGIN)) {
                exchange.next();
            } else if (path.equals("/admin/logout")) {
                exchange.response()
                        .setStatusCode(303)
                        .putHeader("Location", LOGIN)
                        .end(); // a second click
            } else {
                askToLogIn(exchange);
            }
        } else if (Section.of(path).map(section -> section.admits(account)).orElse(true)) {
            RequestLife.of(new Caller(exchange.request())).recognise("staff " + account.name());
            exchange.put(ACCOUNT, account).next();
        } else {
            json.refuse(exchange, adminsOnly());
        }
    }

    static Refusal adminsOnly() {
        return Refusal.forbidden("forbidden", "Only an admin may do this.");
    }

    /** A form is not redirected, so that going back finds it as it was filled in. */
    private void askToLogIn(RoutingContext exchange) {
        if (RequestPath.onlyReads(exchange)) {
            exchange.response()
                    .setStatusCode(303)
                    .putHeader(
                            "Location",
                            LOGIN + "?next=" + Params.encode(exchange.request().uri()))
                    .end();
        } else {
            json.refuse(
                    exchange,
                    Refusal.unidentified(
                            "login-needed",
                            "You are not logged in, so nothing was done. Log in at /admin in another tab, then send this again."));
        }
    }
}

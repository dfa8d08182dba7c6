package org.datkeep.account;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.Json;
import org.datkeep.web.RequestPath;
import org.datkeep.web.limit.RateLimiter;
import org.datkeep.web.limit.RequestLife;
import org.jspecify.annotations.Nullable;

/** Stands before the whole API. It checks any key that is sent, and closes every address under moderation to the rest. */
@ApplicationScoped
class KeyGuard {
    private static final int ORDER = -1000;
    private static final String CHALLENGE = "Bearer realm=\"Datkeep\"";

    private final ApiKeys keys;
    private final RateLimiter rateLimiter;
    private final Json json;

    KeyGuard(ApiKeys keys, RateLimiter rateLimiter, Json json) {
        this.keys = keys;
        this.rateLimiter = rateLimiter;
        this.json = json;
    }

    void register(@Observes Router router) {
        router.route().order(ORDER).handler(this::guard);
    }

    private void guard(RoutingContext exchange) {
        boolean moderation = RequestPath.isUnder(RequestPath.MODERATION, exchange);

        String secret = RequestPath.isUnder(RequestPath.API, exchange) ? new Caller(exchange.request()).bearer() : null;
        if (secret != null) {
            RequestLife.of(new Caller(exchange.request()))
                    .onWorker(() -> keys.use(secret))
                    .onSuccess(key -> decide(exchange, key.orElse(null), moderation))
                    .onFailure(failure -> json.refuse(exchange, Refusal.of(failure)));
        } else if (moderation) {
            challenge(
                    exchange,
                    "",
                    Refusal.unidentified(
                            "key-needed",
                            "Moderation needs a key with the scope moderate, sent as Authorization: Bearer. An admin makes one at /admin/keys."));
        } else {
            exchange.next();
        }
    }

    private void decide(RoutingContext exchange, @Nullable ApiKey key, boolean moderation) {
        Scope needed = moderation ? Scope.MODERATE : RequestPath.onlyReads(exchange) ? null : Scope.SUBMIT;
        if (key == null) {
            challenge(
                    exchange,
                    ", error=\"invalid_token\"",
                    Refusal.unidentified(
                            "invalid-key",
                            "This key is unknown or was revoked. Ask an admin for a new one. Reading and submitting need none."));
        } else if (needed != null && !key.scopes().contains(needed)) {
            challenge(
                    exchange,
                    ", error=\"insufficient_scope\", scope=\"" + needed + "\"",
                    Refusal.forbidden("missing-scope", "This needs the scope " + needed + ", which this key lacks."));
        } else {
            admit(exchange, key, moderation);
        }
    }

    private void admit(RoutingContext exchange, ApiKey key, boolean moderation) {
        Caller caller = new Caller(exchange.request());
        caller.remember(ApiKey.class, key);
        RequestLife.of(caller).recognise(key.subject());
        RateLimiter.chargeToKey(caller, key.perMinute());
        try {
            if (moderation) {
                rateLimiter.countModeration(caller);
            }
        } catch (Refusal tooFast) {
            json.refuse(exchange, tooFast);
            return;
        }
        exchange.next();
    }

    private void challenge(RoutingContext exchange, String parameters, Refusal refusal) {
        exchange.response().putHeader("WWW-Authenticate", CHALLENGE + parameters);
        json.refuse(exchange, refusal);
    }
}

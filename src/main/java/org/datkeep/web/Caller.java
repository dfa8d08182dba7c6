package org.datkeep.web;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Context;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The sender of a request. A resource takes this as a {@code @BeanParam}, and passes it to limits and other helpers. */
public record Caller(@Context HttpServerRequest request) {
    /** Finds the sender of the request that this thread works on. Background work has none. */
    public static Optional<Caller> current() {
        return Optional.ofNullable(Vertx.currentContext()).map(context -> context.getLocal(Caller.class));
    }

    public @Nullable String header(String name) {
        return request.getHeader(name);
    }

    public @Nullable String cookie(String name) {
        return Optional.ofNullable(request.getCookie(name))
                .map(cookie -> cookie.getValue())
                .orElse(null);
    }

    /** Returns the Bearer token. Other schemes are ignored, because a proxy may ask for a password of its own. */
    public @Nullable String bearer() {
        return request.headers().getAll("Authorization").stream()
                .map(header -> header.strip().split("\\s+", 2))
                .filter(words -> words[0].equalsIgnoreCase("Bearer"))
                .map(words -> words.length == 2 ? words[1] : "")
                .findFirst()
                .orElse(null);
    }

    /** Returns what a guard has found out about the caller, such as their key. */
    public <T> Optional<T> known(Class<T> type) {
        return Optional.ofNullable(RequestPath.exchangeOf(request).get(type.getName()));
    }

    public <T> T remember(Class<T> type, T value) {
        RequestPath.exchangeOf(request).put(type.getName(), value);
        return value;
    }

    /** Sets a header on the response, whether the request then succeeds or fails. */
    public void tell(String header, Object value) {
        request.response().putHeader(header, String.valueOf(value));
    }

    public void setCookie(String encoded) {
        request.response().headers().add("Set-Cookie", encoded);
    }

    public String uri() {
        return request.uri();
    }

    /** Returns the query with its question mark, so that a form can keep it, or else an empty text. */
    public String query() {
        return request.query() == null ? "" : "?" + request.query();
    }

    /**
     * A browser that opens an address gets pages, and scripts get JSON. Download links lead into the API, so a refusal there
     * is a page too. Browsers send {@code Upgrade-Insecure-Requests} only when they open an address, with HTTPS or without.
     */
    public boolean wantsPage() {
        return String.valueOf(header("Accept")).contains("text/html")
                && (!String.valueOf(request.path()).startsWith("/api/") || header("Upgrade-Insecure-Requests") != null);
    }

    /** Returns false for a request that asks only for the headers, or whether the content has changed. */
    public boolean wantsBody() {
        return request.method().name().equals("GET") && header("If-None-Match") == null;
    }
}

package org.datkeep.web;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.WebServerRequest;
import java.util.Set;

/** Reads a request's path and method for the guards, which run before any resource is matched. */
public final class RequestPath {
    public static final String API = "/api/v1";
    public static final String MODERATION = API + "/moderation";

    private RequestPath() {}

    /** Returns the path as resources are matched: without matrix parameters and spare slashes. */
    public static String of(RoutingContext exchange) {
        String path = exchange.normalizedPath();
        // Several guards call this for every request, and nearly every path needs no cleaning.
        if (!path.contains(";") && !path.contains("//") && !path.endsWith("/")) {
            return path;
        }
        return path.replaceAll(";[^/]*", "").replaceAll("/+", "/").replaceFirst("/$", "");
    }

    public static boolean isUnder(String root, RoutingContext exchange) {
        return (of(exchange) + "/").startsWith(root + "/");
    }

    static RoutingContext exchangeOf(HttpServerRequest request) {
        return ((WebServerRequest) request).routingContext();
    }

    public static boolean onlyReads(RoutingContext exchange) {
        return Set.of("GET", "HEAD").contains(exchange.request().method().name());
    }
}

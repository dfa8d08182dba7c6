package org.datkeep.web;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;
import java.util.List;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Sizes;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.SimpleResourceInfo;

/**
 * The framework has one body limit for all routes, and answers it with an empty 413. We keep that limit small, for
 * forms and JSON, which it buffers. A method that takes a {@link RawBody} reads and counts its own body.
 */
public class BodySize {
    /** How long the rest of a refused body is read and thrown away, for clients that listen only after sending. */
    private static final Duration LINGER = Duration.ofSeconds(30);

    /** Equal to quarkus.http.limits.max-body-size. */
    private static final int BUFFERED_BYTES = 64 * 1024;

    private static final String HIDDEN = "datkeep.content-length";

    public static void hideFromFramework(RoutingContext exchange) {
        long declared = declared(exchange);
        if (declared > BUFFERED_BYTES) {
            exchange.put(HIDDEN, declared);
            exchange.request().headers().remove(HttpHeaders.CONTENT_LENGTH);
        }
    }

    /** The request's Content-Length, or -1 without one. */
    public static long declared(RoutingContext exchange) {
        String header = exchange.request().getHeader(HttpHeaders.CONTENT_LENGTH);
        return header == null ? exchange.get(HIDDEN, -1L) : Long.parseLong(header);
    }

    @ServerRequestFilter
    void refuseLargeBuffered(RoutingContext exchange, SimpleResourceInfo method) {
        if (declared(exchange) > BUFFERED_BYTES
                && !List.of(method.parameterTypes()).contains(RawBody.class)) {
            throw tooLarge();
        }
    }

    static FormatException tooLarge() {
        return Sizes.tooLarge("The body of this request", BUFFERED_BYTES);
    }

    public static void discardRest(RoutingContext exchange) {
        HttpServerRequest request = exchange.request();
        if (!request.isEnded()) {
            long timer = exchange.vertx()
                    .setTimer(LINGER.toMillis(), id -> request.connection().close());
            request.setExpectMultipart(false)
                    .handler(ignored -> {})
                    .endHandler(nothing -> exchange.vertx().cancelTimer(timer))
                    .resume();
        }
    }
}

package org.datkeep.web;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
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
    /** This must equal quarkus.http.limits.max-body-size. */
    private static final int BUFFERED_BYTES = 64 * 1024;

    private static final String HIDDEN = "datkeep.content-length";

    public static void hideFromFramework(RoutingContext exchange) {
        long declared = declared(exchange);
        if (declared > BUFFERED_BYTES) {
            exchange.put(HIDDEN, declared);
            exchange.request().headers().remove(HttpHeaders.CONTENT_LENGTH);
        }
    }

    /** Returns the request's Content-Length, or -1 if it has none. */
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

    /** Reads the rest of a body and throws it away, since some clients listen only when they have sent everything. */
    public static void discardRest(RoutingContext exchange) {
        if (!exchange.request().isEnded()) {
            exchange.request().setExpectMultipart(false).handler(ignored -> {}).resume();
        }
    }
}

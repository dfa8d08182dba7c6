package org.datkeep.web;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Context;
import org.jspecify.annotations.Nullable;

/** An unbuffered body. A resource that takes this as a {@code @BeanParam} reads the body and limits its size itself. */
public record RawBody(@Context RoutingContext exchange) {
    public Caller caller() {
        return new Caller(exchange.request());
    }

    /** A detail of an upload may be in the query or, once the body has arrived, in a multipart field. */
    public @Nullable String orField(@Nullable String inQuery, String name) {
        return inQuery != null ? inQuery : exchange.request().getFormAttribute(name);
    }
}

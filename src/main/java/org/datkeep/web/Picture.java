package org.datkeep.web;

import jakarta.ws.rs.core.Response;
import java.util.function.Supplier;

/** A PNG that is drawn only if the browser has no current copy. Browsers ask each time, so hiding a map works at once. */
public record Picture(String tag, Supplier<byte[]> png) {
    public Response to(Caller caller) {
        boolean held = EntityTags.offer(caller.request(), '"' + tag + '"');
        return (held ? Response.notModified() : Response.ok(png.get(), "image/png")).build();
    }
}

package org.datkeep.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import org.datkeep.format.binary.Sha256;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Lets a client ask whether its copy of an API answer is still current. It must ask each time, so a removal shows at once. */
public class EntityTags {
    private final Json json;

    EntityTags(Json json) {
        this.json = json;
    }

    /** The tag is weak, because compression changes the bytes. */
    public static String of(byte[] content) {
        return "W/\"" + Sha256.of(content).substring(0, 32) + "\"";
    }

    /** Puts a tag on the response, and returns whether the client has that content already. */
    public static boolean offer(HttpServerRequest request, String tag) {
        HttpServerResponse response = request.response()
                .putHeader(HttpHeaders.ETAG, tag)
                .putHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        if (!response.headers().contains(HttpHeaders.CACHE_CONTROL)) {
            response.putHeader(HttpHeaders.CACHE_CONTROL, "no-cache");
        }
        String opaque = tag.substring(tag.indexOf('"'));
        return request.headers().getAll(HttpHeaders.IF_NONE_MATCH).stream()
                .anyMatch(held -> held.contains(opaque) || held.strip().equals("*"));
    }

    @ServerResponseFilter
    void tag(ContainerResponseContext answer, HttpServerRequest request) {
        boolean reads =
                request.method().equals(HttpMethod.GET) || request.method().equals(HttpMethod.HEAD);
        if (!reads
                || answer.getStatus() != 200
                || !answer.hasEntity()
                || !String.valueOf(request.path()).startsWith("/api/")
                || answer.getHeaders().containsKey(HttpHeaders.ETAG)
                || answer.getHeaders().containsKey(HttpHeaders.CACHE_CONTROL)
                || request.response().headers().contains(HttpHeaders.CACHE_CONTROL)) {
            return;
        }
        if (!(answer.getEntity() instanceof byte[])) {
            answer.setEntity(json.write(answer.getEntity()).getBytes(UTF_8));
            answer.getHeaders().putSingle(HttpHeaders.CONTENT_TYPE, "application/json;charset=UTF-8");
        }
        if (offer(request, of((byte[]) answer.getEntity()))) {
            answer.setStatus(304);
            answer.setEntity(null);
        }
    }
}

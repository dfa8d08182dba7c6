package org.datkeep.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.jackson.ObjectMapperCustomizer;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.UncheckedIOException;
import org.datkeep.text.Refusal;

/** Reads and writes JSON. It also writes an {@link Answer} to a raw Vert.x response, for code outside a resource. */
@ApplicationScoped
public class Json {
    private final ObjectMapper mapper;

    Json(ObjectMapper mapper) {
        this.mapper = mapper;
    }

    public String write(Object value) {
        try {
            return mapper.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public <T> T read(String json, Class<T> type) {
        try {
            return mapper.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The framework turns compression off for a response that it does not write itself. */
    public static void allowCompression(HttpServerResponse response) {
        response.headers().remove(HttpHeaders.CONTENT_ENCODING);
    }

    /** A guard answers with this, since no resource has been reached. */
    public void refuse(RoutingContext exchange, Refusal refusal) {
        Answer answer = Answer.refusing(exchange.request(), refusal);
        describe(exchange.response(), answer);
        exchange.response().end(Buffer.buffer(bytesOf(answer)));
    }

    public byte[] bytesOf(Answer answer) {
        if (answer.body() instanceof Attachment file) {
            return file.content();
        }
        return (answer.body() instanceof TemplateInstance page ? page.render() : write(answer.body())).getBytes(UTF_8);
    }

    /** Sets the status and the headers. */
    public static void describe(HttpServerResponse response, Answer answer) {
        if (answer.body() instanceof Attachment file) {
            response.putHeader(HttpHeaders.CONTENT_DISPOSITION, Attachment.disposition(file.fileName()));
        } else {
            allowCompression(response);
        }
        answer.headers().forEach(response::putHeader);
        response.setStatusCode(answer.status()).putHeader(HttpHeaders.CONTENT_TYPE, answer.contentType());
    }

    /** Refuses a fraction where a whole number is expected. By default Jackson would read 1.9 as 1. */
    @Produces
    @Singleton
    static ObjectMapperCustomizer strict() {
        return mapper -> mapper.disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT);
    }
}

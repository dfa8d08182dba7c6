package org.datkeep.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.io.CharConversionException;
import java.io.IOException;
import org.datkeep.text.Refusal;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Gives every failure of a resource the same shape. */
class ErrorAnswers {
    /** Answers failures that precede any resource. The framework's handler would log the URL, and send an empty body. */
    static void register(@Observes Router router, Json json) {
        router.route().order(Integer.MIN_VALUE).failureHandler(exchange -> {
            Throwable failure = exchange.failure();
            if (exchange.response().headWritten()) {
                exchange.response().reset();
            } else if (exchange.statusCode() == 413) {
                json.refuse(exchange, Refusal.of(BodySize.tooLarge()));
            } else if (failure == null || exchange.statusCode() < 500 || failure instanceof IllegalArgumentException) {
                json.refuse(exchange, Refusal.malformed());
            } else {
                json.refuse(exchange, Refusal.of(failure));
            }
        });
        router.errorHandler(
                400,
                exchange -> json.refuse(exchange, Refusal.of(400, "invalid-request", "The address is malformed.")));
    }

    @ServerExceptionMapper
    Response any(Exception failure, HttpServerRequest request) {
        // This is how the framework passes on a connection's failure to whatever reads the body.
        if (failure instanceof IOException && failure.getCause() instanceof IOException) {
            return any(Refusal.brokenOff(), request);
        }
        // Jackson throws this exception, and not its usual one, for bytes that are not valid text.
        Refusal refusal = failure instanceof CharConversionException
                ? Refusal.invalid("The body is not text in UTF-8.")
                : Refusal.of(failure);
        return Answer.refusing(request, refusal).toResponse();
    }

    @ServerExceptionMapper
    Response framework(WebApplicationException failure, HttpServerRequest request) {
        if (failure.getCause() instanceof JsonProcessingException json) {
            return json(json, request);
        }
        if (failure.getCause() instanceof Refusal badParameter) {
            return any(badParameter, request);
        }
        int status = failure.getResponse().getStatus();
        Refusal refusal = switch (status) {
            case 404 -> Refusal.notFound("page");
            case 405 -> Refusal.of(status, "invalid-request", "This address does not take " + request.method() + ".");
            case 406 ->
                Refusal.of(status, "invalid-request", "This address has no answer that fits the Accept header.");
            case 415 -> Refusal.of(status, "invalid-request", "This address does not take that Content-Type.");
            default -> Refusal.of(status, "invalid-request", "The request is malformed.");
        };
        return any(refusal, request);
    }

    @ServerExceptionMapper({JsonProcessingException.class, MismatchedInputException.class})
    Response json(JsonProcessingException failure, HttpServerRequest request) {
        String detail = failure instanceof JsonMappingException mapping
                        && !mapping.getPath().isEmpty()
                ? "The field " + mapping.getPath().get(0).getFieldName() + " is unknown or has the wrong type."
                : "The body is not the JSON object that this address takes.";
        return any(Refusal.invalid(detail), request);
    }
}

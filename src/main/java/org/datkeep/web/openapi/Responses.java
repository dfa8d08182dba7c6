package org.datkeep.web.openapi;

import static org.datkeep.web.openapi.ApiTexts.object;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.datkeep.text.Problem;

/** Lists an operation's answers: its own, and those that every upload, list or GET has. */
final class Responses {
    private static final List<String> RATE_LIMIT = List.of("RateLimit-Limit", "RateLimit-Remaining", "RateLimit-Reset");

    private final ApiTexts prose;
    private final Schemas schemas;

    Responses(ApiTexts prose, Schemas schemas) {
        this.prose = prose;
        this.schemas = schemas;
    }

    ObjectNode of(JsonNode words, boolean get) {
        Map<String, ObjectNode> responses = new TreeMap<>();
        words.path("answers")
                .properties()
                .forEach(answer ->
                        responses.put(answer.getKey(), success(answer.getValue().asText())));

        if (get && words.path("etag").asBoolean(true)) {
            responses.put(
                    "304", object().put("description", "The `ETag` that was sent as `If-None-Match` still holds."));
            responses.values().forEach(response -> addHeaders(response, List.of("ETag")));
        }
        responses.values().forEach(response -> addHeaders(response, ApiTexts.texts(words.path("headers"))));
        if (responses.containsKey("201")) {
            addHeaders(responses.get("201"), List.of("Location"));
        }

        if (words.has("upload")) {
            ObjectNode ok = responses.computeIfAbsent(
                    "200", status -> object().put("description", "A stream of events, if one was asked for."));
            Stream.of("application/x-ndjson", "text/event-stream")
                    .forEach(type ->
                            ok.withObjectProperty("content").putObject(type).set("schema", schemas.of("UploadEvent")));
        }
        Set<String> codes = errorCodes(words, get);
        if (codes.contains("too-fast")) {
            responses.values().forEach(response -> addHeaders(response, RATE_LIMIT));
        }
        prose.shared("errors").properties().forEach(status -> {
            List<Map.Entry<String, JsonNode>> given = status.getValue()
                    .propertyStream()
                    .filter(code -> codes.contains(code.getKey()))
                    .toList();
            if (!given.isEmpty()) {
                responses.put(status.getKey(), error(status.getKey(), given));
            }
        });
        return object().setAll(responses);
    }

    /** Reads {@code what | description}, where "what" is a schema, a media type or {@code nothing}. */
    private ObjectNode success(String answer) {
        String[] parts = answer.split(" \\| ", 2);
        ObjectNode response = object().put("description", parts[1]);
        if (parts[0].contains("/")) {
            String[] typeAndSchema = parts[0].split(" of ", 2);
            for (String type : typeAndSchema[0].split(" or ", -1)) {
                response.withObjectProperty("content")
                        .putObject(type)
                        .set(
                                "schema",
                                typeAndSchema.length == 2
                                        ? schemas.of(typeAndSchema[1])
                                        : type.startsWith("text/") ? Schemas.typed("string") : binary());
            }
        } else if (!parts[0].equals("nothing")) {
            response.putObject("content").putObject("application/json").set("schema", schemas.of(parts[0]));
        }
        return response;
    }

    private Set<String> errorCodes(JsonNode words, boolean get) {
        JsonNode implied = prose.shared("impliedErrors");
        Set<String> codes = new HashSet<>(ApiTexts.texts(words.path("errors")));
        codes.addAll(ApiTexts.texts(implied.path("always")));
        codes.addAll(ApiTexts.texts(implied.path(get ? "read" : "write")));
        words.fieldNames().forEachRemaining(trait -> codes.addAll(ApiTexts.texts(implied.path(trait))));
        for (String code : codes) {
            if (prose.shared("errors").findValue(code) == null) {
                throw new IllegalStateException("The error " + code + " is missing from openapi/shared.yaml");
            }
        }
        return codes;
    }

    private ObjectNode error(String status, List<Map.Entry<String, JsonNode>> codes) {
        ObjectNode response = object().put(
                        "description",
                        codes.stream()
                                .map(code -> "`" + code.getKey() + "`: "
                                        + code.getValue().asText())
                                .collect(Collectors.joining("\n\n")));
        codes.stream().map(Map.Entry::getKey).forEach(response.putArray("x-codes")::add);
        response.putObject("content").putObject(Problem.MEDIA_TYPE).set("schema", schemas.of("Problem"));
        addHeaders(response, ApiTexts.texts(prose.shared("errorHeaders").path(status)));
        return response;
    }

    private static void addHeaders(ObjectNode response, List<String> names) {
        names.forEach(name ->
                response.withObjectProperty("headers").putObject(name).put("$ref", "#/components/headers/" + name));
    }

    static ObjectNode binary() {
        return Schemas.typed("string").put("format", "binary");
    }
}

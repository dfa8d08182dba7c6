package org.datkeep.web.openapi;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Holds the descriptions that the code cannot give of the API. {@code openapi/shared.yaml} explains the notation.
 *
 * @param topics the shared file, and then those that it lists
 */
record ApiTexts(List<JsonNode> topics) {
    static ApiTexts read() {
        JsonNode shared = file("shared");
        return new ApiTexts(Stream.concat(
                        Stream.of(shared), shared.path("topics").valueStream().map(name -> file(name.asText())))
                .toList());
    }

    private static JsonNode file(String topic) {
        String path = "openapi/" + topic + ".yaml";
        try (InputStream in = Thread.currentThread().getContextClassLoader().getResourceAsStream(path)) {
            return new YAMLMapper()
                    .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .readTree(in);
        } catch (IOException e) {
            throw new UncheckedIOException(path, e);
        }
    }

    JsonNode shared(String section) {
        return topics.get(0).path(section);
    }

    ObjectNode document() {
        return shared("document").deepCopy();
    }

    JsonNode operation(String id) {
        JsonNode topic = topicOf("operations", id);
        return describe(
                describe(object(), topic.path("everyOperation")),
                topic.path("operations").path(id));
    }

    JsonNode schema(String name) {
        return topicOf("schemas", name).path("schemas").path(name);
    }

    /** Looks for a parameter's description in the operation first, then in its file, and then in the shared file. */
    JsonNode parameter(String operation, String name) {
        return Stream.of(operation(operation), topicOf("operations", operation), topics.get(0))
                .map(place -> place.path("parameters").path(name))
                .filter(words -> !words.isMissingNode())
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    private JsonNode topicOf(String section, String name) {
        return topics.stream()
                .filter(topic -> topic.path(section).has(name))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    void requireOnly(List<String> operations) {
        topics.forEach(topic -> requireOnly(topic.path("operations"), operations, "operation"));
    }

    /** The build fails if a description is left over for something that is gone. */
    static void requireOnly(JsonNode described, Collection<String> real, String what) {
        described.fieldNames().forEachRemaining(name -> {
            if (!real.contains(name)) {
                throw new IllegalStateException(
                        "resources/openapi describes " + name + ", but there is no such " + what);
            }
        });
    }

    /** Adds {@code description | example}, or a map of JSON Schema keywords, to a schema. */
    static ObjectNode describe(ObjectNode schema, JsonNode words) {
        if (words instanceof ObjectNode keywords) {
            return schema.setAll(keywords.deepCopy());
        }
        if (words.isTextual()) {
            String[] parts = words.asText().split(" \\| ", 2);
            schema.put("description", parts[0]);
            if (parts.length == 2) {
                schema.putArray("examples").add(example(schema, parts[1]));
            }
        }
        return schema;
    }

    private static JsonNode example(JsonNode schema, String text) {
        try {
            return schema.path("type").toString().contains("string")
                    ? JsonNodeFactory.instance.textNode(text)
                    : new YAMLMapper().readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(text, e);
        }
    }

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }
}

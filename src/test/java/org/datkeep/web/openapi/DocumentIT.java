package org.datkeep.web.openapi;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.datkeep.format.binary.FormatException;
import org.datkeep.testing.ServiceTest;
import org.junit.jupiter.api.Test;

class DocumentIT extends ServiceTest {
    private static final Pattern CODE = Pattern.compile(
            "(?:Refusal\\.|Problem\\.|return )(?:of\\(\\s*\\d{3},|unusable\\(|absent\\(|conflict\\(|unidentified\\(|forbidden\\()\\s*\"([a-z-]+)\",");

    /** Only the dashboard's pages, a map's manage page and the command line give these. */
    private static final Set<String> NOT_IN_THE_API = Set.of(
            "analysis-running",
            "conflict",
            "dry-run-needed",
            "duplicate",
            "forbidden",
            "foreign-origin",
            "impact-changed",
            "last-admin",
            "login-needed",
            "name-taken",
            "track-has-runs",
            "unreadable",
            "wrong-password");

    @Test
    void theCommittedCopyIsWhatIsServed() throws IOException {
        String served = new String(given().get("/q/openapi").asByteArray(), StandardCharsets.UTF_8);
        Files.writeString(Path.of("target/openapi.yaml"), served);

        assertThat(Document.parse(served).equals(Document.parse(Files.readString(Path.of("docs/openapi.yaml")))))
                .withFailMessage("The API has changed. If that breaks no client, run: cp target/openapi.yaml docs/")
                .isTrue();
    }

    @Test
    void everyOperationHasADescriptionASuccessAndErrors() {
        Document document = Document.served();

        assertThat(document.routes()).isNotEmpty().allSatisfy(route -> {
            assertThat(route.path()).startsWith("/api/v1/");
            assertThat(route.operation().path("description").asText())
                    .as(route.id())
                    .isNotBlank();
            assertThat(document.root().path("tags").findValuesAsText("name"))
                    .contains(route.operation().at("/tags/0").asText());
            assertThat(route.operation().path("responses").fieldNames())
                    .toIterable()
                    .as(route.id())
                    .anyMatch(status -> status.startsWith("2"))
                    .anyMatch(status -> route.path().contains("{") ? status.equals("404") : status.startsWith("4"));
        });
    }

    @Test
    void everyParameterSchemaAndFieldHasADescription() {
        assertThat(described(Document.served()))
                .filteredOn(part -> !part.getValue().has("description"))
                .extracting(Map.Entry::getKey)
                .isEmpty();
    }

    @Test
    void everyExampleFitsItsSchema() {
        Document document = Document.served();

        assertThat(document.root().findParents("examples"))
                .isNotEmpty()
                .allSatisfy(schema -> assertThat(document.faults(schema, schema.at("/examples/0")))
                        .as(schema.toString())
                        .isEmpty());
    }

    @Test
    void theErrorCodesOfTheSourceAreThoseOfTheDocument() throws IOException {
        Set<String> inSource = new TreeSet<>();
        Stream.of(FormatException.Code.values()).forEach(code -> inSource.add(code.slug()));
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                CODE.matcher(Files.readString(file)).results().forEach(found -> inSource.add(found.group(1)));
            }
        }
        inSource.removeAll(NOT_IN_THE_API);

        assertThat(Document.served().root().findValues("x-codes").stream()
                        .flatMap(JsonNode::valueStream)
                        .map(JsonNode::asText)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(inSource);
    }

    private static List<Map.Entry<String, JsonNode>> described(Document document) {
        List<Map.Entry<String, JsonNode>> parts = new ArrayList<>();
        document.routes()
                .forEach(route -> route.operation()
                        .path("parameters")
                        .forEach(parameter -> parts.add(Map.entry(
                                route.id() + "?" + parameter.path("name").asText(), parameter))));
        document.root().at("/components/schemas").properties().forEach(schema -> {
            parts.add(schema);
            schema.getValue()
                    .path("properties")
                    .properties()
                    .forEach(field -> parts.add(Map.entry(schema.getKey() + "." + field.getKey(), field.getValue())));
        });
        return parts;
    }
}

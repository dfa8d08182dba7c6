package org.datkeep.web.openapi;

import static org.datkeep.web.openapi.ApiTexts.object;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import org.datkeep.web.form.Receipts;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;

/** Joins a scanned route and its prose. */
final class Operations {
    private final ApiTexts prose;
    private final Schemas schemas;
    private final Responses responses;

    Operations(ApiTexts prose, Schemas schemas) {
        this.prose = prose;
        this.schemas = schemas;
        this.responses = new Responses(prose, schemas);
    }

    ObjectNode describe(PathItem.HttpMethod method, Operation scanned) {
        String id = scanned.getOperationId();
        JsonNode words = prose.operation(id);
        ObjectNode operation = object().put("operationId", id).put("summary", scanned.getSummary());
        scanned.getTags().forEach(operation.putArray("tags")::add);
        if (words.has("description")) {
            operation.set("description", words.get("description"));
        }
        for (Parameter parameter : Objects.requireNonNullElse(scanned.getParameters(), List.<Parameter>of())) {
            addParameter(operation, parameter.getName(), parameter.getIn().toString());
        }
        ApiTexts.texts(words.path("options")).forEach(name -> addParameter(operation, name, "query"));
        if (words.has("upload")) {
            addParameter(operation, "name", "query");
            operation.set("requestBody", upload(words.get("upload")));
        }
        if (words.has("repeatable")) {
            addParameter(operation, Receipts.HEADER, "header");
        }
        if (words.has("body")) {
            ObjectNode content =
                    operation.putObject("requestBody").put("required", true).putObject("content");
            scanned.getRequestBody().getContent().getMediaTypes().keySet().stream()
                    .sorted()
                    .forEach(type -> content.putObject(type)
                            .set("schema", schemas.of(words.get("body").asText())));
        }
        if (words.has("scope")) {
            operation.putArray("security").addObject().putArray("key").add(words.get("scope"));
        }
        return operation.set("responses", responses.of(words, method == PathItem.HttpMethod.GET));
    }

    /** A resource may take a parameter as text, to word its own refusal. The description then gives the real type. */
    private void addParameter(ObjectNode operation, String name, String place) {
        ObjectNode schema = ApiTexts.describe(
                Schemas.typed("string"),
                prose.parameter(operation.path("operationId").asText(), name));
        ObjectNode parameter = operation
                .withArrayProperty("parameters")
                .addObject()
                .put("name", name)
                .put("in", place);
        if (schema.has("description")) {
            parameter.set("description", schema.remove("description"));
        }
        if (schema.remove("required") != null || place.equals("path")) {
            parameter.put("required", true);
        }
        parameter.set("schema", schema);
    }

    /** @param parts what each file field takes */
    private static ObjectNode upload(JsonNode parts) {
        ObjectNode form = Schemas.typed("object");
        form.putArray("required").add("file");
        parts.properties()
                .forEach(part -> form.withObjectProperty("properties")
                        .set(part.getKey(), ApiTexts.describe(Responses.binary(), part.getValue())));
        ObjectNode body = object().put("required", true);
        body.set("description", parts.get("file"));
        ObjectNode content = body.putObject("content");
        // The form is listed first, because generators use the first type, and only a form has the name and fields.
        content.putObject("multipart/form-data").set("schema", form);
        content.putObject("application/octet-stream").set("schema", Responses.binary());
        return body;
    }
}

package org.datkeep.web.openapi;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import io.smallrye.openapi.api.SmallRyeOpenAPI;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.jboss.jandex.IndexView;

/**
 * The scanner finds every route, with its id, summary and parameters. It cannot see what an upload takes or answers,
 * nor which errors there are, so the rest of the document is made here.
 */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class ApiDocument implements OASFilter {
    private final IndexView classes;

    public ApiDocument(IndexView classes) {
        this.classes = classes;
    }

    @Override
    public void filterOpenAPI(OpenAPI scanned) {
        ApiTexts prose = ApiTexts.read();
        Schemas schemas = new Schemas(classes, prose);
        Operations operations = new Operations(prose, schemas);
        ObjectNode document = prose.document();
        new TreeMap<>(scanned.getPaths().getPathItems())
                .forEach((path, item) -> item.getOperations()
                        .forEach((method, operation) -> document.withObjectProperty("paths")
                                .withObjectProperty(path)
                                .set(method.name().toLowerCase(Locale.ROOT), operations.describe(method, operation))));
        prose.requireOnly(document.findValuesAsText("operationId"));
        document.withObject("/components/schemas").setAll(schemas.used());

        OpenAPI made = parse(document);
        scanned.info(made.getInfo())
                .tags(made.getTags())
                .paths(made.getPaths())
                .security(made.getSecurity())
                .components(made.getComponents());
    }

    private static OpenAPI parse(ObjectNode document) {
        return SmallRyeOpenAPI.builder()
                .enableAnnotationScan(false)
                .enableModelReader(false)
                .enableStandardFilter(false)
                .enableStandardStaticFiles(false)
                .withCustomStaticFile(
                        () -> new ByteArrayInputStream(document.toString().getBytes(StandardCharsets.UTF_8)))
                .build()
                .model();
    }
}

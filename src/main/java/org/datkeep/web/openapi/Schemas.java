package org.datkeep.web.openapi;

import static org.datkeep.web.openapi.ApiTexts.object;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.DotName;
import org.jboss.jandex.IndexView;
import org.jboss.jandex.MethodInfo;
import org.jboss.jandex.Type;
import org.jspecify.annotations.Nullable;

/** Derives JSON schemas from records as Jackson writes them, so that names, types and nulls cannot drift. */
final class Schemas {
    private static final String REFERENCE = "#/components/schemas/";

    private final IndexView classes;
    private final ApiTexts prose;
    private final Map<String, ObjectNode> used = new TreeMap<>();

    Schemas(IndexView classes, ApiTexts prose) {
        this.classes = classes;
        this.prose = prose;
    }

    Map<String, ObjectNode> used() {
        return used;
    }

    /** Takes a name such as {@code RunView}, {@code Page<RunView>}, {@code Sample[]} or {@code This or That}. */
    ObjectNode of(String expression) {
        if (expression.contains(" or ")) {
            ObjectNode choice = object();
            Stream.of(expression.split(" or ", -1)).map(this::of).forEach(choice.putArray("oneOf")::add);
            return choice;
        }
        if (expression.endsWith("[]")) {
            return arrayOf(of(expression.replace("[]", "")));
        }
        String[] names = expression.split("[<>]", -1);
        return reference(names[0], names.length > 1 ? names[1] : "", () -> record(names[0]));
    }

    /** @param argument what stands for the record's type variable, if it has one */
    private ObjectNode reference(String name, String argument, Supplier<ClassInfo> record) {
        String id = idOf(name) + idOf(argument);
        if (!used.containsKey(id)) {
            ObjectNode schema = object();
            used.put(id, schema);
            JsonNode words = prose.schema(name);
            if (words.has("is")) {
                schema.setAll(of(words.get("is").asText()));
            } else if (!words.has("type")) {
                addFields(schema.put("type", "object"), record.get(), argument, List.of());
            }
            ApiTexts.describe(schema, words).remove(List.of("name", "is", "fields"));
        }
        return object().put("$ref", REFERENCE + id);
    }

    private String idOf(String name) {
        return prose.schema(name).path("name").asText(name.replace(".", ""));
    }

    private ClassInfo record(String name) {
        List<ClassInfo> found = classes.getKnownClasses().stream()
                .filter(type -> type.isRecord()
                        && type.name().toString().startsWith("org.datkeep.")
                        && nameOf(type).equals(name))
                .collect(Collectors.toMap(ClassInfo::name, type -> type, (first, again) -> first))
                .values()
                .stream()
                .toList();
        if (found.size() != 1) {
            throw new IllegalStateException(
                    "resources/openapi needs one record called " + name + ", and there are " + found);
        }
        return found.get(0);
    }

    private static String nameOf(ClassInfo type) {
        return type.name().withoutPackagePrefix().replace('$', '.');
    }

    private void addFields(ObjectNode schema, ClassInfo record, String argument, List<String> ignored) {
        JsonNode words = prose.schema(nameOf(record)).path("fields");
        List<MethodInfo> fields = Stream.concat(
                        record.recordComponentsInDeclarationOrder().stream()
                                .map(component -> record.method(component.name())),
                        record.methods().stream().filter(method -> method.hasDeclaredAnnotation(JsonProperty.class)))
                .distinct()
                .toList();
        ApiTexts.requireOnly(words, fields.stream().map(MethodInfo::name).toList(), "field of " + nameOf(record));
        for (MethodInfo field : fields) {
            if (field.hasDeclaredAnnotation(JsonUnwrapped.class)) {
                AnnotationInstance hidden = field.declaredAnnotation(JsonIgnoreProperties.class);
                addFields(
                        schema,
                        classes.getClassByName(field.returnType().name()),
                        argument,
                        hidden == null ? List.of() : List.of(hidden.value().asStringArray()));
            } else if (!ignored.contains(field.name()) && !field.hasDeclaredAnnotation(JsonIgnore.class)) {
                addField(schema, field, argument, words.path(field.name()));
            }
        }
    }

    private void addField(ObjectNode schema, MethodInfo field, String argument, JsonNode words) {
        Type type = field.returnType();
        boolean leftOutIfNull = type.hasAnnotation(DotName.createSimple(Nullable.class))
                && (field.hasDeclaredAnnotation(JsonInclude.class)
                        || field.declaringClass().hasDeclaredAnnotation(JsonInclude.class));
        ObjectNode value = leftOutIfNull ? neverNull(type, argument) : of(type, argument);
        schema.withObjectProperty("properties").set(field.name(), ApiTexts.describe(value, words));
        if (!leftOutIfNull) {
            schema.withArrayProperty("required").add(field.name());
        }
    }

    private ObjectNode of(Type type, String argument) {
        ObjectNode schema = neverNull(type, argument);
        if (!type.hasAnnotation(DotName.createSimple(Nullable.class))) {
            return schema;
        }
        if (schema.has("type")) {
            return schema.set("type", schema.arrayNode().add(schema.get("type")).add("null"));
        }
        return object().set("anyOf", schema.arrayNode().add(schema).add(typed("null")));
    }

    private ObjectNode neverNull(Type type, String argument) {
        if (type.kind() == Type.Kind.TYPE_VARIABLE) {
            return argument.isEmpty() ? object() : of(argument);
        }
        return switch (type.name().withoutPackagePrefix()) {
            case "int", "Integer" -> typed("integer").put("format", "int32");
            case "long", "Long" -> typed("integer").put("format", "int64");
            case "float", "double", "Double" -> typed("number").put("format", "double");
            case "boolean", "Boolean" -> typed("boolean");
            case "String" -> typed("string");
            case "Instant" -> typed("string").put("format", "date-time");
            case "LocalDate" -> typed("string").put("format", "date");
            case "Object" -> object();
            case "[B" -> typed("string").put("format", "byte");
            case "[I" -> arrayOf(of(type.asArrayType().constituent(), argument));
            case "List", "Set" ->
                arrayOf(of(type.asParameterizedType().arguments().get(0), argument));
            case "Map" ->
                typed("object")
                        .set(
                                "additionalProperties",
                                of(type.asParameterizedType().arguments().get(1), argument));
            default -> ours(type, argument);
        };
    }

    private ObjectNode ours(Type type, String argument) {
        ClassInfo found =
                Objects.requireNonNull(classes.getClassByName(type.name()), () -> "No schema is known for " + type);
        return reference(nameOf(found), found.typeParameters().isEmpty() ? "" : argument, () -> found);
    }

    private static ObjectNode arrayOf(ObjectNode items) {
        return typed("array").set("items", items);
    }

    static ObjectNode typed(String type) {
        return object().put("type", type);
    }
}

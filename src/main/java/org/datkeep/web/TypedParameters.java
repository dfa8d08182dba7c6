package org.datkeep.web;

import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import jakarta.ws.rs.ext.ReaderInterceptor;
import jakarta.ws.rs.ext.ReaderInterceptorContext;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/**
 * Lets a resource declare a parameter as a number, date, boolean or enum, which {@link Params} parses. A converter is
 * not told the parameter's name, so the annotation must give it: {@code @RestQuery("limit")}.
 */
@Provider
public class TypedParameters implements ParamConverterProvider, ReaderInterceptor {
    @Override
    @SuppressWarnings("unchecked") // Each branch of read gives the type that was asked for.
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        if (type != Long.class && type != LocalDate.class && type != boolean.class && !type.isEnum()) {
            return null;
        }
        String name = Stream.of(annotations)
                .map(note -> note instanceof RestQuery query
                        ? query.value()
                        : note instanceof RestHeader header ? header.value() : "")
                .collect(Collectors.joining());
        return new ParamConverter<>() {
            @Override
            public @Nullable T fromString(String value) {
                return (T) read(type, name, value);
            }

            @Override
            public String toString(T value) {
                return Params.slug(value);
            }
        };
    }

    private static @Nullable Object read(Class<?> type, String name, String value) {
        if (type.isEnum()) {
            return Params.choice(name, value, List.of(type.getEnumConstants()), Params::slug)
                    .orElse(null);
        }
        if (type == boolean.class) {
            return Objects.equals(Params.flag(name, value), true);
        }
        return type == Long.class ? Params.id(name, value) : Params.date(name, value);
    }

    /** Jackson reads an empty body as null, which no resource takes. */
    @Override
    public Object aroundReadFrom(ReaderInterceptorContext body) throws IOException {
        return Optional.ofNullable(body.proceed())
                .orElseThrow(() -> Refusal.invalid("This address takes a JSON object as its body."));
    }
}

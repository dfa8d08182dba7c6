package org.datkeep.web;

import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.LocalDate;
import java.util.List;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Lets a resource take a number, a date or an enum as what it is. A blank one is null, as {@link Params} has it. */
@Provider
public class TypedParameters implements ParamConverterProvider {
    /** A converter is not told its parameter's name, so {@link ErrorAnswers} looks that up by the value. */
    static final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1;

        final String value;

        /** @param fault the rest of a sentence that starts with the name */
        Unreadable(String value, @Nullable String fault) {
            super(fault, null, false, false);
            this.value = value;
        }
    }

    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        if (type != Long.class && type != LocalDate.class && !type.isEnum()) {
            return null;
        }
        return new ParamConverter<>() {
            @Override
            public @Nullable T fromString(String value) {
                try {
                    if (type.isEnum()) {
                        return Params.choice("", value, List.of(type.getEnumConstants()), this::toString)
                                .orElse(null);
                    }
                    return type.cast(type == Long.class ? Params.id("", value) : Params.date("", value));
                } catch (Refusal refusal) {
                    throw new Unreadable(value, refusal.getMessage());
                }
            }

            @Override
            public String toString(T value) {
                return Params.slug(value);
            }
        };
    }
}

package org.datkeep.upload;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.datkeep.text.Problem;
import org.datkeep.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Holds the result of one file among several, or why it has none. */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
public record FileResult<T>(
        String name, @Nullable T result, @Nullable Problem error) {
    public static <T> FileResult<T> failed(String name, Exception failure) {
        return new FileResult<>(name, null, Refusal.of(failure).problem());
    }

    public static <T> Stream<T> results(List<FileResult<T>> items) {
        return items.stream().map(FileResult::result).filter(Objects::nonNull);
    }
}

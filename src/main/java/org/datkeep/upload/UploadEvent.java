package org.datkeep.upload;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.datkeep.text.Problem;
import org.jspecify.annotations.Nullable;

/** One line of a streamed answer. A game's parser may add kinds of its own. */
@RegisterForReflection(
        targets = {
            UploadEvent.Detected.class,
            UploadEvent.Step.class,
            UploadEvent.Progress.class,
            UploadEvent.Entry.class,
            UploadEvent.Result.class,
            UploadEvent.Failed.class
        })
public interface UploadEvent {
    String type();

    record Detected(String type, String kind, String name) implements UploadEvent {
        Detected(String kind, String name) {
            this("detected", kind, name);
        }
    }

    /** A heavy job has reached its next stage. */
    record Step(String type, String label) implements UploadEvent {
        Step(String label) {
            this("step", label);
        }
    }

    record Progress(String type, long bytes, @Nullable Long totalBytes) implements UploadEvent {
        Progress(long bytes, long totalBytes) {
            this("progress", bytes, totalBytes < 0 ? null : totalBytes);
        }
    }

    /** File {@code number} of {@code total} is done. */
    record Entry(
            String type,
            int number,
            int total,
            @JsonUnwrapped FileResult<?> item) implements UploadEvent {
        public Entry(int number, int total, FileResult<?> item) {
            this("entry", number, total, item);
        }
    }

    record Result(String type, Object result) implements UploadEvent {
        Result(Object result) {
            this("result", result);
        }
    }

    record Failed(String type, Problem error) implements UploadEvent {
        Failed(Problem error) {
            this("error", error);
        }
    }
}

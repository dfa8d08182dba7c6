package org.datkeep.upload;

import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.Context;
import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.datkeep.file.DiskSpace;
import org.datkeep.format.binary.Sizes;
import org.datkeep.format.binary.Text;
import org.datkeep.text.Refusal;
import org.datkeep.web.BodySize;
import org.jspecify.annotations.Nullable;

/**
 * Moves a request's body from the event loop to its {@link Upload} on a worker, piece by piece, so that a slow
 * upload holds no thread. Only the event loop touches the fields.
 */
final class BodyPump {

    private static final int MAX_WAITING_BYTES = 128 * 1024;
    private static final int MIN_BYTES_PER_STALL_PERIOD = 1024;
    private static final int MAX_FIELD_BYTES = 8 << 20;

    private interface Step {
        void run() throws IOException;
    }

    private final RoutingContext exchange;
    private final HttpServerRequest request;
    private final Context eventLoop;
    private final Upload upload;
    private final long maxBytes;
    private final DiskSpace.Temporary disk;

    private final CompletableFuture<Void> arrived = new CompletableFuture<>();

    private CompletableFuture<?> lastStep = CompletableFuture.completedFuture(null);
    private long received;
    private long receivedAtLastLook;
    private long fileBytes;
    private long fieldBytes;
    private long waiting;
    private long stallTimer = -1;
    private boolean stopped;

    BodyPump(RoutingContext exchange, Upload upload, long maxBytes, DiskSpace.Temporary disk) {
        this.disk = disk;
        this.exchange = exchange;
        this.request = exchange.request();
        this.eventLoop = exchange.vertx().getOrCreateContext();
        this.upload = upload;
        this.maxBytes = maxBytes;
    }

    /** Completes when the upload has been given its last piece, and is no longer being fed. */
    CompletableFuture<Void> start(Duration stall) {
        request.pause();
        if (String.valueOf(request.getHeader(HttpHeaders.CONTENT_TYPE))
                .matches("(?i)multipart/form-data.*boundary=.+")) {
            readParts();
        } else {
            readRaw();
        }
        request.exceptionHandler(failure -> fail(malformed()));
        request.endHandler(nothing -> end());
        stallTimer = exchange.vertx().setPeriodic(stall.toMillis(), id -> dropIfStalled(stall));
        if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
            exchange.response().writeContinue();
        }
        request.resume();
        return arrived;
    }

    private void readRaw() {
        String name = Text.printable(request.getParam("name", ""));
        long size = BodySize.declared(exchange);
        enqueue(0, () -> upload.beginFile(Upload.FILE_FIELD, name, size));
        request.handler(buffer -> {
            count(buffer);
            feed(buffer);
        });
    }

    private void readParts() {
        try {
            request.setExpectMultipart(true);
        } catch (RuntimeException e) {
            throw Refusal.invalid("The multipart Content-Type is malformed.");
        }
        request.handler(buffer -> {
            count(buffer);
            countFields();
        });
        request.uploadHandler(part -> {
            String name = Text.printable(request.getParam("name", part.filename()));
            enqueue(0, () -> upload.beginFile(part.name(), name, -1));
            part.handler(this::feed);
        });
    }

    private void count(Buffer buffer) {
        received += buffer.length();
        if (received > maxBytes) {
            fail(Sizes.tooLarge("An upload", maxBytes));
        }
    }

    /** The decoder keeps in memory all of a form that is not a file. */
    private void countFields() {
        long more = received - fileBytes - fieldBytes;
        if (stopped || more <= 0) {
            return;
        }
        fieldBytes += more;
        if (fieldBytes > MAX_FIELD_BYTES) {
            fail(Sizes.tooLarge("The text of a form", MAX_FIELD_BYTES));
            return;
        }
        try {
            upload.memory().take(more);
        } catch (Refusal busy) {
            fail(busy);
        }
    }

    private void feed(Buffer buffer) {
        byte[] piece = buffer.getBytes();
        fileBytes += piece.length;
        enqueue(piece.length, () -> {
            disk.take(piece.length);
            upload.feed(piece);
        });
    }

    private void enqueue(int bytes, Step step) {
        if (stopped) {
            return;
        }
        waiting += bytes;
        if (waiting > MAX_WAITING_BYTES) {
            request.pause();
        }
        lastStep = lastStep.thenRunAsync(() -> run(step), Infrastructure.getDefaultWorkerPool());
        var unused =
                lastStep.whenComplete((done, failure) -> eventLoop.runOnContext(nothing -> stepDone(bytes, failure)));
    }

    private static void run(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void stepDone(int bytes, @Nullable Throwable failure) {
        waiting -= bytes;
        if (failure != null) {
            fail(failure);
        } else if (!stopped && waiting <= MAX_WAITING_BYTES / 2) {
            request.resume();
        }
    }

    private void dropIfStalled(Duration stall) {
        // One that holds much memory must go faster.
        long least = Math.max(MIN_BYTES_PER_STALL_PERIOD, upload.memory().held() / 1024);
        if (waiting == 0 && received - receivedAtLastLook < least) {
            // The multipart decoder fails on some headers without telling us, and then never reports the end.
            fail(
                    request.isEnded()
                            ? malformed()
                            : Refusal.stalled(
                                    "The upload stood still for " + stall.toSeconds() + " s. Send it again."));
        }
        receivedAtLastLook = received;
    }

    private static Refusal malformed() {
        return Refusal.invalid("The request is malformed or was broken off.");
    }

    private void end() {
        Map<String, List<String>> fields = new HashMap<>();
        for (MultiMap given : List.of(request.params(), request.formAttributes())) {
            given.names().forEach(name -> fields.put(name, given.getAll(name)));
        }
        stop(() -> upload.end(fields));
    }

    private void fail(Throwable failure) {
        stop(() -> {
            throw new CompletionException(failure);
        });
    }

    /** The last step waits for those before it, and the failure of one of those wins. */
    private void stop(Runnable last) {
        if (stopped) {
            return;
        }
        stopped = true;
        exchange.vertx().cancelTimer(stallTimer);
        var unused = lastStep.thenRun(last).whenComplete((done, failure) -> {
            if (failure == null) {
                arrived.complete(null);
            } else {
                arrived.completeExceptionally(failure);
            }
        });
    }
}

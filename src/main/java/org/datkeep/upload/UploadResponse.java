package org.datkeep.upload;

import static java.util.Objects.requireNonNull;

import io.quarkus.qute.TemplateInstance;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.datkeep.file.LargeAnswers;
import org.datkeep.text.Problem;
import org.datkeep.text.Refusal;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.datkeep.web.Json;
import org.jspecify.annotations.Nullable;

/** Answers an upload: with a stream of events if the client asked for one, and otherwise with one answer at the end. */
final class UploadResponse {
    static final String NDJSON = "application/x-ndjson";

    private final RoutingContext exchange;
    private final HttpServerResponse response;
    private final Json json;
    private final LargeAnswers largeAnswers;
    private final @Nullable String streamType;
    private final boolean proxied;
    private final AtomicLong streamed = new AtomicLong();
    private final Queue<UploadEvent> waiting = new ConcurrentLinkedQueue<>();

    UploadResponse(RoutingContext exchange, Json json, LargeAnswers largeAnswers) {
        this.largeAnswers = largeAnswers;
        this.exchange = exchange;
        this.response = exchange.response();
        this.json = json;
        this.proxied = Stream.of("X-Forwarded-For", "X-Real-IP", "Forwarded")
                .anyMatch(exchange.request().headers()::contains);
        this.streamType = streamType(
                String.valueOf(exchange.request().getHeader(HttpHeaders.ACCEPT)).toLowerCase(Locale.ROOT));
    }

    private static @Nullable String streamType(String accept) {
        List<String> asked = Stream.of(NDJSON, MediaType.SERVER_SENT_EVENTS)
                .filter(accept::contains)
                .toList();
        // A client generated from the OpenAPI document lists every type that is named there, and reads the first.
        boolean listsAll = asked.size() == 2
                && accept.contains(Problem.MEDIA_TYPE)
                && asked.stream().noneMatch(accept::startsWith);
        return asked.isEmpty() || listsAll ? null : asked.get(0);
    }

    /** This never waits for the client to read, because a browser reads nothing until it has sent everything. */
    void send(UploadEvent event) {
        if (streamType == null) {
            return;
        }
        waiting.add(event);
        // Once an answer has begun, nginx gives up on the rest of a body as soon as we read it too slowly.
        if (!proxied || exchange.request().isEnded()) {
            flush(streamType);
        }
    }

    private void flush(String type) {
        for (UploadEvent event = waiting.poll(); event != null && !response.closed(); event = waiting.poll()) {
            beginStream(type);
            byte[] line = line(type, event);
            streamed.addAndGet(line.length);
            response.write(Buffer.buffer(line));
        }
    }

    private void beginStream(String type) {
        if (!response.headWritten()) {
            response.setChunked(true)
                    .putHeader(HttpHeaders.CONTENT_TYPE, type)
                    .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                    .putHeader("X-Accel-Buffering", "no");
        }
    }

    private byte[] line(String type, UploadEvent event) {
        String line = json.write(event) + "\n";
        return (type.equals(NDJSON) ? line : "event: " + event.type() + "\ndata: " + line + "\n")
                .getBytes(StandardCharsets.UTF_8);
    }

    /** An answer that is ready to be sent: a plain one with its body or its file, or else the last line of a stream. */
    @SuppressWarnings("ArrayRecordComponent") // These are never compared.
    record Rendered(
            @Nullable Answer plain, byte[] body, @Nullable File file) {}

    /** In a stream, a page's result is its {@code content} fragment, which a script puts into the open page. */
    Rendered render(Answer answer) {
        if (streamType == null) {
            return plain(answer);
        }
        Object result = answer.body() instanceof TemplateInstance page
                ? page.data("contentOnly", true).render()
                : answer.body();
        flush(streamType);
        return lastLine(streamType, new UploadEvent.Result(result));
    }

    /** A stream that has begun ends with the error. Any other request gets its status. */
    Rendered render(Throwable failure) {
        Refusal refusal = Refusal.of(failure);
        if (streamType != null && response.headWritten()) {
            return lastLine(streamType, new UploadEvent.Failed(refusal.problem()));
        }
        Answer answer = Answer.refusing(exchange.request(), refusal);
        return plain(answer);
    }

    private Rendered plain(Answer answer) {
        byte[] body = json.bytesOf(answer);
        File file = largeAnswers.onDisk(new Caller(exchange.request()), body).orElse(null);
        return new Rendered(answer, file == null ? body : new byte[0], file);
    }

    private Rendered lastLine(String type, UploadEvent event) {
        byte[] line = line(type, event);
        streamed.addAndGet(line.length);
        return new Rendered(null, line, null);
    }

    /** These bytes may lie in memory until the client has read them. */
    long streamedBytes() {
        return streamed.get();
    }

    /** Call this on the event loop. */
    Future<Void> end(Rendered answer) {
        if (response.closed()) {
            return Future.succeededFuture();
        }
        if (answer.plain() == null) {
            beginStream(requireNonNull(streamType));
        } else {
            Json.describe(response, answer.plain());
        }
        Future<Void> sent = answer.file() == null
                ? response.end(Buffer.buffer(answer.body()))
                : response.sendFile(answer.file().getPath());
        // The status has gone out, so only a broken connection can tell the client.
        return sent.onFailure(failure -> exchange.request().connection().close())
                .otherwiseEmpty();
    }
}

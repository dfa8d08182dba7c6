package org.datkeep.upload;

import io.quarkus.qute.TemplateInstance;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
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
        // A generated OpenAPI client accepts every type that the document names, but can read only the first.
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
        // Once an answer has begun, nginx stops forwarding the request's body if we read it too slowly.
        if (!proxied || exchange.request().isEnded()) {
            flush(streamType);
        }
    }

    private void flush(String type) {
        for (UploadEvent event = waiting.poll(); event != null && !response.closed(); event = waiting.poll()) {
            response.write(line(type, event));
        }
    }

    /** Encodes one event. Before the first event, it also sets the stream's headers. */
    private Buffer line(String type, UploadEvent event) {
        if (streamed.get() == 0) {
            response.setChunked(true)
                    .putHeader(HttpHeaders.CONTENT_TYPE, type)
                    // No cache keeps the answer to a POST. With "no-store", Back would lose the page that shows these results.
                    .putHeader(HttpHeaders.CACHE_CONTROL, "no-cache")
                    .putHeader("X-Accel-Buffering", "no");
        }
        String data = json.write(event) + "\n";
        Buffer line = Buffer.buffer(type.equals(NDJSON) ? data : "event: " + event.type() + "\ndata: " + data + "\n");
        streamed.addAndGet(line.length());
        return line;
    }

    /**
     * Makes the answer's bytes, and returns the step that sends them. In a stream, a page's result is its {@code content}
     * fragment, which a script puts into the open page.
     */
    Supplier<Future<Void>> render(Answer answer) {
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
    Supplier<Future<Void>> render(Throwable failure) {
        Refusal refusal = Refusal.of(failure);
        if (streamType != null && streamed.get() > 0) {
            return lastLine(streamType, new UploadEvent.Failed(refusal.problem()));
        }
        Answer answer = Answer.refusing(exchange.request(), refusal);
        return plain(answer);
    }

    private Supplier<Future<Void>> plain(Answer answer) {
        byte[] body = json.bytesOf(answer);
        File file = largeAnswers.onDisk(new Caller(exchange.request()), body).orElse(null);
        Json.describe(response, answer);
        return file == null ? () -> response.end(Buffer.buffer(body)) : () -> response.sendFile(file.getPath());
    }

    private Supplier<Future<Void>> lastLine(String type, UploadEvent event) {
        Buffer line = line(type, event);
        return () -> response.end(line);
    }

    /** Counts the bytes of the events so far, which may stay in memory until the client has read them. */
    long streamedBytes() {
        return streamed.get();
    }

    Future<Void> end(Supplier<Future<Void>> rendered) {
        // If sending fails, the status has been sent, so closing the connection is the only way to report it.
        return response.closed()
                ? Future.succeededFuture()
                : rendered.get()
                        .onFailure(failure -> exchange.request().connection().close())
                        .otherwiseEmpty();
    }
}

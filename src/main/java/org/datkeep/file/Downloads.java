package org.datkeep.file;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.core.MediaType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.datkeep.text.Refusal;
import org.datkeep.web.Attachment;
import org.datkeep.web.Caller;
import org.datkeep.web.EntityTags;
import org.datkeep.web.limit.Admission;

/** Serves stored files piece by piece, so that a slow download holds neither a thread nor the whole file. */
@ApplicationScoped
public class Downloads {
    /** The name is what the browser should call the file, and may be any text. */
    public record Download(String sha256, String name) {}

    /** Gives an answer's next piece, on a worker. Empty at the end. */
    private interface Pieces extends Callable<Optional<byte[]>> {}

    private final StoredFiles files;
    private final Vertx vertx;
    private final Admission admission;

    Downloads(StoredFiles files, Vertx vertx, Admission admission) {
        this.admission = admission;
        this.files = files;
        this.vertx = vertx;
    }

    /** The lookup runs on a worker, and may refuse. */
    public Uni<Void> send(Caller caller, Supplier<Download> lookup) {
        return stream(caller, () -> {
            Download file = lookup.get();
            if (EntityTags.offer(caller.request(), "\"" + file.sha256() + "\"")) {
                return Optional.empty();
            }
            caller.tell("Content-Length", files.size(file.sha256()));
            describe(caller, MediaType.APPLICATION_OCTET_STREAM, file.name());
            AtomicInteger number = new AtomicInteger();
            return Optional.of(() -> files.piece(file.sha256(), number.getAndIncrement()));
        });
    }

    /** Like {@link #send}, as a zip that is packed while it is sent. */
    public Uni<Void> sendZip(Caller caller, String name, Supplier<List<Download>> lookup) {
        return stream(caller, () -> {
            List<Download> entries = lookup.get();
            if (EntityTags.offer(
                    caller.request(), EntityTags.of(entries.toString().getBytes(StandardCharsets.UTF_8)))) {
                return Optional.empty();
            }
            caller.request().response().setChunked(true);
            describe(caller, "application/zip", name);
            return Optional.of(new Packer(entries.iterator()));
        });
    }

    private static void describe(Caller caller, String type, String name) {
        caller.tell("Content-Type", type);
        caller.tell("Content-Disposition", Attachment.disposition(name));
    }

    /** @param begin sets the headers, and is empty if the client has the content already */
    private Uni<Void> stream(Caller caller, Callable<Optional<Pieces>> begin) {
        HttpServerResponse response = caller.request().response();
        Future<Void> sent = vertx.executeBlocking(begin, false).compose(pieces -> {
            if (pieces.isEmpty()) {
                return response.setStatusCode(304).end();
            }
            Promise<Void> done = Promise.promise();
            Admission.rest(caller);
            pump(pieces.get(), caller, done);
            // The status has gone out, so only a broken connection can tell the client.
            return done.future().onFailure(failure -> response.reset()).otherwiseEmpty();
        });
        return Uni.createFrom().completionStage(sent.toCompletionStage());
    }

    /** A loop of callbacks: a chain of thousands of futures would overflow the stack when it completed. */
    private void pump(Pieces pieces, Caller caller, Promise<Void> done) {
        HttpServerResponse response = caller.request().response();
        Future.fromCompletionStage(admission.turn(caller), vertx.getOrCreateContext())
                .compose(turn -> vertx.executeBlocking(pieces, false).onComplete(read -> turn.close()))
                .compose(piece -> piece.isEmpty() ? response.end() : response.write(Buffer.buffer(piece.get())))
                .onFailure(done::fail)
                .onSuccess(written -> {
                    if (response.ended()) {
                        done.complete();
                    } else {
                        pump(pieces, caller, done);
                    }
                });
    }

    private final class Packer implements Pieces {
        private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
        private final ZipOutputStream zip = new ZipOutputStream(packed);
        private final Iterator<Download> entries;
        private String sha256 = "";
        private int piece;
        private long bytesLeft;
        private boolean finished;

        Packer(Iterator<Download> entries) {
            this.entries = entries;
            zip.setLevel(Deflater.BEST_SPEED);
        }

        /** Packs one more piece, or the start of an entry, or the zip's directory. */
        @Override
        public Optional<byte[]> call() throws IOException {
            if (finished) {
                return Optional.empty();
            }
            if (bytesLeft > 0) {
                byte[] bytes = files.piece(sha256, piece++).orElseThrow(() -> Refusal.notFound("file"));
                zip.write(bytes);
                bytesLeft -= bytes.length;
            } else if (entries.hasNext()) {
                Download entry = entries.next();
                zip.putNextEntry(new ZipEntry(entry.name()));
                sha256 = entry.sha256();
                piece = 0;
                bytesLeft = files.size(sha256);
            } else {
                zip.close();
                finished = true;
            }
            byte[] bytes = packed.toByteArray();
            packed.reset();
            return Optional.of(bytes);
        }
    }
}

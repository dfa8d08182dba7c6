package org.datkeep.web.limit;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBufHolder;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.DecoderResult;
import io.netty.handler.codec.http.DefaultHttpRequest;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseEncoder;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.netty.util.AsciiString;
import io.netty.util.ReferenceCountUtil;
import io.vertx.ext.web.RoutingContext;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.datkeep.text.Refusal;
import org.datkeep.web.Client;
import org.jspecify.annotations.Nullable;

/**
 * Stands between one socket and the framework. It hands over one request at a time, tells that request's {@link RequestLife}
 * when its answer is over, and closes the socket when the client keeps us waiting. Only the event loop touches the fields.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a close, and a write's promise is its writer's.
final class Connection extends ChannelDuplexHandler {
    private static final int MAX_HEADERS = 100;
    private static final int MAX_PIPELINED = 16;
    private static final int MAX_PIPELINED_BYTES = 64 * 1024;
    /** We read this much of a waiting request, so that we still notice a disconnect that follows a small body. */
    private static final int MAX_WAITING_BYTES = 8 * 1024;
    /** While all connections together have more than this unread, any whose writes stay pending for 2 s is closed. */
    private static final long MAX_UNREAD_BYTES = 48 << 20;

    /** Matches characters that a URL may not contain, but that browsers send unescaped. */
    private static final Pattern UNESCAPED = Pattern.compile("[^\\w.~!$&'()*+,;=:@/?%-]|%(?!\\p{XDigit}{2})");

    /** The request that the framework is handling. It poses as the decoder's result, so that {@link #of} can find it. */
    final class Current extends DecoderResult {
        final @Nullable Refusal refusal;
        private @Nullable RequestLife life;
        private boolean admitted;
        private boolean bodyArrived;
        private boolean answerIsOver;

        private Current(@Nullable Refusal refusal) {
            super(SIGNAL_SUCCESS);
            this.refusal = refusal;
        }

        /** Has this connection tell the request's life when the answer is over. */
        void follow(RequestLife begun) {
            life = begun;
            if (answerIsOver) {
                endAnswer();
            }
        }

        /** Starts passing on the body. Until now we hold it back, or the framework would read 1 MB of each waiting request. */
        void readBody() {
            admitted = true;
            if (!queued.isEmpty()) {
                ChannelHandlerContext context =
                        requireNonNull(channel.pipeline().context(Connection.this));
                context.executor().execute(() -> {
                    handOver(context);
                    context.fireChannelReadComplete(); // The framework flushes nothing until it hears this.
                });
            }
        }

        private void endAnswer() {
            answerIsOver = true;
            readBody();
            Optional.ofNullable(life).ifPresent(RequestLife::endAnswer);
            life = null; // An idle connection must not keep the request and its answer in memory.
        }
    }

    private final Channel channel;
    private final ClientQuota unreadOfAll;
    private final Queue<Object> queued = new ArrayDeque<>();
    private int queuedBytes;
    private boolean paused;
    private boolean ignoringInput;
    private boolean ignoringBody;
    private @Nullable Current current;

    private int lastPatience;
    private int secondsAwaiting;
    private int writesPending;
    private long writesDone;
    private long progress;
    private int secondsStuck;
    private int secondsBehind;

    private Connection(Channel channel, ClientQuota unreadOfAll) {
        this.channel = channel;
        this.unreadOfAll = unreadOfAll;

        Future<?> ticks = channel.eventLoop().scheduleWithFixedDelay(this::tick, 1, 1, TimeUnit.SECONDS);
        channel.closeFuture().addListener(closed -> ticks.cancel(false));
    }

    static void join(ChannelPipeline pipeline, ClientQuota unreadOfAll) {
        pipeline.replace(HttpRequestDecoder.class, null, new HeaderCountingDecoder());
        String encoder = pipeline.context(HttpResponseEncoder.class).name();
        pipeline.addAfter(encoder, null, new Connection(pipeline.channel(), unreadOfAll));
    }

    /** Returns nothing under live reload, which cannot load {@link Connections.Extension}. */
    static Optional<Current> of(RoutingContext exchange) {
        return Optional.ofNullable(exchange.request().decoderResult() instanceof Current request ? request : null);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (ignoringInput
                || (ignoringBody && message instanceof HttpContent && !(message instanceof LastHttpContent))) {
            ReferenceCountUtil.release(message);
            return;
        }
        if (message instanceof HttpRequest received) {
            Refusal refusal = refusalOf(received);
            // The framework gives an unreadable request an empty answer, so a dummy request carries ours to Admission.
            HttpRequest head =
                    refusal == null ? received : new DefaultHttpRequest(HttpVersion.HTTP_1_0, HttpMethod.GET, "/");
            head.setDecoderResult(new Current(refusal));
            ignoringBody = head.method()
                    .equals(HttpMethod.GET); // The framework would keep it for as long as a stream is open.
            head.setUri(UNESCAPED
                    .matcher(head.uri())
                    .replaceAll(sign -> "%%%02X".formatted((int) sign.group().charAt(0))));
            enqueue(head);
            if (refusal != null) {
                enqueue(LastHttpContent.EMPTY_LAST_CONTENT);
                ignoringInput = true;
                channel.pipeline().remove(HeaderCountingDecoder.class); // Thousands more requests would keep it busy.
            }
        } else {
            enqueue(message);
        }
        handOver(context);
    }

    private @Nullable Refusal refusalOf(HttpRequest head) {
        Throwable fault = head.decoderResult().cause();
        if (fault instanceof TooLongHttpLineException) {
            return Refusal.of(414, "too-large", "The address is too long.");
        } else if (fault instanceof TooLongHttpHeaderException) {
            return Refusal.of(431, "too-large", "The headers are too long, or too many.");
        } else if (queued.stream().filter(HttpRequest.class::isInstance).count() == MAX_PIPELINED) {
            return Refusal.busy("At most " + MAX_PIPELINED + " requests may wait on one connection.");
        }
        return fault == null ? null : Refusal.malformed();
    }

    private void enqueue(Object message) {
        queued.add(message);
        queuedBytes += bytesOf(message);
    }

    /** Passes on the body of the current request, and the next request once the current one has arrived and been answered. */
    private void handOver(ChannelHandlerContext context) {
        while (!queued.isEmpty()
                && (current == null || (current.bodyArrived ? current.answerIsOver : current.admitted))) {
            if (paused) {
                paused = false;
                channel.config().setAutoRead(true); // This comes first, since the framework may pause again.
            }
            Object message = queued.remove();
            queuedBytes -= bytesOf(message);
            if (message instanceof HttpRequest head) {
                current = (Current) head.decoderResult();
                secondsAwaiting = 0;
            }
            requireNonNull(current).bodyArrived = message instanceof LastHttpContent;
            context.fireChannelRead(message);
        }
        if (queuedBytes > (current != null && current.admitted ? MAX_PIPELINED_BYTES : MAX_WAITING_BYTES)) {
            paused = true;
            channel.config().setAutoRead(false);
        }
    }

    /** Estimates what a message takes in memory. The smallest one takes some hundred bytes. */
    private static int bytesOf(Object message) {
        if (message instanceof HttpRequest head) {
            return head.uri().length()
                    + head.headers().entries().stream()
                            .mapToInt(header -> 128 + header.getValue().length())
                            .sum();
        }
        return 256 + (message instanceof ByteBufHolder body ? body.content().readableBytes() : 0);
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        boolean interim = message instanceof HttpResponse head && head.status().code() < 200;
        Current answered = message instanceof LastHttpContent && !interim ? current : null;
        int bytes = bytesOf(message);
        writesPending++;
        unreadOfAll.tryTake(Client.SITE, bytes);
        context.write(message, promise.unvoid().addListener(written -> {
            writesPending--;
            writesDone++;
            unreadOfAll.giveBack(Client.SITE, bytes);
            Optional.ofNullable(answered).ifPresent(Current::endAnswer);
        }));
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        queued.forEach(ReferenceCountUtil::release);
        queued.clear();
        context.fireChannelInactive();
        Optional.ofNullable(current).ifPresent(Current::endAnswer);
    }

    private void tick() {
        int patience = patience();
        secondsAwaiting = patience == lastPatience ? secondsAwaiting + 1 : 0;
        lastPatience = patience;
        ChannelOutboundBuffer outgoing = channel.unsafe().outboundBuffer();
        long written = writesDone + (outgoing == null ? 0 : outgoing.currentProgress());
        secondsStuck = writesPending > 0 && written == progress ? secondsStuck + 1 : 0;
        secondsBehind = writesPending > 0 ? secondsBehind + 1 : 0;
        progress = written;
        if (secondsAwaiting >= patience
                || secondsStuck >= 30
                || (secondsBehind > 1 && unreadOfAll.heldByAll() > MAX_UNREAD_BYTES)) {
            // This skips the framework's handlers, which would wait for what is unread.
            channel.pipeline().firstContext().close();
        }
    }

    /** Returns the seconds that the client has to finish its current step. Trickling in bytes does not extend them. */
    private int patience() {
        if (current == null) {
            return 15; // We wait for the first request's head.
        } else if (current.answerIsOver) {
            return current.bodyArrived ? 65 : 30; // We wait for the next request, or for the rest of a refused body.
        } else if (current.bodyArrived) {
            return paused ? 2 : Integer.MAX_VALUE; // While reading is paused, we would not notice a disconnect.
        }
        // A form or JSON holds a work slot while it arrives. An upload does not, and has a rule of its own.
        return current.life != null && current.life.holdsWorkSlot() ? 20 : Integer.MAX_VALUE;
    }

    /** Counts a request's headers while they arrive, because a short one takes fifty times its length in memory. */
    private static final class HeaderCountingDecoder extends HttpRequestDecoder {
        private int headers;

        HeaderCountingDecoder() {
            super(new HttpDecoderConfig().setMaxHeaderSize(20 * 1024).setMaxChunkSize(64 * 1024));
        }

        @Override
        protected HttpMessage createMessage(String[] firstLine) throws Exception {
            headers = 0;
            return super.createMessage(firstLine);
        }

        @Override
        protected AsciiString splitHeaderName(byte[] line, int start, int length) {
            if (++headers > MAX_HEADERS) {
                throw new TooLongHttpHeaderException();
            }
            return super.splitHeaderName(line, start, length);
        }
    }
}

package org.datkeep.web.limit;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ChannelPromise;
import io.netty.channel.ServerChannel;
import io.netty.channel.SingleThreadEventLoop;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.netty.util.AsciiString;
import io.netty.util.concurrent.EventExecutor;
import io.quarkus.vertx.http.HttpServerStart;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.impl.Http1xServerConnection;
import io.vertx.core.http.impl.VertxHttpRequestDecoder;
import io.vertx.core.impl.VertxInternal;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.core.net.impl.VertxHandler;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.ObservesAsync;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.datkeep.text.Problem;
import org.datkeep.text.Refusal;
import org.datkeep.web.Answer;
import org.datkeep.web.Client;
import org.datkeep.web.ClientAddress;
import org.datkeep.web.Json;
import org.datkeep.web.TrustedProxies;

/** Bounds the connections: how many there are, how long a request's head may take, and what may lie unread. */
@ApplicationScoped
class Connections {
    private static final int MAX_OPEN = 5000;
    /** For the whole head of a first request, and of each later one, however its bytes trickle in. */
    private static final int FIRST_HEAD_SECONDS = 15;

    private static final int NEXT_HEAD_SECONDS = 65;
    private static final int UNREAD_SECONDS = 30;
    /** Past this for all connections together, one that is behind gets only a moment to catch up. */
    private static final long MAX_UNREAD_BYTES = 48 << 20;
    /** The system would otherwise keep megabytes for each client that does not read. */
    private static final int SEND_BUFFER_BYTES = 256 * 1024;

    /** The framework keeps all that is sent ahead of its turn, and a short header takes fifty times its length. */
    private static final int MAX_PIPELINED = 16;

    private static final int MAX_PIPELINED_BYTES = 64 * 1024;
    private static final int MAX_HEADERS = 100;

    private final ClientQuota shares = new ClientQuota(256, MAX_OPEN / 4);
    private final AtomicInteger open = new AtomicInteger();
    private final AtomicLong allUnread = new AtomicLong();
    private final ClientAddress address;
    private final Clients clients;
    private final Json json;

    Connections(ClientAddress address, Clients clients, Json json) {
        this.json = json;
        this.address = address;
        this.clients = clients;
    }

    /** The framework shows a connection only once it has a request, so this joins the listening socket's own handlers. */
    void listen(@ObservesAsync HttpServerStart start, Vertx vertx) {
        for (EventExecutor loop : ((VertxInternal) vertx).getAcceptorEventLoopGroup()) {
            loop.execute(() -> ((SingleThreadEventLoop) loop)
                    .registeredChannelsIterator()
                    .forEachRemaining(channel -> {
                        if (channel instanceof ServerChannel) {
                            channel.pipeline().addFirst(new Doorway(start.options()));
                        }
                    }));
        }
    }

    /** Empty for a connection that came in the moment before {@link #listen}. */
    static Optional<Watch> of(RoutingContext exchange) {
        return Optional.ofNullable(channelOf(exchange).pipeline().get(Watch.class));
    }

    static Channel channelOf(RoutingContext exchange) {
        return ((ConnectionBase) exchange.request().connection()).channel();
    }

    /** The framework's own answer is empty. It closes the connection after this one too. */
    private void refuseUnreadable(HttpServerRequest request) {
        Throwable cause = request.decoderResult().cause();
        Problem problem;
        if (cause instanceof Refusal refusal) {
            problem = refusal.problem();
        } else if (cause instanceof TooLongHttpLineException) {
            problem = Problem.of(414, "too-large", "The address is too long.", null);
        } else if (cause instanceof TooLongHttpHeaderException) {
            problem = Problem.of(431, "too-large", "The headers are too long, or too many.", null);
        } else {
            problem = Problem.of(400, "invalid-request", "The request is malformed.", null);
        }
        json.send(request.response(), new Answer(problem.status(), Map.of("Connection", "close"), problem));
    }

    private final class Doorway extends ChannelInboundHandlerAdapter {
        private final HttpServerOptions options;

        Doorway(HttpServerOptions options) {
            this.options = options;
        }

        @Override
        public void channelRead(ChannelHandlerContext listener, Object accepted) {
            Channel channel = (Channel) accepted;
            String peer = channel.remoteAddress() instanceof InetSocketAddress from
                    ? from.getAddress().getHostAddress()
                    : "";
            // A proxy's visitors are told apart only by their requests, which Admission counts.
            Client client = address.isProxy(peer) ? Client.SITE : clients.limited(TrustedProxies.client(peer));
            if (open.get() >= MAX_OPEN || !shares.tryTake(client, 1)) {
                channel.unsafe().closeForcibly();
                return;
            }
            open.incrementAndGet();
            channel.closeFuture().addListener(closed -> {
                open.decrementAndGet();
                shares.giveBack(client, 1);
            });
            channel.config().setOption(ChannelOption.SO_SNDBUF, SEND_BUFFER_BYTES);
            channel.pipeline().addFirst(new Watch(channel), new FirstBytes(options));
            listener.fireChannelRead(accepted);
        }
    }

    /** By the first bytes the framework has set up its handlers, unless it speaks TLS itself. */
    private final class FirstBytes extends ChannelInboundHandlerAdapter {
        private final HttpServerOptions options;

        FirstBytes(HttpServerOptions options) {
            this.options = options;
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object bytes) {
            ChannelPipeline pipeline = context.pipeline();
            VertxHandler<?> framework = pipeline.get(VertxHandler.class);
            if (framework != null && framework.getConnection() instanceof Http1xServerConnection connection) {
                connection.invalidRequestHandler(Connections.this::refuseUnreadable);
                Decoder decoder = new Decoder(options);
                pipeline.replace("httpDecoder", "httpDecoder", decoder);
                pipeline.addAfter("httpEncoder", null, decoder.new Answered());
            }
            context.fireChannelRead(bytes);
            pipeline.remove(this);
        }
    }

    /** Bounds what a client can make us keep before its request is looked at. What it throws ends the connection's requests. */
    private static final class Decoder extends VertxHttpRequestDecoder {
        private int unanswered;
        private int headers;
        private long bytesAhead;

        Decoder(HttpServerOptions options) {
            super(options);
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object message) throws Exception {
            bytesAhead = unanswered > 1 && message instanceof ByteBuf bytes ? bytesAhead + bytes.readableBytes() : 0;
            if (bytesAhead > MAX_PIPELINED_BYTES) {
                context.channel().unsafe().close(context.voidPromise());
            }
            super.channelRead(context, message);
        }

        @Override
        protected HttpMessage createMessage(String[] firstLine) {
            headers = 0;
            if (++unanswered > MAX_PIPELINED) {
                throw Refusal.busy("At most " + MAX_PIPELINED + " requests may wait on one connection.");
            }
            try {
                var unused = new URI(firstLine[1]);
            } catch (URISyntaxException e) {
                throw Refusal.of(400, "invalid-request", "The address is malformed. Write a percent sign as %25.");
            }
            return super.createMessage(firstLine);
        }

        @Override
        protected AsciiString splitHeaderName(byte[] line, int start, int length) {
            if (++headers > MAX_HEADERS) {
                throw new TooLongHttpHeaderException();
            }
            return super.splitHeaderName(line, start, length);
        }

        final class Answered extends ChannelOutboundHandlerAdapter {
            @Override
            @SuppressWarnings("FutureReturnValueIgnored") // the promise is the writer's
            public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
                boolean answers =
                        message instanceof HttpResponse head && head.status().code() >= 200;
                context.write(message, answers ? promise.unvoid().addListener(sent -> unanswered--) : promise);
            }
        }
    }

    /** Closes one connection when its client keeps us waiting. Only its event loop touches the fields. */
    final class Watch extends ChannelDuplexHandler {
        private final Channel channel;
        private final List<Runnable> awaitingDrain = new ArrayList<>();
        private int requests;
        private int secondsLeft = FIRST_HEAD_SECONDS;
        private int writes;
        private long unread;
        private long writesDone;
        private long progress;
        private int secondsStuck;
        private int secondsBehind;

        private Watch(Channel channel) {
            this.channel = channel;
        }

        @Override
        public void handlerAdded(ChannelHandlerContext context) {
            Future<?> ticks = context.executor().scheduleWithFixedDelay(this::tick, 1, 1, TimeUnit.SECONDS);
            channel.closeFuture().addListener(closed -> ticks.cancel(false));
        }

        void requestBegan() {
            requests++;
        }

        void requestEnded() {
            requests--;
            secondsLeft = NEXT_HEAD_SECONDS;
        }

        /** Runs the action on the event loop, once all that was written so far has left us or never will. */
        void whenDrained(Runnable action) {
            channel.eventLoop().execute(() -> {
                if (writes == 0) {
                    action.run();
                } else {
                    awaitingDrain.add(action);
                }
            });
        }

        boolean isDrained() {
            return writes == 0;
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // the promise is the writer's
        public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
            int size = message instanceof ByteBuf bytes ? bytes.readableBytes() : 0;
            writes++;
            unread += size;
            allUnread.addAndGet(size);
            context.write(message, promise.unvoid().addListener(done -> written(size)));
        }

        private void written(int size) {
            unread -= size;
            allUnread.addAndGet(-size);
            writesDone++;
            if (--writes == 0) {
                List<Runnable> actions = List.copyOf(awaitingDrain);
                awaitingDrain.clear();
                actions.forEach(channel.eventLoop()::execute);
            }
        }

        private void tick() {
            ChannelOutboundBuffer outgoing = channel.unsafe().outboundBuffer();
            long now = writesDone + (outgoing == null ? 0 : outgoing.currentProgress());
            secondsStuck = writes > 0 && now == progress ? secondsStuck + 1 : 0;
            secondsBehind = unread > 0 ? secondsBehind + 1 : 0;
            progress = now;
            if (secondsStuck >= UNREAD_SECONDS
                    || (secondsBehind > 1 && allUnread.get() > MAX_UNREAD_BYTES)
                    || (requests == 0 && --secondsLeft <= 0)) {
                // From the head of the pipeline, since the handlers behind it would wait for what is unread.
                channel.unsafe().close(channel.voidPromise());
            }
        }
    }
}

package org.datkeep.web.limit;

import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.vertx.core.Context;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.datkeep.text.Refusal;
import org.datkeep.web.BodySize;
import org.datkeep.web.Caller;
import org.datkeep.web.Client;
import org.datkeep.web.Json;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * Gives each client a share of the site's attention. Only a few of its requests are worked on at once, which is also its
 * share of the processors and of the database's connections, and only some more may be arriving or lying unread.
 * The rest wait their turn on the event loop, where they cost next to nothing.
 */
@ApplicationScoped
public class Admission {
    /** Before the guards, which ask the database. */
    private static final int AS_ADDRESS = -3000;
    /** After them, when a key or a login is known. */
    private static final int AS_RECOGNISED = -900;
    /** Work goes on after its client has left, and keeps its turn until it is done, or else for this long. */
    private static final Duration ABANDONED = Duration.ofSeconds(10);

    /** For a form or JSON, which the framework would wait for without end. Uploads have their own rule. */
    private static final Duration SMALL_BODY = Duration.ofSeconds(20);

    private final ClientQuota requests = new ClientQuota(256, 1024);
    private final ClientQueue open = new ClientQueue(24, 64);
    private final ClientQueue working = new ClientQueue(2, 6);
    private final ClientQueue uploads = new ClientQueue(1, 2);
    private final Clients clients;
    private final Json json;

    /** What one request holds. */
    private record Held(ClientQueue.Turn open, ClientQueue.Turn working) {}

    Admission(Clients clients, Json json) {
        this.clients = clients;
        this.json = json;
    }

    void register(@Observes Router router) {
        router.route().order(AS_ADDRESS).handler(this::arrive);
        router.route().order(AS_RECOGNISED).handler(this::changeOver);
    }

    /** A request that was sent behind another waits until that one's answer has been read. */
    private void arrive(RoutingContext exchange) {
        Connections.Watch watch = Connections.of(exchange).orElse(null);
        if (watch != null) {
            watch.requestBegan();
            whenOver(exchange, watch::requestEnded);
        }
        readBody(exchange, false);
        if (watch == null || watch.isDrained()) {
            admit(exchange);
        } else {
            Context context = exchange.vertx().getOrCreateContext();
            watch.whenDrained(() -> context.runOnContext(nothing -> admit(exchange)));
        }
    }

    private void changeOver(RoutingContext exchange) {
        Caller caller = new Caller(exchange.request());
        if (Clients.isRecognised(caller)) {
            leave(caller);
            admit(exchange);
        } else {
            exchange.next();
        }
    }

    private void admit(RoutingContext exchange) {
        Caller caller = new Caller(exchange.request());
        Client client = clients.of(caller);
        // A request that was sent behind another is never told that its client has left.
        boolean connected = Connections.channelOf(exchange).isActive();
        if (connected && client.shares().isEmpty()) {
            readBody(exchange, true);
            exchange.next();
        } else if (connected && requests.tryTake(client, 1)) {
            whenOver(exchange, () -> requests.giveBack(client, 1));
            Context context = exchange.vertx().getOrCreateContext();
            var unused = open.enter(client)
                    .thenCompose(opened -> working.enter(client).thenApply(turn -> new Held(opened, turn)))
                    .thenAccept(held -> context.runOnContext(nothing -> begin(exchange, held)));
        } else {
            readBody(exchange, true);
            json.refuse(exchange, Refusal.busy("Too many of your requests are waiting. Send fewer at once."));
        }
    }

    private static void begin(RoutingContext exchange, Held held) {
        Caller caller = new Caller(exchange.request());
        caller.remember(Held.class, held);
        if (exchange.response().closed()) {
            leave(caller);
            return;
        }
        exchange.addHeadersEndHandler(nothing -> held.working().close());
        whenEnded(exchange, () -> {
            if (held.working().isOpen()) {
                exchange.vertx()
                        .setTimer(ABANDONED.toMillis(), id -> held.working().close());
            }
        });
        whenOver(exchange, held.open()::close);
        if (hasBody(exchange)) {
            long timer = exchange.vertx().setTimer(SMALL_BODY.toMillis(), id -> {
                if (held.working().isOpen() && !exchange.request().isEnded()) {
                    exchange.request().connection().close();
                }
            });
            exchange.addEndHandler(ended -> exchange.vertx().cancelTimer(timer));
        }
        readBody(exchange, true);
        exchange.next();
    }

    /** Left to itself, the framework reads up to a megabyte of each request that waits. */
    private static void readBody(RoutingContext exchange, boolean read) {
        if (hasBody(exchange)) {
            Connections.channelOf(exchange).config().setAutoRead(read);
        }
    }

    private static boolean hasBody(RoutingContext exchange) {
        return BodySize.declared(exchange) > 0 || exchange.request().headers().contains("Transfer-Encoding");
    }

    /** A class of its own, because the native build makes every filter. */
    static class Done {
        /** The framework sends no head to a client that has left, so the end of the work must end its turn. */
        @ServerRequestFilter(preMatching = true)
        void restWhenDone(ResteasyReactiveContainerRequestContext request, RoutingContext exchange) {
            request.getServerRequestContext()
                    .registerCompletionCallback(failure -> rest(new Caller(exchange.request())));
        }
    }

    /** When the answer has been read, or its client has left. */
    private static void whenOver(RoutingContext exchange, Runnable action) {
        Optional<Connections.Watch> watch = Connections.of(exchange);
        whenEnded(exchange, () -> watch.ifPresentOrElse(known -> known.whenDrained(action), action));
    }

    /** The framework's own end handlers miss an answer that was broken off from our side, so this watches the connection too. */
    @SuppressWarnings("FutureReturnValueIgnored") // Netty returns the same future
    public static void whenEnded(RoutingContext exchange, Runnable action) {
        CompletableFuture<Void> ended = new CompletableFuture<>();
        ChannelFuture closed = Connections.channelOf(exchange).closeFuture();
        ChannelFutureListener listener = done -> ended.complete(null);
        closed.addListener(listener);
        exchange.addEndHandler(done -> ended.complete(null));
        ended.thenRun(() -> {
            closed.removeListener(listener);
            action.run();
        });
    }

    /** For a request that now only waits for its client to send or to read. Later work on it takes a turn again. */
    public static void rest(Caller caller) {
        caller.known(Held.class).ifPresent(held -> held.working().close());
    }

    /** For a stream that stays open, and has a limit of its own. */
    public static void leave(Caller caller) {
        rest(caller);
        caller.known(Held.class).ifPresent(held -> held.open().close());
    }

    public CompletableFuture<ClientQueue.Turn> turn(Caller caller) {
        return working.enter(clients.of(caller));
    }

    /** Apart from the other turns, so that a person can go on reading while their zip is worked through. */
    public CompletableFuture<ClientQueue.Turn> turnForUpload(Caller caller) {
        return uploads.enter(clients.of(caller));
    }
}

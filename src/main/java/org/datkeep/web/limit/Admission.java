package org.datkeep.web.limit;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.concurrent.Callable;
import org.datkeep.setting.Setting;
import org.datkeep.text.Refusal;
import org.datkeep.web.BodySize;
import org.datkeep.web.Caller;
import org.datkeep.web.ClientAddress;
import org.datkeep.web.Json;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * Begins each request's {@link RequestLife}, and limits how many requests a client has in progress. Only a few of them
 * are worked on at once, which limits the client's use of processors and database connections. A larger number may be
 * open: still arriving, or with an unread answer. The rest wait on the event loop, where they cost next to nothing.
 */
@ApplicationScoped
public class Admission {
    /** A request is first admitted by its address, because the guards that come next ask the database. */
    private static final int BEFORE_THE_GUARDS = -3000;

    private static final int AFTER_THE_GUARDS = -900;

    private final ClientQuota requests = new ClientQuota("requests", 256, 1024);
    private final ClientQueue open = new ClientQueue(new ClientQuota("open requests", 24, 64));
    private final ClientQueue working = new ClientQueue(new ClientQuota("work", 2, 6));
    private final boolean sharesAreOn = Setting.RATE_LIMITS.get();
    private final ClientAddress address;
    private final Json json;

    Admission(ClientAddress address, Json json) {
        this.address = address;
        this.json = json;
    }

    void register(@Observes Router router) {
        router.route().order(BEFORE_THE_GUARDS).handler(this::arrive);
        router.route().order(AFTER_THE_GUARDS).handler(this::readmitAsKnownClient);
    }

    private void arrive(RoutingContext exchange) {
        Caller caller = new Caller(exchange.request());
        Context context = exchange.vertx().getOrCreateContext();
        RequestLife life = caller.remember(
                RequestLife.class, new RequestLife(exchange, address.of(caller).limitedIf(sharesAreOn)));
        exchange.addEndHandler(ended -> context.runOnContext(nothing -> BodySize.discardRest(exchange)));
        Connection.of(exchange)
                .ifPresentOrElse(
                        request -> request.follow(life), () -> exchange.addEndHandler(ended -> life.endAnswer()));
        Connection.of(exchange)
                .map(request -> request.refusal)
                .ifPresentOrElse(unreadable -> json.refuse(exchange, unreadable), () -> admit(exchange, life));
    }

    private void readmitAsKnownClient(RoutingContext exchange) {
        RequestLife life = RequestLife.of(new Caller(exchange.request()));
        if (life.client().isAddress()) {
            exchange.next();
        } else {
            life.releaseAllSlots();
            admit(exchange, life);
        }
    }

    /** If the client leaves while the request waits, the request goes no further. */
    private void admit(RoutingContext exchange, RequestLife life) {
        if (!life.tryTake(requests, life.client())) {
            json.refuse(exchange, Refusal.busy("Too many of your requests are waiting. Send fewer at once."));
            return;
        }
        life.admit(open, working).onSuccess(routing -> {
            // Guards and static files never report that they are done, so their work ends at the first of these events.
            exchange.addHeadersEndHandler(nothing -> routing.close());
            life.whenAnswerIsOver(routing::close);
            Connection.of(exchange).ifPresent(Connection.Current::readBody);
            exchange.next();
        });
    }

    /** Runs one more step of a request that has released its work slot, as soon as its client has a slot free. */
    public <T> Future<T> onWorkerInTurn(RequestLife life, Callable<T> step) {
        return life.awaitTurn(working).compose(turn -> life.onWorker(step).andThen(done -> turn.close()));
    }

    /** The filter has a class of its own, because the native build makes an instance of every filter's class. */
    static class Resources {
        /** A resource keeps running after its client disconnects, so its work ends only when the framework completes it. */
        @ServerRequestFilter(preMatching = true)
        void countAsWork(ResteasyReactiveContainerRequestContext request, RoutingContext exchange) {
            RequestLife.Work work =
                    RequestLife.of(new Caller(exchange.request())).beginFrameworksWork();
            ResteasyReactiveRequestContext framework =
                    (ResteasyReactiveRequestContext) request.getServerRequestContext();
            framework.registerCompletionCallback(failure -> {
                framework.setResult(null); // No lease pays for it while the client reads the answer.
                work.close();
            });
        }
    }
}

package org.datkeep.web.limit;

import io.quarkus.arc.Arc;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.common.vertx.VertxContext;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.datkeep.text.Faults;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.Client;
import org.jspecify.annotations.Nullable;

/**
 * Owns all that one request holds or waits for: its turns, its memory, its temporary files and its place among the streams.
 * Other code hands such things over, and never has to give them back. Two events decide when they go:
 *
 * <ul>
 *   <li><b>The work has ended</b> when the last {@link Work} is closed. What only the work needed is given back then.
 *   <li><b>The answer is over</b> when it is sent or the client disconnects, which {@link Connection} reports. The request
 *       then leaves every queue that it waits in, and begins no new work.
 * </ul>
 *
 * Everything else is given back when both have happened.
 */
public final class RequestLife {
    /** A piece of work in progress. Closing it again does nothing. */
    public final class Work implements AutoCloseable {
        @Override
        public void close() {
            change(() -> work.remove(this));
        }
    }

    private final Context context = Vertx.currentContext();
    private final RoutingContext exchange;
    private final Set<Work> work = new HashSet<>();
    private final Deque<AutoCloseable> whileWorking = new ArrayDeque<>();
    private final Deque<AutoCloseable> untilAnswered = new ArrayDeque<>();
    private final Deque<AutoCloseable> untilTheEnd = new ArrayDeque<>();
    private boolean answerIsOver;

    private volatile Client client;
    private volatile @Nullable Work frameworksWork;
    private volatile ClientQueue.@Nullable Turn openSlot;
    private volatile ClientQueue.@Nullable Turn workSlot;

    RequestLife(RoutingContext exchange, Client client) {
        this.exchange = exchange;
        this.client = client;
        context.putLocal(Caller.class, new Caller(exchange.request()));
    }

    public static RequestLife of(Caller caller) {
        return caller.known(RequestLife.class).orElseThrow();
    }

    /** Finds the request that this thread works on. Background work has none. */
    public static Optional<RequestLife> current() {
        return Caller.current().map(RequestLife::of);
    }

    public static Client currentClient() {
        return current().map(RequestLife::client).orElse(Client.SITE);
    }

    /** Whom the request counts against. */
    public Client client() {
        return client;
    }

    /** A guard calls this when it has found a key or a login, which has shares of its own. */
    public void recognise(String name) {
        client = client.knownAs(name);
    }

    // The two events, and the one place that gives things back.

    /** Refuses to begin if the request has ended, since what the work needs has been given back by then. */
    public synchronized Work beginWork() {
        if (answerIsOver && work.isEmpty()) {
            throw Refusal.brokenOff();
        }
        Work piece = new Work();
        work.add(piece);
        return piece;
    }

    void endAnswer() {
        change(() -> answerIsOver = true);
    }

    /** Changes the request's state, and then releases all that the request no longer needs, the newest first. */
    private void change(Runnable change) {
        List<AutoCloseable> due = new ArrayList<>();
        synchronized (this) {
            change.run();
            take(untilAnswered, answerIsOver, due);
            take(whileWorking, work.isEmpty(), due);
            take(untilTheEnd, answerIsOver && work.isEmpty(), due);
        }
        for (AutoCloseable held : due) {
            try {
                held.close();
            } catch (Exception e) {
                Faults.log(e); // One failure must not keep the rest from going back.
            }
        }
    }

    private static void take(Deque<AutoCloseable> held, boolean isDue, List<AutoCloseable> due) {
        if (isDue) {
            due.addAll(held);
            held.clear();
        }
    }

    // What a request can hold. A thing that is handed over too late is given back at once.

    public <T extends AutoCloseable> T holdWhileWorking(T held) {
        // A turn goes back last, so that the request that waited for it finds the memory free.
        change(held instanceof ClientQueue.Turn ? () -> whileWorking.addLast(held) : () -> whileWorking.push(held));
        return held;
    }

    public <T extends AutoCloseable> T holdUntilTheEnd(T held) {
        change(() -> untilTheEnd.push(held));
        return held;
    }

    /** The action may run on any thread, and while work is still in progress. */
    public void whenAnswerIsOver(Runnable action) {
        change(() -> untilAnswered.push(action::run));
    }

    /** Takes one place in the quota until the request ends, and returns whether there was one. */
    public boolean tryTake(ClientQuota quota, Client holder) {
        boolean taken = quota.tryTake(holder, 1);
        if (taken) {
            holdUntilTheEnd(() -> quota.giveBack(holder, 1));
        }
        return taken;
    }

    /** Closes the turn when the request ends, unless it is closed sooner. A disconnect cancels a turn that still waits. */
    ClientQueue.Turn hold(ClientQueue.Turn turn) {
        whenAnswerIsOver(turn::stopWaiting);
        return holdUntilTheEnd(turn);
    }

    // Waiting and working without holding a thread. These futures complete on the request's event loop.

    /** Fails if the client leaves before its turn has come. */
    public Future<ClientQueue.Turn> awaitTurn(ClientQueue queue) {
        CompletableFuture<ClientQueue.Turn> begun = hold(queue.enter(client, 1)).begun();
        // A turn that had to wait goes on in a task of its own. Otherwise a long queue would run as one deep call.
        return Future.fromCompletionStage(
                begun.isDone()
                        ? begun
                        : begun.thenApplyAsync(turn -> turn, task -> context.runOnContext(nothing -> task.run())),
                context);
    }

    /** The job gets a Vert.x context and a CDI context of its own, since the request's are cleared when the client leaves. */
    public <T> Future<T> onWorker(Callable<T> job) {
        Context own = VertxContext.createNewDuplicatedContext(VertxContext.getRootContext(context));
        own.putLocal(Caller.class, new Caller(exchange.request()));
        return Future.succeededFuture().compose(nothing -> {
            Work piece = beginWork();
            Future<T> done = own.executeBlocking(() -> run(job, piece), false);
            return Future.fromCompletionStage(done.toCompletionStage(), context);
        });
    }

    private <T> T run(Callable<T> job, Work piece) throws Exception {
        try (piece) {
            Arc.container().requestContext().activate();
            Arc.container().instance(CurrentVertxRequest.class).get().setCurrent(exchange);
            return job.call();
        } finally {
            Arc.container().requestContext().terminate();
        }
    }

    // The two slots that Admission gives to every request.

    /** Waits until the client has few enough requests open, and then until few enough of them are being worked on. */
    Future<Work> admit(ClientQueue open, ClientQueue working) {
        return awaitTurn(open)
                .compose(turn -> {
                    openSlot = turn;
                    return awaitTurn(working);
                })
                .map(turn -> {
                    Work routing = beginFrameworksWork();
                    workSlot = holdWhileWorking(turn);
                    return routing;
                });
    }

    /** Begins the framework's next stage of work (routing, then the resource), and ends the previous stage. */
    Work beginFrameworksWork() {
        Work earlier = frameworksWork;
        Work stage = beginWork();
        frameworksWork = stage;
        Optional.ofNullable(earlier).ifPresent(Work::close);
        return stage;
    }

    boolean holdsWorkSlot() {
        ClientQueue.Turn turn = workSlot;
        return turn != null && turn.isRunning() && !client.shares().isEmpty();
    }

    /** An upload or a download calls this, because it goes at its client's pace and must not block other requests. */
    public void releaseWorkSlot() {
        Optional.ofNullable(workSlot).ifPresent(ClientQueue.Turn::close);
        Optional.ofNullable(frameworksWork).ifPresent(Work::close);
    }

    /** A stream calls this, since it stays open for hours and has a limit of its own. */
    public void releaseAllSlots() {
        releaseWorkSlot();
        Optional.ofNullable(openSlot).ifPresent(ClientQueue.Turn::close);
    }
}

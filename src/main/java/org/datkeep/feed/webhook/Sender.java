package org.datkeep.feed.webhook;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.SocketAddress;
import jakarta.enterprise.context.ApplicationScoped;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.datkeep.format.binary.Text;
import org.datkeep.setting.Setting;
import org.datkeep.text.Refusal;

/** Posts to a receiver. It connects to the very address that it checked, so a name cannot change its meaning between. */
@ApplicationScoped
class Sender {
    private static final int MAX_ANSWER_BYTES = 4096;
    private static final int MAX_LOGGED = 300;

    private final Vertx vertx;
    private final boolean allowPrivate;
    private final Duration timeout;

    @jakarta.inject.Inject
    Sender(Vertx vertx) {
        this(vertx, Setting.WEBHOOKS_ALLOW_PRIVATE.get(), Setting.WEBHOOKS_TIMEOUT.get());
    }

    Sender(Vertx vertx, boolean allowPrivate, Duration timeout) {
        this.vertx = vertx;
        this.allowPrivate = allowPrivate;
        this.timeout = timeout;
    }

    /** The host's addresses. It is refused if any of them is not allowed. */
    List<InetAddress> check(Target target) {
        String host = target.uri().getHost();
        List<InetAddress> addresses;
        try {
            addresses = List.of(InetAddress.getAllByName(host));
        } catch (UnknownHostException e) {
            throw Refusal.invalid("The host " + host + " cannot be found.");
        }
        if (!allowPrivate && !addresses.stream().allMatch(address -> AddressRule.isPublic(address.getAddress()))) {
            throw Refusal.invalid(host
                    + " is not a public address. The operator can allow it with DATKEEP_WEBHOOKS_ALLOW_PRIVATE=true.");
        }
        return addresses;
    }

    /** Blocks for at most the time-out. */
    Outcome post(Target target, Map<String, String> headers, String json) {
        // A client of its own shares no pool with a slow receiver, and closing it ends whatever is still going on.
        HttpClient client = vertx.createHttpClient(
                new HttpClientOptions().setVerifyHost(true).setConnectTimeout((int) (timeout.toMillis() / 2)));
        try {
            return vertx.executeBlocking(() -> check(target), false)
                    .compose(addresses -> connect(client, target, addresses))
                    .compose(request -> {
                        request.putHeader("Content-Type", "application/json").putHeader("User-Agent", "Datkeep");
                        headers.forEach(request::putHeader);
                        return request.send(json).compose(response -> read(target, response));
                    })
                    .toCompletionStage()
                    .toCompletableFuture()
                    .get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            return Outcome.unanswered(forTheLog(target, describe(cause)));
        } catch (TimeoutException e) {
            return Outcome.unanswered("No answer within " + timeout.toSeconds() + " s.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Outcome.unanswered("The service was stopping.");
        } finally {
            client.close();
        }
    }

    /** The host's name still goes into the Host header and is what the certificate must match. */
    private static Future<HttpClientRequest> connect(HttpClient client, Target target, List<InetAddress> addresses) {
        RequestOptions options = new RequestOptions()
                .setServer(SocketAddress.inetSocketAddress(new InetSocketAddress(addresses.get(0), target.port())))
                .setHost(target.uri().getHost())
                .setPort(target.port())
                .setSsl(target.tls())
                .setMethod(HttpMethod.POST)
                .setURI(target.pathAndQuery())
                .setFollowRedirects(false);
        return client.request(options)
                .recover(failure -> failure instanceof SocketException && addresses.size() > 1
                        ? connect(client, target, addresses.subList(1, addresses.size()))
                        : Future.failedFuture(failure));
    }

    /** The status decides. The start of a failure's body is kept, since it usually says what is wrong. */
    private static Future<Outcome> read(Target target, HttpClientResponse response) {
        int status = response.statusCode();
        Promise<String> said = Promise.promise();
        Buffer body = Buffer.buffer();
        response.exceptionHandler(failure -> said.tryComplete(body.toString()));
        response.endHandler(end -> said.tryComplete(body.toString()));
        response.handler(piece -> {
            body.appendBuffer(piece, 0, Math.min(piece.length(), MAX_ANSWER_BYTES - body.length()));
            if (body.length() == MAX_ANSWER_BYTES) {
                said.tryComplete(body.toString());
            }
        });
        if (status < 400) {
            said.tryComplete(status < 300 ? "" : "Redirects are not followed. Enter the final URL.");
        }
        return said.future()
                .map(text -> new Outcome(
                        status,
                        forTheLog(target, "HTTP " + status + (text.isBlank() ? "" : ": " + text)),
                        response.getHeader("Retry-After"),
                        BackOff.rest(
                                response.getHeader("X-RateLimit-Remaining"),
                                response.getHeader("X-RateLimit-Reset-After")),
                        status == 410 ? "The receiver answered 410 Gone." : null));
    }

    private static String describe(Throwable failure) {
        if (failure instanceof javax.net.ssl.SSLException && failure.getCause() != null) {
            return "No secure connection: " + failure.getCause().getMessage();
        }
        return Objects.requireNonNullElse(failure.getMessage(), "The connection failed.");
    }

    private static String forTheLog(Target target, String text) {
        String line = Text.printable(
                target.withoutTokens(text).replaceAll("\\s+", " ").strip());
        return line.length() <= MAX_LOGGED ? line : line.substring(0, MAX_LOGGED) + "…";
    }
}

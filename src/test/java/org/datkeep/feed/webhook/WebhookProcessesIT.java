package org.datkeep.feed.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.http.ContentType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.datkeep.testing.Datkeep;
import org.datkeep.testing.Receiver;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebhookProcessesIT extends ServiceTest {
    private static final String SITE = "https://runs.example.org";

    @TempDir
    Path folder;

    @Test
    void aReceiverThatWasDownGetsItsSignedWebhookAfterTheServiceWasKilled() throws Exception {
        Map<String, String> settings = Map.of(
                "DATKEEP_WEBHOOKS_ALLOW_PRIVATE",
                "true",
                "DATKEEP_ADMIN_PASSWORD",
                StaffLogin.PASSWORD,
                "DATKEEP_PUBLIC_URL",
                SITE);
        Receiver down = Receiver.start();
        int port = down.port();
        String url = down.url();
        Hook hook;
        try (Datkeep first = Datkeep.serveRides(folder, settings)) {
            Map<String, String> login = StaffLogin.attempt(
                            first.request().header("Origin", SITE), "admin", StaffLogin.PASSWORD)
                    .cookies();
            hook = Hook.add(Hook.form(first.request().header("Origin", SITE).cookies(login), url, "record.set"));
            down.close();
            first.request()
                    .contentType(ContentType.BINARY)
                    .body(Ride.on("alpine-easy").by("Ann").bytes())
                    .post("/api/v1/runs")
                    .then()
                    .statusCode(201);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> first.request()
                            .cookies(login)
                            .get(hook.path())
                            .asString()
                            .contains("Failing"));
            first.kill();
            assertThat(first.log()).doesNotContain(Receiver.TOKEN);
        }
        try (Receiver back = Receiver.on(port);
                Datkeep second = Datkeep.serveRides(folder, settings)) {
            Receiver.Request request = back.next();
            request.verify(hook.secret());
            assertThat(request.json().getString("data.run.player")).isEqualTo("Ann");
            assertThat(request.json().getString("data.url")).startsWith(SITE + "/runs/");
            second.stop();
            assertThat(second.log()).doesNotContain("WARN", "ERROR");
        }
    }

    /** The native executable makes its TLS connections through {@link NativeTls}. */
    @Test
    void overHttpsAMessageGoesOnlyToTheNameInTheCertificate() throws Exception {
        Path keys = folder.resolve("keys.p12");
        Map<String, String> settings = new HashMap<>(Datkeep.using(TestDatabase.login()));
        settings.put("DATKEEP_WEBHOOKS_ALLOW_PRIVATE", "true");
        settings.put("DATKEEP_ADMIN_PASSWORD", StaffLogin.PASSWORD);
        settings.put("DATKEEP_PUBLIC_URL", SITE);
        settings.put(
                "_JAVA_OPTIONS", "-Djavax.net.ssl.trustStore=" + keys + " -Djavax.net.ssl.trustStorePassword=password");
        try (Receiver receiver = Receiver.secure(keys);
                Datkeep site = Datkeep.serveRides(folder, settings)) {
            Map<String, String> login = StaffLogin.attempt(
                            site.request().header("Origin", SITE), "admin", StaffLogin.PASSWORD)
                    .cookies();
            for (String host : List.of("127.0.0.1", "localhost")) {
                String url = "https://" + host + ":" + receiver.port() + "/" + host;
                Hook hook =
                        Hook.add(Hook.form(site.request().header("Origin", SITE).cookies(login), url, "record.set"));
                site.request().header("Origin", SITE).cookies(login).post(hook.path() + "/test");
            }

            assertThat(receiver.unread()).extracting(Receiver.Request::path).containsExactly("/localhost");
        }
    }

    @Test
    void twoCopiesSendEachMessageOnceAndInOrder() throws Exception {
        Map<String, String> settings = new HashMap<>(Datkeep.using(TestDatabase.login()));
        settings.put("DATKEEP_WEBHOOKS_ALLOW_PRIVATE", "true");
        settings.put("DATKEEP_PUBLIC_URL", SITE);
        try (Receiver receiver = Receiver.start();
                Datkeep copy = Datkeep.serveRides(folder, settings)) {
            Hook.add(receiver, "map.published");
            // Slow enough that both copies look for work several times while messages are under way.
            for (int i = 0; i < 30; i++) {
                receiver.willReply(exchange -> {
                    Thread.sleep(100);
                    exchange.sendResponseHeaders(204, -1);
                });
            }
            TestDatabase.execute("insert into event (type, map_id) select 'map.published', generate_series(1, 30)");
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> TestDatabase.number("select count(*) from webhook_delivery where state = 'DELIVERED'")
                            >= 30);
            copy.stop();
            assertThat(receiver.unread())
                    .map(request -> request.json().getInt("data.map.id"))
                    .isEqualTo(IntStream.rangeClosed(1, 30).boxed().toList());
        }
    }
}

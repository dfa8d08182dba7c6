package org.datkeep.feed.webhook;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.datkeep.testing.StaffLogin.admin;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.datkeep.testing.Needs;
import org.datkeep.testing.Receiver;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.TestDatabase;
import org.datkeep.web.openapi.Programs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeliveriesIT extends ServiceTest {
    private Receiver receiver;

    @BeforeEach
    void listen() throws IOException {
        receiver = Receiver.start();
    }

    @AfterEach
    void stop() {
        receiver.close();
    }

    private static void ride(String player, int timeMs) {
        publish(Ride.on("alpine-easy").by(player).in(timeMs));
    }

    private String nextPlayer() throws InterruptedException {
        return receiver.next().json().getString("data.run.player");
    }

    @Test
    void aWebhookHearsItsEventsFromThenOnSignedAndWithWholeLinks() throws Exception {
        ride("Ann", 90_000);
        Hook hook = Hook.add(receiver, "record.set");
        ride("Bob", 89_000);

        Receiver.Request request = receiver.next();
        request.verify(hook.secret());
        JsonPath body = request.json();
        assertThat(body.getString("type")).isEqualTo("record.set");
        assertThat(body.getString("timestamp")).isEqualTo(body.getString("data.at"));
        assertThat(body.getString("data.previous.player")).isEqualTo("Ann");
        assertThat(body.getInt("data.marginMs")).isEqualTo(1000);
        assertThat(body.getString("data.url"))
                .isEqualTo(body.getString("data.run.url"))
                .isEqualTo("http://localhost:" + port() + "/runs/" + body.getLong("data.run.id"));
    }

    @Test
    void theBotOfTheDocsPrintsWhatTheySayAndRefusesWhatTheSiteDidNotSign(@TempDir Path folder) throws Exception {
        Needs.present(Programs.has("node"), "node");
        Matcher example = Pattern.compile("(?s)```js\n(.*?)```\n\n```text\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/events.md")).replace("\r", ""));
        assertThat(example.find()).isTrue();
        // The bot needs the secret before it starts. So a receiver holds its port until then, and takes one message.
        Hook hook = Hook.add(receiver, "run.verified");
        ride("Åsa", 90_000);
        Receiver.Request real = receiver.next();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> TestDatabase.number("select count(*) from webhook_delivery where state = 'WAITING'") == 0);
        String url = receiver.url();
        Path printed = folder.resolve("printed.txt");
        ProcessBuilder node = new ProcessBuilder(
                        "node",
                        Files.writeString(folder.resolve("bot.mjs"), example.group(1))
                                .toString())
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile());
        node.environment().putAll(Map.of("WEBHOOK_SECRET", hook.secret(), "PORT", String.valueOf(receiver.port())));
        receiver.close();

        Process bot = node.start();
        try {
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(Files.readString(printed)).startsWith("Listening."));
            String id = real.header("webhook-id");
            long sent = Long.parseLong(real.header("webhook-timestamp"));
            String right = real.header("webhook-signature");
            String wrong = new com.standardwebhooks.Webhook(Signatures.newSecret()).sign(id, sent, real.body());
            String stale = new com.standardwebhooks.Webhook(hook.secret()).sign(id, sent - 3600, real.body());

            assertThat(post(url, id, sent, wrong, real.body())).isEqualTo(401);
            assertThat(post(url, id, sent, "v1,short", real.body())).isEqualTo(401);
            assertThat(post(url, id, sent, right, real.body() + " ")).isEqualTo(401);
            assertThat(post(url, id, sent - 3600, stale, real.body())).isEqualTo(401);
            assertThat(given().body("{}").post(url).statusCode()).isEqualTo(401);
            assertThat(Files.readString(printed)).isEqualTo("Listening.\n");

            // A message has two signatures after a change of the secret, and it may come twice.
            assertThat(post(url, id, sent, wrong + " " + right, real.body())).isEqualTo(204);
            assertThat(post(url, id, sent, right, real.body())).isEqualTo(204);
            ride("Bob", 91_000);
            ride("Bob", 92_000);
            ride("Bob", 88_500);
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(Files.readString(printed)).isEqualTo(example.group(2)));
        } finally {
            bot.destroy();
        }
    }

    private static int post(String url, String id, long sent, String signature, String body) {
        return given().headers("webhook-id", id, "webhook-timestamp", sent, "webhook-signature", signature)
                .contentType(ContentType.BINARY)
                .body(body.getBytes(UTF_8))
                .post(url)
                .statusCode();
    }

    @Test
    void aFailedMessageWaitsAsAskedAndHoldsBackLaterOnes() throws Exception {
        Hook hook = Hook.add(receiver, "record.set");
        receiver.willAnswer(429, Map.of("Retry-After", "3600"), "Slow down");
        ride("Ann", 90_000);
        ride("Bob", 89_000);
        String id = receiver.next().header("webhook-id");
        hook.awaitOnPage("HTTP 429: Slow down");
        hook.awaitOnPage("2 waiting");
        assertThat(TestDatabase.number("select extract(epoch from max(due_at) - now()) from webhook_delivery"))
                .isBetween(3400L, 4000L);

        hook.pressOnDelivery("retry");
        assertThat(receiver.next().header("webhook-id")).isEqualTo(id);
        assertThat(nextPlayer()).isEqualTo("Bob");
    }

    @Test
    void aMessageThatTheReceiverObjectsToLetsOthersPass() throws Exception {
        Hook.add(receiver, "record.set");
        receiver.willAnswer(400, Map.of("Retry-After", "3600"), "");
        ride("Ann", 90_000);
        ride("Bob", 89_000);
        assertThat(List.of(nextPlayer(), nextPlayer())).containsExactly("Ann", "Bob");
    }

    @Test
    void goneAndTheLastFailurePauseItAndNothingIsLostMeanwhile() throws Exception {
        Hook hook = Hook.add(receiver, "record.set");
        receiver.willAnswer(410);
        receiver.willAnswer(500);
        ride("Ann", 90_000);
        hook.awaitOnPage("Paused. The receiver answered 410 Gone.");
        ride("Bob", 89_000);
        hook.awaitOnPage("2 waiting");

        TestDatabase.execute("update webhook_delivery set attempts = 15 where attempts = 1");
        hook.press("resume");
        hook.awaitOnPage("Paused. A message failed 16 times.");
        hook.pressOnDelivery("retry");
        hook.pressOnDelivery("skip");
        ride("Cy", 88_000);
        hook.press("resume");
        assertThat(List.of(nextPlayer(), nextPlayer(), nextPlayer(), nextPlayer()))
                .containsExactly("Ann", "Ann", "Ann", "Cy");
    }

    @Test
    void aWebhookThatIsNoLongerForStaffDropsWhatWaitedForThem() throws Exception {
        Hook hook =
                Hook.add(Hook.form(admin(), receiver.url(), "run.needs_review").formParam("staffOnly", "on"));
        receiver.willAnswer(503, Map.of("Retry-After", "3600"), "");
        publish(Ride.on("alpine-easy").in(30_000));
        assertThat(receiver.next().json().getString("data.url")).contains("/admin/runs/");

        Hook.form(admin(), "", "record.set").post(hook.path()).then().statusCode(303);
        ride("Ann", 90_000);
        assertThat(receiver.next().json().getString("type")).isEqualTo("record.set");
    }

    @Test
    void aSilentReceiverHoldsUpNeitherAnotherNorTheDashboard() throws Exception {
        try (Receiver silent = Receiver.start()) {
            silent.willHang();
            Hook stuck = Hook.add(silent, "record.set");
            Hook.add(receiver, "record.set");
            ride("Ann", 90_000);
            silent.next();
            ride("Bob", 89_000);
            assertThat(List.of(nextPlayer(), nextPlayer())).containsExactly("Ann", "Bob");
            stuck.press("pause");
            assertThat(stuck.page()).contains("2 waiting").doesNotContain("No answer");
            assertThat(silent.unread()).isEmpty();
        }
    }

    @Test
    void theMessageOfAKilledCopyIsSentOnceItsLeaseRunsOut() throws Exception {
        Hook hook = Hook.add(receiver, "record.set");
        TestDatabase.execute("update webhook set lease = gen_random_uuid(), leased_until = now() + interval '1 hour'");
        ride("Ann", 90_000);
        hook.awaitOnPage("1 waiting");
        assertThat(receiver.unread()).isEmpty();
        TestDatabase.execute("update webhook set leased_until = now()");
        assertThat(nextPlayer()).isEqualTo("Ann");
    }
}

package org.datkeep.feed.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.datkeep.testing.StaffLogin.admin;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.datkeep.testing.Receiver;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The stand-in gives the answers that Discord's documentation describes. */
class DiscordIT extends ServiceTest {
    private Receiver discord;

    @BeforeEach
    void listen() throws IOException {
        discord = Receiver.start();
    }

    @AfterEach
    void stop() {
        discord.close();
    }

    private Hook add(String path) {
        return add(path, "record.set");
    }

    private Hook add(String path, String type) {
        String page = Hook.form(admin(), "http://127.0.0.1:" + discord.port() + path, type)
                .formParam("format", "discord")
                .post("/admin/webhooks")
                .then()
                .statusCode(303)
                .extract()
                .header("Location");
        return new Hook(URI.create(page).getPath(), "");
    }

    private static void ride(String player, int timeMs) {
        publish(Ride.on("alpine-easy").by(player).in(timeMs));
    }

    @ParameterizedTest
    @CsvSource({
        "/api/webhooks/1/abc, /api/v10/webhooks/1/abc?wait=true",
        "/api/v6/webhooks/1/abc?wait=false&thread_id=7, /api/v10/webhooks/1/abc?thread_id=7&wait=true"
    })
    void aMessageGoesToTheCurrentVersionWithNamesAsTextAndMentionsOff(String pasted, String called) throws Exception {
        add(pasted);
        ride("*@everyone*", 90_000);

        Receiver.Request request = discord.next();
        assertThat(request.path()).isEqualTo(called);
        assertThat(request.headers().allValues("User-Agent"))
                .singleElement()
                .asString()
                .matches("DiscordBot \\(http://localhost:\\d+, \\d[\\w.-]+\\)");
        assertThat(request.json().getString("content")).startsWith("New record: 1:30.00 by \\*@\u200beveryone\\* on ");
        assertThat(request.json().getList("allowed_mentions.parse")).isEmpty();
    }

    @Test
    void aMessageGivesTheRankAndTheImprovementIfItsEventWasStoredWithThem() throws Exception {
        Hook hook = add("/api/webhooks/1/abc", "run.verified");
        hook.press("pause");
        ride("Ann", 90_000);
        TestDatabase.execute("update event set rank = null");
        ride("Ann", 88_500);
        hook.press("resume");

        assertThat(discord.next().json().getString("content"))
                .startsWith("Verified: 1:30.00 by Ann on Alpine Easy.\n<");
        assertThat(discord.next().json().getString("content"))
                .startsWith("Verified: 1:28.50 by Ann on Alpine Easy."
                        + " It ranks 1st, and improves a personal best of 1:30.00 by 1.50 s.\n<");
    }

    @Test
    void theNextMessageWaitsForARateLimitThatIsUsedUp() throws Exception {
        Hook hook = add("/api/webhooks/1/abc");
        discord.willAnswer(200, Map.of("X-RateLimit-Remaining", "1", "X-RateLimit-Reset-After", "800.5"), "{}");
        discord.willAnswer(200, Map.of("X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "800.5"), "{}");
        ride("Ann", 90_000);
        ride("Bob", 89_000);
        ride("Cy", 88_000);
        discord.next();
        discord.next();
        await().atMost(Duration.ofMinutes(1))
                .until(() ->
                        TestDatabase.number("select count(*) from webhook where leased_until > now() + '5 min'") == 1);
        hook.awaitOnPage("1 waiting");
        assertThat(discord.unread()).isEmpty();

        TestDatabase.execute("update webhook set leased_until = now()");
        assertThat(discord.next().body()).contains("Cy");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            401 | {"message": "Invalid Webhook Token", "code": 50027} | Discord does not know this URL.
            404 | {"message": "Unknown Webhook", "code": 10015} | Discord does not know this URL.
            400 | {"message": "Webhooks posted to forum channels must have a thread_name or thread_id", "code": 220001} | A forum channel takes
            400 | {"message": "Unknown Channel", "code": 10003} | Discord does not know this thread
            """)
    void aWebhookThatCannotWorkIsPausedAndSaysWhatToDo(int status, String answer, String advice) throws Exception {
        Hook hook = add("/api/webhooks/1/abc");
        discord.willAnswer(status, Map.of(), answer);
        ride("Ann", 90_000);
        ride("Bob", 89_000);
        discord.next();
        hook.awaitOnPage("Paused. " + advice);
        assertThat(discord.unread()).isEmpty();

        hook.press("pause"); // from a page that was opened earlier
        assertThat(hook.page()).contains("Paused. " + advice);
        hook.press("resume");
        assertThat(discord.next().body()).contains("1:30.00 by Ann on");
        assertThat(discord.next().body()).contains("by Bob on");
    }
}

package org.datkeep.feed.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.datkeep.testing.StaffLogin.admin;

import java.io.IOException;
import java.util.List;
import org.datkeep.testing.BrowserTest;
import org.datkeep.testing.Receiver;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebhookPagesIT extends BrowserTest {
    private Receiver receiver;

    @BeforeEach
    void listen() throws IOException {
        receiver = Receiver.start();
    }

    @AfterEach
    void stop() {
        receiver.close();
    }

    private static String refused(String url, String... types) {
        return refusal(
                Hook.form(admin(), url, types).formParam("format", "standard").post("/admin/webhooks"),
                422,
                "invalid-request");
    }

    @Test
    void onlyAdminsSeeOrChangeWebhooks() {
        Hook hook = Hook.add(receiver, "record.set");
        StaffLogin.moderator().get("/admin/webhooks").then().statusCode(403);
        StaffLogin.moderator().post(hook.path() + "/test").then().statusCode(403);
        assertThat(receiver.unread()).isEmpty();
    }

    @Test
    void aBadFormSaysWhatIsWrong() {
        assertThat(refused(" ", "record.set")).contains("needs a URL");
        assertThat(refused(receiver.url().replace("http", "ftp"), "record.set")).contains("https://");
        assertThat(refused(receiver.url() + " x", "record.set"))
                .contains("cannot be read")
                .doesNotContain(Receiver.TOKEN);
        assertThat(refused(receiver.url().replace("//", "//me:pw@"), "record.set"))
                .contains("password");
        assertThat(refused("http://127.0.0.1:70000", "record.set")).contains("port");
        assertThat(refused(receiver.url(), "record.set", "other")).contains("listed events");
        assertThat(refused(receiver.url(), "run.needs_review")).contains("staff webhook");
        assertThat(TestDatabase.number("select count(*) from webhook")).isZero();
    }

    @Test
    void aTestIsSentAtOnceAndNoLaterPageShowsASecret() throws Exception {
        Hook hook = Hook.add(receiver, "record.set");
        hook.press("test");
        Receiver.Request test = receiver.next();
        test.verify(hook.secret());
        assertThat(test.json().getString("type")).isEqualTo("webhook.test");
        assertThat(hook.page()).contains("Delivered", "HTTP 204", test.header("webhook-id"));
        for (String path : List.of("/admin/webhooks", hook.path(), "/admin/log?subject=webhook")) {
            assertThat(admin().get(path).asString())
                    .contains("Bot &lt;b&gt;", "127.0.0.1:" + receiver.port())
                    .doesNotContain(Receiver.TOKEN, "whsec_");
        }
        hook.press("delete");
        admin().get(hook.path()).then().statusCode(404);
    }

    @Test
    void anOldSecretSignsForADay() throws Exception {
        Hook old = Hook.add(receiver, "record.set");
        Hook renewed = Hook.shownBy(admin().post(old.path() + "/secret"));
        old.press("test");
        Receiver.Request soon = receiver.next();
        soon.verify(old.secret());
        soon.verify(renewed.secret());

        TestDatabase.execute("update webhook set old_secret_until = old_secret_until - interval '1 day'");
        old.press("test");
        Receiver.Request later = receiver.next();
        later.verify(renewed.secret());
        assertThatThrownBy(() -> later.verify(old.secret())).hasMessageContaining("No matching signature");
    }

    @Test
    void aStalePageSavesOnlyWhatWasChangedOnItAndEachNoticeNamesTheWebhook() {
        Hook hook = Hook.add(receiver, "record.set", "run.verified");
        logIn();
        page.navigate(hook.path());
        admin().formParams("name", "News", "staffOnly", "on")
                .formParam("type", "run.verified", "run.needs_review")
                .post(hook.path())
                .then()
                .statusCode(303);

        page.getByText("Change or delete").click();
        page.uncheck("[value='run.verified'][type=checkbox]");
        page.check("[value='map.published']");
        press("Save");

        see("The webhook News is saved, with a change to its events.");
        assertThat((List<?>) page.locator(":checked").evaluateAll("boxes => boxes.map(box => box.value).sort()"))
                .isEqualTo(List.of("map.published", "on", "run.needs_review"));

        receiver.willAnswer(500);
        for (List<String> step : List.of(
                List.of("test", "could not deliver the test message. HTTP 500"),
                List.of("test", "delivered the test message."),
                List.of("resume", "was not paused. Nothing was changed."),
                List.of("pause", "is paused."),
                List.of("skip", "had no such message waiting."),
                List.of("resume", "is resumed."),
                List.of("delete", "is deleted."))) {
            assertThat(StaffLogin.onward(admin().post(hook.path() + "/" + step.get(0)))
                            .asString())
                    .contains("The webhook News " + step.get(1));
        }
    }
}

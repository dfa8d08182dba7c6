package org.datkeep.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.RawRequest;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.datkeep.testing.TestKeys;
import org.datkeep.text.Secrets;
import org.junit.jupiter.api.Test;

class KeysIT extends ServiceTest {
    private static final String QUEUE = "/api/v1/moderation/queue";
    private static final byte[] REPLAY =
            Ride.on("alpine-easy").by("Ann").in(71_530).bytes();

    private static Response submit(String authorization) {
        return upload(REPLAY).header("Authorization", authorization).post("/api/v1/runs");
    }

    private static String keysPage() {
        return StaffLogin.admin().get("/admin/keys").asString();
    }

    @Test
    void aKeyIsShownOnceAndStoredAsAHash() {
        String key = TestKeys.make("Bot", 60, "submit");

        assertThat(key).matches("datkeep_[\\w-]{32}");
        assertThat(keysPage()).contains("Bot", "never used").doesNotContain(key);
        assertThat(Moderator.page("/admin/log?subject=key"))
                .contains("make-key", "submit, 60 a minute")
                .doesNotContain(key);
        assertThat(TestDatabase.number("select count(*) from api_key where secret_hash = '" + Secrets.hash(key)
                        + "' and strpos(api_key::text, '" + key + "') = 0"))
                .isOne();
    }

    @Test
    void aRevokedKeyStopsAtOnceAndItsRunsKeepItsName() {
        String key = TestKeys.make("<b>Słope</b>", 60, "submit");
        int run = submit("bearer  " + key).then().statusCode(201).extract().path("id");

        TestKeys.change("revoke", Map.of());

        refusal(TestKeys.with(key).get("/api/v1/runs"), 401, "invalid-key");
        assertThat(json("/api/v1/runs/" + run).getString("sentBy")).isEqualTo("<b>Słope</b>");
        assertThat(html("/runs/" + run)).contains("through <bdi>&lt;b&gt;Słope");
        assertThat(Moderator.page("/admin/log?action=revoke-key")).contains("Słope");
    }

    @Test
    void anUnknownKeyIsNeverTakenForAVisitor() {
        for (String header : List.of("Bearer datkeep_unknown", "Bearer", "Bearer a b")) {
            Response refused = submit(header);
            refusal(refused, 401, "invalid-key");
            assertThat(refused.header("WWW-Authenticate")).startsWith("Bearer ").contains("invalid_token");
        }
        assertThat(storedFiles()).isZero();
    }

    @Test
    void aProxysPasswordIsIgnored() {
        assertThat(submit("Basic YTpi")
                        .then()
                        .statusCode(201)
                        .extract()
                        .jsonPath()
                        .getString("sentBy"))
                .isNull();
    }

    @Test
    void eachScopeAllowsOnlyItsOwnWorkAndBothRead() {
        String submitter = TestKeys.make("Site", 60, "submit");
        String moderator = TestKeys.make("Bot", 60, "moderate");

        Response refused = TestKeys.with(submitter).get(QUEUE);
        assertThat(refusal(refused, 403, "missing-scope")).contains("moderate");
        assertThat(refused.header("WWW-Authenticate")).contains("insufficient_scope", "scope=\"moderate\"");
        assertThat(refusal(submit("Bearer " + moderator), 403, "missing-scope")).contains("submit");
        TestKeys.with(moderator).get(QUEUE).then().statusCode(200).header("Cache-Control", "no-store");
        TestKeys.with(moderator).get("/api/v1/runs").then().statusCode(200);
        TestKeys.with(moderator)
                .redirects()
                .follow(false)
                .get("/admin/log")
                .then()
                .statusCode(303);
    }

    @Test
    void neitherALoginNorAnotherSpellingOpensModeration() throws IOException {
        refusal(StaffLogin.admin().get(QUEUE), 401, "key-needed");
        for (String path : List.of(
                QUEUE + "/",
                "/api//v1/moderation/queue",
                "/api;a/v1/moderation;b/queue",
                "/api/v1/%6Doderation/queue",
                "/api/v1/runs/../moderation/queue",
                "/api/v1/moderation/unwritten")) {
            try (RawRequest request = new RawRequest(port(), "GET " + path)) {
                assertThat(request.status()).as(path).isEqualTo(401);
                assertThat(request.header("WWW-Authenticate")).isEqualTo("Bearer realm=\"Datkeep\"");
            }
        }
    }

    @Test
    void theLastUseIsWrittenOnlyOnceItIsStale() {
        String key = TestKeys.make("Bot", 60, "submit");
        TestKeys.with(key).get("/api/v1/runs");
        assertThat(keysPage()).contains("last used");

        String future = "select count(*) from api_key where last_used_at > now() + interval '1 minute'";
        TestDatabase.execute("update api_key set last_used_at = now() + interval '1 hour'");
        TestKeys.with(key).get("/api/v1/runs");
        assertThat(TestDatabase.number(future)).isOne();

        TestDatabase.execute("update api_key set last_used_at = now() - interval '1 hour'");
        TestKeys.with(key).get("/api/v1/runs");
        assertThat(TestDatabase.number(
                        "select count(*) from api_key where last_used_at > now() - interval '30 minutes'"))
                .isOne();
    }

    @Test
    void aMistakeInTheFormIsNamed() {
        TestKeys.make("Bot", 60, "submit");

        refusal(TestKeys.attempt("bot ", "60", "submit"), 409, "name-taken");
        assertThat(refusal(TestKeys.attempt(" ", "60", "submit"), 422, "invalid-request"))
                .contains("name");
        assertThat(refusal(TestKeys.attempt("Site", "0", "submit"), 422, "invalid-request"))
                .contains("perMinute", "1 to");
        assertThat(refusal(TestKeys.attempt("Site", "60"), 422, "invalid-request"))
                .contains("at least one scope");
        assertThat(refusal(TestKeys.attempt("Site", "60", "admin"), 422, "invalid-request"))
                .contains("submit or moderate");
    }
}

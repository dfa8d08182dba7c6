package org.datkeep.web;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.datkeep.format.binary.Sha256;
import org.datkeep.testing.AtOnce;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.SaveBuilder;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.datkeep.testing.TestKeys;
import org.datkeep.testing.Zip;
import org.datkeep.web.form.Receipts;
import org.junit.jupiter.api.Test;

class RepeatsIT extends ServiceTest {
    private static final byte[] RUN =
            Ride.on("alpine-easy").by("Ann").in(85_000).bytes();
    private static final byte[] OTHER_RUN =
            Ride.on("alpine-easy").by("Bo").in(86_000).bytes();
    private static final byte[] MAP = SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m");
    private static final byte[] OTHER_MAP = SampleMaps.bytes("syn-edge-47x33.dat");
    private static final byte[] SAVE = SaveBuilder.colosseum().gci();

    private static Response send(String key, String path, Object body) {
        RequestSpecification request = body instanceof byte[] file
                ? upload(file)
                : given().contentType(ContentType.JSON).body(body);
        return request.header(Receipts.HEADER, key).post("/api/v1" + path);
    }

    /** Three times at the same moment and once afterwards, which must all get one answer and add that many rows. */
    private static JsonPath repeat(String path, Object body, int status, String table, int added) {
        String key = UUID.randomUUID().toString();
        long before = rows(table);
        List<Response> answers = new ArrayList<>(AtOnce.run(3, number -> send(key, path, body)));
        answers.add(send(key, path, body));

        Response first = answers.get(0);
        assertThat(answers).allSatisfy(answer -> {
            assertThat(answer.statusCode()).as(answer.asString()).isEqualTo(status);
            assertThat(answer.header("Location")).isEqualTo(first.header("Location"));
            assertThat(answer.asString()).isEqualTo(first.asString());
        });
        assertThat(rows(table) - before).isEqualTo(added);
        return first.jsonPath();
    }

    private static long rows(String table) {
        return TestDatabase.number("select count(*) from " + table);
    }

    @Test
    void aRunItsReportAndItsClaimAreEachMadeOnce() {
        JsonPath run = repeat("/runs", RUN, 201, "run", 1);
        assertThat(html(run.getString("manageUrl"))).contains("Manage your run");

        repeat(run.getString("url") + "/reports", Map.of("reason", "An odd line"), 204, "receipt", 1);
        assertThat(StaffLogin.admin().get("/admin" + run.getString("url")).asString())
                .containsOnlyOnce("An odd line");

        JsonPath claim =
                repeat("/players/" + run.getInt("playerId") + "/claims", Map.of("evidence", "Mine"), 201, "claim", 1);
        assertThat(html("/players/link/" + claim.getString("secret"))).contains("Ann");
    }

    @Test
    void aMapItsRevisionAndItsReportAreEachMadeOnce() {
        JsonPath map = repeat("/maps", MAP, 201, "library_map", 1);
        repeat(map.getString("manageUrl") + "/revisions", OTHER_MAP, 201, "map_revision", 1);
        repeat(map.getString("url") + "/reports", Map.of("reason", "Copied"), 204, "map_complaint", 1);
    }

    @Test
    void aSaveAndItsEditAreEachMadeOnce() {
        JsonPath save = repeat("/saves", SAVE, 201, "save_upload", 1);
        JsonPath edit = repeat(
                save.getString("url") + "/edits", Map.of("index", 0, "playtimeSeconds", 3600), 201, "save_version", 1);
        given().get(edit.getString("fileUrl")).then().statusCode(200);
    }

    @Test
    void aZipGetsEachOfItsLinksAgain() {
        byte[] zip = new Zip()
                .add("a.dat", RUN)
                .add("junk.dat", new byte[9])
                .add("b.dat", OTHER_RUN)
                .bytes();
        JsonPath answer = repeat("/runs", zip, 200, "run", 2);

        assertThat(answer.getString("items[1].error.code")).isNotNull();
        assertThat(html(answer.getString("items[0].result.manageUrl"))).contains("Ann");
        assertThat(html(answer.getString("items[2].result.manageUrl"))).contains("Bo");
    }

    @Test
    void aKeyServesOneRequestAndOpensNoOther() {
        String key = UUID.randomUUID().toString();
        String run = send(key, "/runs", RUN).path("url");

        assertThat(refusal(send(key, "/runs", OTHER_RUN), 422, "invalid-request"))
                .contains("another request");
        refusal(send(key, "/runs", new Zip().add("b.dat", OTHER_RUN).bytes()), 422, "invalid-request");
        refusal(send(key, "/saves", SAVE), 422, "invalid-request");
        refusal(send(key, run + "/reports", Map.of("reason", "Odd")), 422, "invalid-request");
        assertThat(storedFiles()).isOne();

        Response stranger = send(UUID.randomUUID().toString(), "/runs", RUN);
        assertThat(stranger.statusCode()).isEqualTo(200);
        assertThat(stranger.asString()).doesNotContain("/manage/");
    }

    @Test
    void theSameKeyWithOtherParametersIsRefusedWhereverTheyStand() {
        String key = UUID.randomUUID().toString();
        String link = send(key, "/runs?note=a&video=example.org", RUN).path("manageUrl");

        refusal(send(key, "/runs?note=a&video=example.org&category=tool-assisted", RUN), 422, "invalid-request");
        refusal(send(key, "/runs?note=a", RUN), 422, "invalid-request");
        refusal(
                upload(RUN)
                        .headers(Receipts.HEADER, key, Receipts.PLAYER_SECRET, "mine")
                        .post("/api/v1/runs?note=a&video=example.org"),
                422,
                "invalid-request");
        assertThat(send(key, "/runs?video=example.org&note=a", RUN).jsonPath().getString("manageUrl"))
                .isEqualTo(link);

        Function<String, Response> titled = title -> given().header(Receipts.HEADER, key + 2)
                .multiPart("file", "a.c2m", MAP)
                .multiPart("title", title)
                .post("/api/v1/maps");
        assertThat(Stream.of("Isle", "Isle", "Lake").map(titled).map(Response::statusCode))
                .containsExactly(201, 201, 422);
    }

    @Test
    void aReceiptOpensOnlyForTheApiKeyThatMadeIt() {
        String key = UUID.randomUUID().toString();
        Function<RequestSpecification, Response> send =
                caller -> caller.header(Receipts.HEADER, key).body(RUN).post("/api/v1/runs");
        String bot = TestKeys.make("Repeater", 60, "submit");
        String first = send.apply(TestKeys.with(bot)).asString();

        for (RequestSpecification other : List.of(given(), TestKeys.with(TestKeys.make("Stranger", 60, "submit")))) {
            assertThat(send.apply(other).asString())
                    .contains("\"duplicate\":true")
                    .doesNotContain("/manage/");
        }
        assertThat(send.apply(TestKeys.with(bot)).asString()).isEqualTo(first).contains("/manage/");
    }

    @Test
    void aKeyThatHoldsAHashOfTheFileIsRefusedOnEveryRouteThatStoresOne() {
        String revisions =
                send(UUID.randomUUID().toString(), "/maps", OTHER_MAP).path("manageUrl") + "/revisions";
        Map.of("/runs", RUN, "/maps", MAP, revisions, MAP, "/saves", SAVE)
                .forEach((path, file) -> Map.of(
                                DigestUtils.md5Hex(file).replaceFirst("(.{8})(.{4})(.{4})(.{4})", "$1-$2-$3-$4-"),
                                "MD5",
                                "bot:" + DigestUtils.sha1Hex(file).toUpperCase(Locale.ROOT),
                                "SHA-1",
                                Sha256.of(file) + "-1",
                                "SHA-256")
                        .forEach((key, hash) -> assertThat(refusal(send(key, path, file), 422, "invalid-request"))
                                .contains(hash, "A key is a secret")));

        assertThat(storedFiles()).isOne();
        send(Sha256.of(OTHER_RUN), "/runs", RUN).then().statusCode(201);
    }

    @Test
    void aRepeatNeverAnswersWithWhatWasDeleted() {
        String key = UUID.randomUUID().toString();
        String save = send(key, "/saves", SAVE).path("url");
        Map<String, Integer> edit = Map.of("playtimeSeconds", 60);
        send(key + 1, save + "/edits", edit).then().statusCode(201);
        String map = send(key + 2, "/maps", MAP).path("manageUrl");
        int run = send(key + 3, "/runs", RUN).path("id");
        given().delete("/api/v1" + save).then().statusCode(204);
        given().delete("/api/v1" + map).then().statusCode(204);
        Moderator.act(run, "delete", "reason", "Junk").then().statusCode(303);

        refusal(send(key + 1, save + "/edits", edit), 404, "not-found");
        for (Response repeat :
                List.of(send(key, "/saves", SAVE), send(key + 2, "/maps", MAP), send(key + 3, "/runs", RUN))) {
            given().get(repeat.header("Location")).then().statusCode(200);
        }
    }

    @Test
    void aFormThatIsSentAgainAfterItsSaveWasDeletedStoresItAgain() {
        Supplier<String> send = () -> StaffLogin.visitor()
                .accept(ContentType.HTML)
                .multiPart("once", "the same page")
                .multiPart("openSaves", "true")
                .multiPart("file", "a.gci", SAVE)
                .post("/check")
                .header("Location");
        given().delete("/api/v1" + send.get()).then().statusCode(204);

        assertThat(html(send.get())).contains("Set the playtime");
    }

    @Test
    void ofTwoFilesSentAtOnceWithOneKeyOneIsRefused() {
        String key = UUID.randomUUID().toString();
        assertThat(AtOnce.run(
                        2,
                        number -> send(key, "/runs", number == 0 ? RUN : OTHER_RUN)
                                .statusCode()))
                .containsExactlyInAnyOrder(201, 422);
        assertThat(storedFiles()).isOne();
    }

    @Test
    void aShortKeyIsRefusedAndARefusalUsesUpNoKey() {
        assertThat(refusal(send("k".repeat(15), "/runs", RUN), 422, "invalid-request"))
                .contains("at least 16");
        refusal(send("k".repeat(16), "/runs?riddenOn=2999-01-01", RUN), 422, "invalid-request");
        assertThat(storedFiles()).isZero();
        assertThat(send("k".repeat(16), "/runs", RUN).statusCode()).isEqualTo(201);
    }

    @Test
    void afterADayTheFileIsAPlainDuplicate() {
        String key = UUID.randomUUID().toString();
        send(key, "/runs", RUN);
        TestDatabase.execute("update receipt set expires_at = expires_at - interval '1 day'");

        assertThat(send(key, "/runs", RUN).jsonPath().getBoolean("duplicate")).isTrue();
    }

    @Test
    void anotherSitesFormDoesNotReplaceTheCookieThatKeepsTheLinks() {
        assertThat(given().header("Sec-Fetch-Site", "cross-site")
                        .multiPart("file", "a.dat", RUN)
                        .post("/check")
                        .cookies())
                .isEmpty();
    }

    @Test
    void aChangeOfPasswordCanBeRepeatedByTheLoginThatItEnded() {
        Map<String, String> ended = StaffLogin.logIn(StaffLogin.addModerator("hasty"));
        Function<String, Response> change = once -> StaffLogin.visitor()
                .cookies(ended)
                .formParams("once", once, "current", StaffLogin.PASSWORD)
                .formParams("password", "another-long-password", "again", "another-long-password")
                .post("/admin/password");
        try {
            change.apply("first").then().statusCode(303);
            Map<String, String> cookies = change.apply("first").cookies();

            StaffLogin.visitor().cookies(cookies).get("/admin").then().statusCode(200);
            refusal(change.apply("second"), 422, "invalid-request");
            StaffLogin.visitor().cookies(ended).get("/admin/password").then().statusCode(303);
            refusal(StaffLogin.visitor().cookies(ended).post("/admin/runs"), 401, "login-needed");
        } finally {
            TestDatabase.execute("delete from account where name = 'hasty'");
        }
    }

    @Test
    void aPublicationThatIsSentAgainLeadsToTheSamePage() {
        String browser = UUID.randomUUID().toString();
        List<String> pages = AtOnce.run(
                3,
                number -> StaffLogin.visitor()
                        .accept(ContentType.HTML)
                        .multiPart("file", "a.dat", RUN)
                        .multiPart("publish", Sha256.of(RUN))
                        .multiPart("browser", browser)
                        .post("/publish")
                        .header("Location"));

        assertThat(pages).containsOnly(pages.get(0));
        assertThat(html(pages.get(0))).contains("/manage/");
        assertThat(rows("receipt")).as("the link, and what the page shows").isEqualTo(2);
    }

    @Test
    void noRowOfTheDatabaseRevealsASecret() {
        String key = UUID.randomUUID().toString();
        JsonPath run = send(key, "/runs", RUN).jsonPath();
        String claims = "/players/" + run.getInt("playerId") + "/claims";
        Response published = StaffLogin.visitor()
                .accept(ContentType.HTML)
                .multiPart("file", "b.dat", OTHER_RUN)
                .multiPart("publish", Sha256.of(OTHER_RUN))
                .post("/publish");

        assertThat(tablesWith("Ann")).as("what is no secret is found").isPositive();
        assertThat(List.of(
                        key,
                        run.getString("manageUrl"),
                        send(key + 1, "/maps", MAP).jsonPath().getString("manageUrl"),
                        send(key + 2, "/saves", SAVE).jsonPath().getString("url"),
                        send(key + 3, claims, Map.of("evidence", "Mine"))
                                .jsonPath()
                                .getString("secret"),
                        StaffLogin.visitor()
                                .formParams("once", key, "evidence", "Mine too")
                                .post(claims)
                                .header("Location"),
                        published.header("Location"),
                        published.cookie("datkeep-published"),
                        html(published.header("Location")).replaceFirst("(?s).*/manage/([\\w-]+).*", "$1"),
                        TestKeys.make("Bot", 60, "submit")))
                .map(link -> link.substring(link.lastIndexOf('/') + 1))
                .allSatisfy(secret -> {
                    assertThat(secret).matches("[\\w-]{32,}");
                    assertThat(tablesWith(secret)).as(secret).isZero();
                });
    }

    /** How many tables have the text, as such or as bytes. */
    private static long tablesWith(String text) {
        return TestDatabase.number("""
                select count(*) from pg_tables where schemaname = current_schema() and query_to_xml(
                    format('select 1 as found from %%I t where t::text ~ %%L', tablename, '%s|%s'), false, true, ''
                )::text like '%%found%%'""".formatted(text, HexFormat.of().formatHex(text.getBytes(UTF_8))));
    }
}

package org.datkeep.run;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.Test;

class EstablishedRecordsIT extends ServiceTest {
    private static final String TRACK = "alpine-easy";

    private static JsonPath ride(String player, int time) {
        return publish(Ride.on(TRACK).by(player).in(time));
    }

    private static void age(JsonPath run, int hours) {
        TestDatabase.execute(
                "update run set submitted_at = now() - interval '" + hours + " hours' where id = " + run.getInt("id"));
    }

    private static String statusAfter(JsonPath run, Map<String, Object> edit) {
        return given().contentType(ContentType.JSON)
                .body(edit)
                .patch("/api/v1" + run.getString("manageUrl"))
                .path("status");
    }

    @Test
    void aRecordIsEstablishedOnceItHasStoodForADay() {
        JsonPath first = ride("Ann", 80_000);
        age(first, 23);
        JsonPath second = ride("Bo", 79_000);
        assertThat(second.getInt("rank")).isOne();

        age(first, 30);
        age(second, 10);
        JsonPath third = ride("Cy", 78_000);
        assertThat(third.getInt("rank"))
                .as("no record has stood for more than 20 hours")
                .isOne();

        age(first, 45);
        age(second, 35);
        age(third, 25);
        assertThat(ride("Di", 77_000).getMap(""))
                .containsEntry("status", "pending")
                .containsEntry("heldAsRecord", true);
        assertThat(ride("Equal", 78_000).getInt("rank")).isOne();
        assertThat(ride("Slower", 78_500).getInt("rank")).isEqualTo(3);
    }

    @Test
    void anImportedRecordIsEstablishedAndAPreviewSaysSo() {
        ride("Ann", 80_000);
        TestDatabase.execute("update run set imported = true");

        JsonPath preview = upload(Ride.on(TRACK).in(79_000).bytes())
                .post("/api/v1/runs/preview")
                .jsonPath();

        assertThat(preview.getMap("")).containsEntry("status", "pending").containsEntry("heldAsRecord", true);
        assertThat(preview.getString("reason")).isEqualTo(ride("Rider", 79_000).getString("reason"));
    }

    @Test
    void noEditReleasesAHeldRunAndOneThatWasWithdrawnBeforeThereWasARecordIsHeldWhenItReturns() {
        JsonPath sleeper = ride("Sleeper", 70_000);
        statusAfter(sleeper, Map.of("withdrawn", true));
        Moderator.approve(ride("Ann", 80_000).getInt("id"));
        JsonPath held = ride("Bo", 79_000);

        assertThat(statusAfter(sleeper, Map.of("withdrawn", false))).isEqualTo("pending");
        assertThat(statusAfter(held, Map.of("note", "again"))).isEqualTo("pending");
        assertThat(statusAfter(held, Map.of("withdrawn", true))).isEqualTo("pending");
        assertThat(statusAfter(held, Map.of("withdrawn", false))).isEqualTo("pending");
        assertThat(board(TRACK).getList("items.player")).containsExactly("Ann");
    }

    @Test
    void aHolderWhoWithdrawsInFavourOfAFreshRunDoesNotOpenTheBoard() {
        JsonPath holder = ride("Forger", 80_000);
        Moderator.approve(holder.getInt("id"));
        ride("Stand-in", 81_000);

        statusAfter(holder, Map.of("withdrawn", true));

        assertThat(ride("Forger", 70_000).getString("status")).isEqualTo("pending");
        assertThat(ride("Slower than the holder", 80_500).getInt("rank")).isOne();
        statusAfter(holder, Map.of("withdrawn", false));
        Moderator.act(holder.getInt("id"), "reopen");
        assertThat(ride("Forger", 71_000).getString("status")).isEqualTo("pending");
    }

    @Test
    void aHeldRunWaitsOnlyWhileItWouldBeTheRecord() {
        Moderator.approve(ride("Ann", 80_000).getInt("id"));
        int overtaken = ride("Bo", 79_000).getInt("id");
        int fastest = ride("Cy", 78_000).getInt("id");
        assertThat(html("/tracks/" + TRACK)).contains("/runs/" + fastest + "\">A new record");

        Moderator.approve(fastest);

        assertThat(html("/tracks/" + TRACK)).doesNotContain("A new record");
        assertThat(json("/api/v1/runs/" + overtaken).getInt("rank")).isEqualTo(2);
        assertThat(Moderator.queue("?concern=record")).isEmpty();
    }

    private static String press(JsonPath run, boolean withdrawn) {
        return html(StaffLogin.visitor()
                .formParam("withdrawn", withdrawn)
                .post(run.getString("manageUrl"))
                .header("Location"));
    }

    @Test
    void aRestoredRecordReturnsAsItWasThoughTheRunBehindItIsOldOrApproved() {
        JsonPath slower = ride("Ann", 80_000);
        JsonPath record = ride("Bo", 79_000);
        age(slower, 50);
        age(record, 49);
        Moderator.approve(slower.getInt("id"));

        assertThat(press(record, true)).contains("You withdrew the run 1:19.00 by Bo", "puts it back as it was");
        assertThat(Moderator.queue("")).isEmpty();
        assertThat(press(record, false))
                .contains("You restored the run 1:19.00 by Bo")
                .doesNotContain("It waits");

        assertThat(json("/api/v1" + record.getString("url")).getMap(""))
                .containsEntry("status", "verified")
                .containsEntry("rank", 1);
        assertThat(Moderator.queue("?concern=record")).containsExactly(record.getInt("id"));
    }

    @Test
    void aRestoredRunWaitsIfTheRecordBecameEstablishedMeanwhileAndItsPageSaysSo() {
        JsonPath slower = ride("Ann", 80_000);
        JsonPath record = ride("Bo", 79_000);
        press(record, true);
        age(slower, 25);

        assertThat(html(record.getString("manageUrl")))
                .contains("If you restore it, it waits")
                .doesNotContain("puts it back as it was");
        assertThat(press(record, false)).contains("It waits for a moderator, because it takes a record that became");
        assertThat(board(TRACK).getList("items.player")).containsExactly("Ann");
    }

    @Test
    void aRestoredRunDoesNotWaitForASlowerRecordThatWasEstablishedBefore() {
        JsonPath third = ride("Zoe", 81_000);
        JsonPath second = ride("Ann", 80_000);
        JsonPath record = ride("Bo", 79_000);
        Moderator.approve(third.getInt("id"));
        Moderator.approve(second.getInt("id"));
        press(record, true);
        press(second, true);

        assertThat(press(record, true)).contains("was withdrawn already");
        assertThat(statusAfter(record, Map.of("withdrawn", false))).isEqualTo("verified");
    }

    @Test
    void aRunThatLeftSecondPlaceWaitsForARecordThatWasSetMeanwhile() {
        int first = ride("Ann", 70_000).getInt("id");
        Moderator.approve(first);
        JsonPath second = ride("Bo", 72_000);
        press(second, true);
        Moderator.act(first, "reject", "reason", "Cut");
        Moderator.approve(ride("Cy", 75_000).getInt("id"));

        assertThat(statusAfter(second, Map.of("withdrawn", false))).isEqualTo("pending");
    }

    @Test
    void aRunThatLeftOneEstablishedRecordStillWaitsForANewerOne() {
        JsonPath sleeper = ride("Sleeper", 70_000);
        Moderator.approve(ride("Ann", 80_000).getInt("id"));
        press(sleeper, true);
        Moderator.approve(ride("Bo", 79_000).getInt("id"));

        assertThat(statusAfter(sleeper, Map.of("withdrawn", false))).isEqualTo("pending");
    }

    private static int id(JsonPath run) {
        return run.getInt("id");
    }

    private static List<Integer> podium() {
        return Moderator.queue("?concern=podium");
    }

    @Test
    void aRunThatEntersTheTopThreeBehindAnEstablishedRecordIsListedAndQueuedForAsLongAsItIsThere() {
        JsonPath record = ride("Ann", 80_000);
        ride("Early", 83_000);
        age(record, 25);
        assertThat(podium()).as("the record was new when the second run came").isEmpty();

        JsonPath third = ride("Bo", 84_000);
        assertThat(third.getMap(""))
                .containsEntry("status", "verified")
                .containsEntry("rank", 3)
                .containsEntry("reason", null)
                .containsEntry("revision", 0);
        JsonPath tied = ride("Cy", 84_000);
        JsonPath fifth = ride("Di", 85_000);
        ride("Bo", 84_500);
        statusAfter(third, Map.of("note", "An edit does not take it out."));
        assertThat(podium()).containsExactly(id(third), id(tied));
        assertThat(html(third.getString("manageUrl"))).contains("routine look");
        assertThat(html(fifth.getString("manageUrl"))).doesNotContain("routine look");

        Moderator.approve(id(third));
        JsonPath improved = ride("Bo", 83_500);
        assertThat(podium()).as("Cy is fourth now").containsExactly(id(improved));

        press(improved, true);
        assertThat(podium()).as("Bo's older run was approved").containsExactly(id(tied));
        press(improved, false);
        assertThat(podium()).containsExactly(id(improved));
    }

    @Test
    void theRunThatMovesUpIntoTheTopThreeIsQueuedHoweverTheRunAboveItLeaves() {
        List<String> ways = List.of("withdraw", "reject", "reopen", "delete", "categorise", "assign", "merge");
        Moderator.approve(id(ride("Ann", 70_000)));
        List<JsonPath> runs = IntStream.range(0, ways.size() + 2)
                .mapToObj(i -> ride("Rider " + i, 71_000 + 100 * i))
                .toList();
        // A generated run is in the queue for its advisory checks, so its entry would not be announced.
        TestDatabase.execute("delete from event; delete from concern where kind = 'ADVICE';"
                + " update run set queued_at = null where id not in (select run_id from concern)");

        for (int i = 0; i < ways.size(); i++) {
            String how = ways.get(i);
            JsonPath second = runs.get(i);
            JsonPath fourth = runs.get(i + 2);
            switch (how) {
                case "withdraw" -> press(second, true);
                case "merge" ->
                    Moderator.form()
                            .formParam("into", "Ann")
                            .post("/admin/players/" + second.getInt("playerId") + "/merge");
                default ->
                    Moderator.act(id(second), how, "reason", "Asked", "category", "tool-assisted", "player", "Ann");
            }

            assertThat(podium()).as(how).containsExactly(id(runs.get(i + 1)), id(fourth));
            assertThat(json("/api/v1" + fourth.getString("url")).getMap(""))
                    .containsEntry("rank", 3)
                    .containsEntry("revision", 0);
            assertThat(TestDatabase.number("select count(*) from event where type = 'run.needs_review'"
                            + " and run_player = '" + fourth.getString("player") + "'"))
                    .as(how)
                    .isOne();
        }
    }

    @Test
    void aRunIsQueuedWhenItComesFromAnotherBoardOrIsNoLongerHeldButNotIfItWasImported() {
        Moderator.approve(id(ride("Ann", 80_000)));
        int assisted = upload(Ride.on(TRACK).by("Bo").in(81_000).bytes())
                .post("/api/v1/runs?category=tool-assisted")
                .path("id");
        Moderator.act(assisted, "categorise", "category", "standard");
        assertThat(Moderator.queue("?concern=record")).containsExactly(assisted);
        assertThat(podium()).as("one reason is enough").isEmpty();
        Moderator.act(assisted, "delete", "reason", "Asked");

        Moderator.act(id(ride("Cy", 82_000)), "categorise", "category", "tool-assisted");
        int moved = id(ride("Di", 83_000));
        Moderator.act(moved, "categorise", "category", "tool-assisted");
        assertThat(podium()).as("that board has no established record").isEmpty();
        Moderator.act(moved, "categorise", "category", "standard");
        assertThat(podium()).containsExactly(moved);

        int overtaken = id(ride("Ed", 79_000));
        int fastest = id(ride("Flo", 78_000));
        Moderator.approve(fastest);
        assertThat(podium()).containsExactly(overtaken);

        TestDatabase.execute("update run set imported = true where id = " + moved);
        Moderator.act(overtaken, "reject", "reason", "Cut");
        assertThat(json("/api/v1/runs/" + moved).getInt("rank")).isEqualTo(3);
        assertThat(podium()).isEmpty();
    }
}

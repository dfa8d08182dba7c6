package org.datkeep.run;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import java.util.ArrayList;
import java.util.List;
import org.datkeep.format.replay.GateKind;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.junit.jupiter.api.Test;

class BoardIT extends ServiceTest {
    private static final String TRACK = "alpine-easy";

    private static int ride(String player, int time) {
        return publish(Ride.on(TRACK).by(player).in(time)).getInt("id");
    }

    @Test
    void equalTimesShareAPlaceAndTheEarlierComesFirst() {
        ride("Dee", 83_000);
        ride("Cy", 82_000);
        ride("Bo", 82_000);
        ride("Ann", 80_500);

        JsonPath board = board(TRACK);
        assertThat(board.getList("items.player")).containsExactly("Ann", "Cy", "Bo", "Dee");
        assertThat(board.getList("items.rank")).containsExactly(1, 2, 2, 4);
        assertThat(board.getList("items.gapMs")).containsExactly(0, 1500, 1500, 2500);
    }

    @Test
    void theDayRiddenCountsAsEarlierOnceStaffHaveConfirmedIt() {
        ride("Fast", 80_000);
        Moderator.act(ride("Old", 81_000), "describe", "riddenOn", "2001-01-01");
        ride("Ann", 82_000);
        int bo = upload(Ride.on(TRACK).by("Bo").in(82_000).bytes())
                .post("/api/v1/runs?riddenOn=2005-06-07")
                .path("id");

        assertThat(walk("/api/v1/tracks/" + TRACK + "/leaderboard?limit=1", "player"))
                .endsWith("Ann", "Bo");
        assertThat(html("/tracks/" + TRACK)).contains("ridden 7 Jun 2005 (unconfirmed)");
        assertThat(Moderator.queue("?concern=date")).containsExactly(bo);

        Moderator.approve(bo);

        assertThat(board(TRACK).getList("items.player")).endsWith("Bo", "Ann");
    }

    @Test
    void aRowHasItsRunsSplits() {
        Ride ride = Ride.on(TRACK);
        publish(ride);

        assertThat(board(TRACK).getMap("items[0]"))
                .containsEntry("checkpoint1Ms", 10 * (ride.frameAt(GateKind.CHECKPOINT_1) + 1 - Ride.START))
                .containsEntry("checkpoint2Ms", 10 * (ride.frameAt(GateKind.CHECKPOINT_2) - Ride.START));
    }

    @Test
    void aPlayerHasOneRowWhateverTheCaseAndSpacesOfTheName() {
        int slower = ride("Dom", 85_000);
        int best = ride(" dom ", 81_000);
        ride("DOM", 83_000);

        assertThat(board(TRACK).getList("items.runId")).containsExactly(best);
        assertThat(json("/api/v1/runs/" + slower).getMap(""))
                .containsEntry("status", "verified")
                .containsEntry("rank", null);
        assertThat(json("/api/v1/runs").getList("items.playerId.unique()")).hasSize(1);
    }

    @Test
    void equallingYourOwnBestChangesNothing() {
        ride("Ann", 82_000);
        ride("Bo", 82_000);
        Object before = board(TRACK).get();

        upload(Ride.on(TRACK).by("Bo").in(82_000).seed(7).bytes())
                .post("/api/v1/runs?riddenOn=2001-01-01")
                .then()
                .statusCode(201);

        assertThat(board(TRACK).<Object>get()).isEqualTo(before);
    }

    @Test
    void nextLinksWalkAListWithRanksIntactAcrossATie() {
        List.of("A", "B", "C").forEach(player -> ride(player, 82_000));
        ride("D", 81_000);
        ride("E", 83_000);

        assertThat(walk("/api/v1/tracks/" + TRACK + "/leaderboard?limit=2", "rank"))
                .containsExactly(1, 2, 2, 2, 5);
        assertThat(walk("/api/v1/runs?limit=2&status=verified", "player")).containsExactly("E", "D", "C", "B", "A");
        assertThat(walk("/api/v1/tracks?limit=4", "slug")).hasSize(9).doesNotHaveDuplicates();
    }

    private static List<Object> walk(String first, String field) {
        List<Object> values = new ArrayList<>();
        for (String next = first; next != null; ) {
            JsonPath page = json(next);
            values.addAll(page.getList("items." + field));
            next = page.getString("next");
        }
        return values;
    }

    @Test
    void anEmptyBoardSaysWhatToDoAndAnUnknownOneIsNotFound() {
        assertThat(html("/tracks/" + TRACK)).contains("Drop a replay");
        refusal(given().get("/api/v1/tracks/moon/leaderboard"), 404, "not-found");
    }
}

package org.datkeep.run.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.Test;

class RemovingASenderIT extends ServiceTest {
    private static final String TRACK = "alpine-easy";

    @Test
    void theBoardAndItsHistoryAreAsIfTheSenderHadNeverPublished() {
        publish(Ride.on(TRACK).by("Ann").in(90_000));
        publish(Ride.on(TRACK).by("Junk").in(80_000));
        publish(Ride.on(TRACK).by("Bo").in(85_000));
        publish(Ride.on(TRACK).by("Junk").in(75_000).seed(1));
        // This run is held as a copy of the one before, until that is removed.
        publish(Ride.on(TRACK).by("Cy").in(75_000).seed(1));
        assertThat(board(TRACK).getList("items.player")).containsExactly("Junk", "Bo", "Ann");
        TestDatabase.execute(
                "update stored_file set sender = 'key Junk' where sha256 in (select sha256 from run where player_name = 'Junk')");

        StaffLogin.admin()
                .formParams("sender", "key Junk", "days", 1, "reason", "Spam")
                .post("/admin/storage")
                .then()
                .statusCode(303);

        assertThat(board(TRACK).getList("items.player")).containsExactly("Cy", "Bo", "Ann");
        assertThat(json("/api/v1/tracks/" + TRACK + "/records").getList("items.player"))
                .containsExactly("Cy", "Bo", "Ann");
        assertThat(json("/api/v1/events?type=run.removed").getList("items.run.timeMs"))
                .containsExactly(75_000, 80_000);
        assertThat(json("/api/v1/events?type=record.set&order=newest").getString("items[0].run.player"))
                .isEqualTo("Cy");
        assertThat(json("/api/v1/events").getList("items.text", String.class)).noneMatch(text -> text.contains("Junk"));
    }
}

package org.datkeep.run.moderation;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.response.Response;
import java.util.Map;
import java.util.regex.Pattern;
import org.datkeep.testing.Corpus;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.junit.jupiter.api.Test;

class QueueIT extends ServiceTest {
    private static int ride(String track, String player, int time) {
        return publish(Ride.on(track).by(player).in(time)).getInt("id");
    }

    /** It passes every check, where a generated one is queued for those that the shared site takes as advice. */
    private static int real(String file) {
        return publish(Corpus.bytes("replays/" + file + ".dat")).getInt("id");
    }

    private static Response report(int run, String reason) {
        return given().contentType(ContentType.JSON)
                .body(Map.of("reason", reason))
                .post("/api/v1/runs/" + run + "/reports");
    }

    @Test
    void aRecordAndAnInferredTrackAreListedAtOnceAndQueuedButAnOrdinaryRunIsNot() {
        int record = real("forest-hard/0.55.44 SESH");
        int inferred = real("forest-hard/0.56.06 Michael");
        int first = real("alpine-easy/1.11.53 Matt");
        real("alpine-easy/1.19.93 Dom");

        assertThat(json("/api/v1/runs").getList("items.rank")).doesNotContainNull();
        assertThat(Moderator.queue("")).containsExactly(record, inferred, first);
        assertThat(Moderator.queue("?concern=record")).containsExactly(record, first);
        assertThat(Moderator.queue("?track=alpine-easy")).containsExactly(first);
        assertThat(Moderator.queue("?q=+MICH")).containsExactly(inferred);
        assertThat(Moderator.queue("?q=" + first)).containsExactly(first);
        assertThat(Moderator.queue("?q=%25")).isEmpty();
        assertThat(Moderator.queue("?status=pending")).isEmpty();
        assertThat(Moderator.queue("?all=true")).hasSize(4);
    }

    @Test
    void theQueueIsPagedInTheOrderThatRunsJoinedIt() {
        int first = real("alpine-easy/1.11.53 Matt");
        int reported = real("alpine-easy/1.19.93 Dom");
        int second = real("alpine-hard/1.02.92 Matt");
        report(reported, "odd").then().statusCode(204);

        assertThat(Moderator.queue("?limit=2")).containsExactly(first, second);
        String next = Pattern.compile("rel=\"next\" href=\"/admin([^\"]+)")
                .matcher(Moderator.page("/admin?limit=2"))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        assertThat(Moderator.queue(next.replace("&amp;", "&"))).containsExactly(reported);
    }

    @Test
    void aReportQueuesEvenAnApprovedRunAndOnlyStaffReadIt() {
        int id = ride("alpine-easy", "Ann", 80_000);
        Moderator.approve(id);

        refusal(report(id, " "), 422, "invalid-request");
        report(id, "<b>stolen</b> from me");

        assertThat(Moderator.queue("?concern=report")).containsExactly(id);
        assertThat(Moderator.page("/admin/runs/" + id)).contains("&lt;b&gt;stolen");
        assertThat(html("/runs/" + id)).contains("1st place").doesNotContain("stolen");
    }
}

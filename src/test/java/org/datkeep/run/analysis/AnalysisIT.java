package org.datkeep.run.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.datkeep.testing.Ride;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.Test;

public class AnalysisIT extends ServiceTest {
    /** As if an older rule had been too strict. */
    private static final String MISJUDGE =
            "update run set report = jsonb_set(report, '{score}', '3'), status = 'REJECTED'";

    public static void awaitAnalysis() {
        await().atMost(Duration.ofMinutes(2))
                .until(() -> TestDatabase.number(
                                "select count(*) from analysis where finished_at is null and id = (select max(id) from analysis)")
                        == 0);
    }

    private static String analyse() {
        StaffLogin.admin().post("/admin/analysis").then().statusCode(303);
        awaitAnalysis();
        return StaffLogin.admin()
                .get("/admin/analysis")
                .then()
                .statusCode(200)
                .extract()
                .asString();
    }

    private static long run(String player, int timeMs) {
        return publish(Ride.on("alpine-easy").by(player).in(timeMs)).getLong("id");
    }

    private static long revision(long id) {
        return TestDatabase.number("select revision from run where id = " + id);
    }

    private static long logged(long id, String condition) {
        return TestDatabase.number("select count(*) from audit_entry where who = 'analysis' and subject = 'run " + id
                + "' and " + condition);
    }

    @Test
    void aMisjudgedRunIsCorrectedAndLoggedAndTheOthersAreUntouched() {
        long right = run("Ann", 80_000);
        long wrong = run("Bob", 81_000);
        TestDatabase.execute(MISJUDGE + " where id = " + wrong + "; delete from personal_best where run_id = " + wrong);
        long rightRevision = revision(right);
        long wrongRevision = revision(wrong);

        assertThat(analyse()).contains("finished", "2 of 2", "<dt>Changed</dt><dd>1</dd>");

        assertThat(board("alpine-easy").getList("items.player")).containsExactly("Ann", "Bob");
        assertThat(logged(wrong, "before = 'rejected on alpine-easy' and after = 'verified on alpine-easy'"))
                .isOne();
        assertThat(revision(wrong)).isEqualTo(wrongRevision + 1);
        assertThat(logged(right, "true")).isZero();
        assertThat(revision(right)).isEqualTo(rightRevision);
    }

    @Test
    void aCopyThatCameBeforeItsSourceWasIndexedAgainIsFound() {
        long original = publish(Ride.on("alpine-easy").by("Ann").seed(1)).getLong("id");
        TestDatabase.execute("delete from fingerprint");
        JsonPath copy = publish(Ride.on("alpine-easy").by("Thief").seed(1));
        assertThat(copy.getString("status")).isEqualTo("verified");

        TestDatabase.execute(
                "insert into analysis (started_by, why, total, last_run) values ('Datkeep', 'An upgrade', 1, "
                        + original + ")");
        awaitAnalysis();

        assertThat(json("/api/v1" + copy.getString("url")).getLong("copyOf")).isEqualTo(original);
        assertThat(StaffLogin.admin().get("/admin/analysis").asString()).contains("2 of 2");
    }

    @Test
    void aCopyIsStillHeldAndNeitherItNorItsOriginalChanges() {
        long original = publish(Ride.on("alpine-easy").by("Ann").seed(1)).getLong("id");
        long copy = publish(Ride.on("alpine-easy").by("Thief").seed(1)).getLong("id");
        List<Long> revisions = List.of(revision(original), revision(copy));

        assertThat(analyse()).contains("2 of 2", "<dt>Changed</dt><dd>0</dd>", "<dt>Failed</dt><dd>0</dd>");

        assertThat(json("/api/v1/runs/" + copy).getString("status")).isEqualTo("pending");
        assertThat(List.of(revision(original), revision(copy))).isEqualTo(revisions);
    }

    @Test
    void aModeratorsDecisionAndChoiceOfTrackStay() {
        long rejected = run("Ann", 80_000);
        long settled = publish(Ride.on("forest-hard").by("Bob")).getLong("id");
        TestDatabase.execute("update run set decision = 'REJECTED', decision_reason = 'Stolen' where id = " + rejected
                + "; update run set settled_track = 'forest-medium' where id = " + settled);

        analyse();

        assertThat(json("/api/v1/runs/" + rejected).getString("status")).isEqualTo("rejected");
        assertThat(board("forest-medium").getList("items.player")).containsExactly("Bob");
    }

    @Test
    void aRunThatCannotBeReadIsListedAndDoesNotStopTheRest() {
        long damaged = run("Ann", 80_000);
        long later = run("Bob", 81_000);
        TestDatabase.execute(MISJUDGE + " where id = " + later
                + "; delete from file_piece where number = 1 and sha256 = (select sha256 from run where id = " + damaged
                + ")");

        assertThat(analyse()).contains("2 of 2", "<dt>Failed</dt><dd>1</dd>", "Run " + damaged + "</a>");
        assertThat(board("alpine-easy").getList("items.player")).containsExactly("Ann", "Bob");
    }

    @Test
    void oneThatAStoppedServiceLeftHalfDoneGoesOnFromThere() {
        long done = run("Ann", 80_000);
        long left = run("Bob", 81_000);
        TestDatabase.execute(MISJUDGE);

        TestDatabase.execute(
                "insert into analysis (started_by, why, total, last_run, reached_run, done) values ('admin', 'Before the stop', 2, "
                        + left + ", " + done + ", 1)");
        awaitAnalysis();

        assertThat(json("/api/v1/runs/" + done).getString("status")).isEqualTo("rejected");
        assertThat(json("/api/v1/runs/" + left).getString("status")).isEqualTo("verified");
        assertThat(TestDatabase.number("select done from analysis")).isEqualTo(2);
    }

    @Test
    void whileItRunsThePageShowsProgressAndReloadsWithoutAScript() throws SQLException {
        run("Ann", 80_000);
        try (Connection other = TestDatabase.login().connect();
                Statement statement = other.createStatement()) {
            statement.execute("select pg_advisory_lock(hashtextextended('boards', 0))");
            StaffLogin.admin().post("/admin/analysis");

            Response page = StaffLogin.admin().get("/admin/analysis");

            assertThat(page.header("Refresh")).isEqualTo("2");
            assertThat(page.asString()).contains("<progress", "0 of 1");
        }
        awaitAnalysis();
        assertThat(StaffLogin.admin().get("/admin/analysis").header("Refresh")).isNull();
    }
}

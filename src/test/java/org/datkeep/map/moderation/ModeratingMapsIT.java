package org.datkeep.map.moderation;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.Map;
import org.datkeep.testing.PageForm;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.StaffLogin;
import org.datkeep.testing.TestDatabase;
import org.junit.jupiter.api.Test;

/** The forms of the maps' dashboard say what they did, and undo nothing from a stale page. */
class ModeratingMapsIT extends ServiceTest {
    private static final String MAPS = "/admin/maps?all=true";
    private static final String TABLES = "/admin/game-tables";

    private static JsonPath publishMap() {
        return upload(SampleMaps.bytes("syn-tiny-24x18.dat"))
                .post("/api/v1/maps?title=Lakes")
                .jsonPath();
    }

    private static PageForm card() {
        return PageForm.on(MAPS, "Delete for good");
    }

    @Test
    void eachNoticeNamesTheMapAndAllThatHappened() {
        given().contentType(ContentType.JSON)
                .body(Map.of("reason", "Odd"))
                .post("/api/v1/maps/" + publishMap().get("id") + "/reports");
        PageForm stale = card();

        assertThat(card().notice("action", "hide", "reason", "Rude", "block", "true"))
                .isEqualTo("The map “Lakes” is hidden. That closed 1 report. Its terrain is blocked.");
        assertThat(stale.notice("action", "dismiss")).startsWith("Nothing was changed");
        assertThat(card().notice("action", "show"))
                .isEqualTo("The map “Lakes” is shown again. Its terrain is no longer blocked.");
        assertThat(card().notice("action", "delete", "block", "true"))
                .isEqualTo("The map “Lakes” is deleted. Its terrain is blocked.");
        assertThat(PageForm.on(MAPS, "Allow again").notice()).contains("“Lakes” may be published again");
    }

    @Test
    void aStalePageNeitherOverturnsAColleagueNorShowsAnUnseenRevision() {
        JsonPath map = publishMap();
        PageForm whilePublished = card();
        card().notice("action", "hide", "reason", "Rude");
        PageForm beforeTheBlock = card();
        card().notice("action", "block");
        PageForm beforeTheRevision = card();
        upload(SampleMaps.bytes("syn-edge-47x33.dat"))
                .post("/api/v1" + map.get("manageUrl") + "/revisions")
                .then()
                .statusCode(201);

        assertThat(refusal(whilePublished.send("action", "hide", "reason", "Dull"), 409, "changed-meanwhile"))
                .contains("it is now hidden");
        assertThat(refusal(beforeTheBlock.send("action", "show"), 409, "changed-meanwhile"))
                .startsWith("A moderator");
        assertThat(refusal(beforeTheRevision.send("action", "show"), 409, "changed-meanwhile"))
                .startsWith("The uploader");
        assertThat(TestDatabase.number("select count(*) from library_map, blocked_map where hidden_reason = 'Rude'"))
                .isOne();
        assertThat(beforeTheRevision.notice("action", "delete")).contains("is deleted");
    }

    private static Response supply(PageForm form) {
        return StaffLogin.admin()
                .multiPart("stamp", form.hidden().get("stamp"))
                .multiPart("tables", "pattern.ini", SampleMaps.bytes("tables/pattern.ini"))
                .post(TABLES);
    }

    @Test
    void aStalePageReplacesNoTablesThatItDidNotShow() {
        PageForm first = PageForm.on(TABLES, "Use these tables");
        assertThat(StaffLogin.onward(supply(first)).asString()).contains("own tables from pattern.ini.");
        PageForm stale = PageForm.on(TABLES, "Go back");
        refusal(supply(first), 409, "changed-meanwhile");
        supply(PageForm.on(TABLES, "Use these tables")).then().statusCode(303);

        refusal(stale.send(), 409, "changed-meanwhile");
        assertThat(PageForm.on(TABLES, "Go back").notice()).startsWith("The supplied tables are removed");
        assertThat(stale.notice()).startsWith("Nothing was changed");
    }
}

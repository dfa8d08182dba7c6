package org.datkeep.map;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.util.Map;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.Zip;
import org.junit.jupiter.api.Test;

class RevisionsIT extends ServiceTest {
    private static final byte[] FIRST = SampleMaps.bytes("revision-first.zip");
    private static final byte[] NEW_PICTURE = SampleMaps.bytes("revision-new-picture.zip");
    private static final byte[] WITH_TEXTS = SampleMaps.bytes("syn-tiny-24x18.with-texts.c2m");
    private static final byte[] LAKES = SampleMaps.bytes("syn-lakes-old-64x50.dat");

    private static JsonPath add(byte[] map) {
        return upload(map).post("/api/v1/maps").then().statusCode(201).extract().jsonPath();
    }

    private static JsonPath revise(JsonPath map, byte[] file, int status) {
        return upload(file)
                .post("/api/v1" + map.getString("manageUrl") + "/revisions")
                .then()
                .statusCode(status)
                .extract()
                .jsonPath();
    }

    private static byte[] served(JsonPath map) {
        return given().get(map.getString("fileUrl")).asByteArray();
    }

    @Test
    void aNewPictureIsARevisionAndAnEarlierOneCanBeGoneBackTo() {
        JsonPath map = add(FIRST);
        revise(map, NEW_PICTURE, 201);
        assertThat(served(map)).isEqualTo(NEW_PICTURE);

        assertThat(revise(map, Zip.of(Zip.read(FIRST)), 200).getString("notice"))
                .contains("gone back");
        assertThat(served(map)).isEqualTo(FIRST);
        assertThat(revise(map, FIRST, 200).getString("notice")).contains("current revision");
        assertThat(revise(map, WITH_TEXTS, 201).getList("revisions.number")).containsExactly(3, 2, 1);

        given().contentType(ContentType.JSON).body(Map.of("revision", 2)).patch("/api/v1" + map.getString("manageUrl"));
        assertThat(served(map)).isEqualTo(NEW_PICTURE);
        assertThat(json("/api/v1/maps?q=grune").getList("items")).isEmpty();
        refusal(
                given().contentType(ContentType.JSON)
                        .body(Map.of("revision", 4))
                        .patch("/api/v1" + map.getString("manageUrl")),
                404,
                "not-found");
    }

    @Test
    void aStrangersZipWithAProgramIsAnotherMapAndRelatedOnlyWhilePublic() {
        Map<String, byte[]> files = Zip.read(FIRST);
        files.put("setup.exe", new byte[] {'M', 'Z'});
        JsonPath strangers = add(Zip.of(files));
        add(LAKES);

        JsonPath authors = add(FIRST);
        assertThat(served(authors)).isEqualTo(FIRST);
        assertThat(authors.getList("related.id")).containsExactly(strangers.getInt("id"));
        assertThat(html(authors.getString("url"))).contains("href=\"" + strangers.getString("url") + "\"");

        given().contentType(ContentType.JSON)
                .body(Map.of("withdrawn", true))
                .patch("/api/v1" + strangers.getString("manageUrl"));
        assertThat(json("/api/v1" + authors.getString("url")).getList("related"))
                .isEmpty();
    }

    @Test
    void aBareTerrainGoesInAmongThePreviousFiles() {
        JsonPath archive = add(WITH_TEXTS);
        JsonPath revised = revise(archive, LAKES, 201);
        assertThat(revised.getMap(""))
                .containsEntry("name", "Tiny Green Isle")
                .containsEntry("width", 64)
                .containsEntry("form", "c2m");
        assertThat(revised.getList("players")).isEqualTo(archive.getList("players"));
        assertThat(revised.getString("notice")).contains("only the terrain");
        assertThat(revise(archive, LAKES, 200).getInt("revision")).isEqualTo(2);

        JsonPath zip = add(FIRST);
        upload(given().get("/api/v1" + zip.getString("url") + "/c2m").asByteArray())
                .post("/api/v1/maps")
                .then()
                .statusCode(200);
        revise(zip, Zip.of(Map.of("map.dat", LAKES)), 201);
        Map<String, byte[]> expected = Zip.read(FIRST);
        expected.put("map.dat", LAKES);
        assertThat(Zip.read(served(zip))).containsExactlyEntriesOf(expected);
    }
}

package org.datkeep.executable;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.datkeep.event.EventType;
import org.datkeep.testing.MainClasses;
import org.datkeep.testing.Moderator;
import org.datkeep.testing.Ride;
import org.datkeep.testing.SampleMaps;
import org.datkeep.testing.ServiceTest;
import org.datkeep.testing.Zip;
import org.datkeep.upload.UploadEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What no route's signature shows the native build: streamed events, error bodies and code pages. */
class EveryMessageIT extends ServiceTest {
    private static final byte[] MAP = SampleMaps.bytes("syn-tiny-24x18.dat");
    private static final byte[] REPLAY = Ride.on("alpine-easy").bytes();

    @Test
    void everyKindOfUploadEventHasItsFields() {
        List<Map<String, Object>> events = Stream.of(
                        events("inspect", REPLAY),
                        events("inspect", MAP),
                        events("inspect", Arrays.copyOf(REPLAY, 5000)),
                        events("inspect", new Zip().add("run.dat", REPLAY).bytes()),
                        events("map-tools/update", MAP))
                .flatMap(Function.identity())
                .toList();

        assertThat(events).allSatisfy(event -> assertThat(event).hasSizeGreaterThan(1));
        assertThat(events.stream().map(event -> event.get("type")).distinct())
                .hasSameSizeAs(MainClasses.ALL.get(UploadEvent.class).getAllSubclasses());
    }

    private static Stream<Map<String, Object>> events(String route, byte[] file) {
        return upload(file)
                .accept("application/x-ndjson")
                .post("/api/v1/" + route)
                .asString()
                .lines()
                .map(line -> JsonPath.from(line).getMap(""));
    }

    @Test
    void everyTypeOfPublicEventIsListed() {
        Moderator.act(
                publish(Ride.on("alpine-easy").by("Ann").in(85_000)).getInt("id"),
                "assign",
                "player",
                "Anna",
                "reason",
                "Typo");
        Moderator.act(publish(Ride.on("alpine-easy").by("Bo").in(84_000)).getInt("id"), "reject", "reason", "Cut");
        Moderator.act(publish(Ride.on("alpine-easy").by("Cy").in(86_000)).getInt("id"), "delete", "reason", "Spam");
        upload(MAP).post("/api/v1/maps").then().statusCode(201);

        List<String> types = Arrays.stream(EventType.values())
                .filter(type -> !type.forStaffOnly())
                .map(EventType::slug)
                .toList();
        assertThat(json("/api/v1/events").<String>getList("items.type")).hasSameElementsAs(types);
        assertThat(given().get("/api/v1/events.atom").asString()).contains(types);
    }

    @Test
    void anErrorIsJsonForAProgramAndAPageForABrowser() {
        String detail = refusal(given().get("/nowhere"), 404, "not-found");

        assertThat(given().accept(ContentType.HTML).get("/nowhere").asString()).contains("<html", detail);
    }

    @ParameterizedTest
    @MethodSource("org.datkeep.testing.Translations#inFolders")
    void aMapsNameIsReadInItsOwnLanguagesFolderAndInOthers(String language, byte[] table, String name) {
        byte[] folder = new Zip()
                .add("map.dat", MAP)
                .add("text/" + language + "/strings.ini", table)
                .bytes();

        assertThat(upload(folder).post("/api/v1/inspect").asString()).contains("\"name\":\"" + name + "\"");
    }

    /** Tika hides a linkage error and takes the hint, so only the names that are not in code page 850 would show one. */
    @ParameterizedTest
    @CsvSource({"IBM850, größe.dat", "IBM850, Søren.dat", "UTF-8, Jürgen.dat", "IBM866, Зелёный остров.dat"})
    void aZipsUnmarkedNamesAreReadInTheirOwnCharset(String charset, String name) {
        byte[] zip = new Zip().add(name, REPLAY).unmarked(charset);

        assertThat(upload(zip).post("/api/v1/inspect").jsonPath().getString("items[0].name"))
                .isEqualTo(name);
    }
}

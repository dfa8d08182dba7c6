package org.datkeep.format.replay.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Text;
import org.datkeep.format.replay.Gate;
import org.datkeep.format.replay.GateKind;
import org.datkeep.format.replay.Point;
import org.datkeep.testing.LevelFile;
import org.datkeep.testing.Straight;
import org.junit.jupiter.api.Test;

class LevelParserTest {
    private static final String CLEAN = LevelFile.of(Straight.TRACK);

    private static Level parse(String text) {
        return LevelParser.parse(text.getBytes(UTF_8));
    }

    private static void assertRefused(String text, String... parts) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll(parts);
    }

    @Test
    void readsSlotsAndGatesWithoutTheirHeights() {
        Level level = parse(CLEAN + "Finish_Point{quat={0.70710678,{0,0.70710678,0}} loc={-1.5e2,7,+.5}}");

        assertThat(level.slots()).containsExactly(new Point(0, 0, 0.25));
        assertThat(level.gates())
                .extracting(gate -> gate.centre().z())
                .containsExactly(100.0, 300.0, 500.0, 700.0, 0.5);
        Gate turned = level.gates().get(4);
        assertThat(turned.kind()).isEqualTo(GateKind.FINISH);
        assertThat(turned.centre().x()).isEqualTo(-150);
        assertThat(turned.normal().distanceTo(new Point(1, 0, 0))).isLessThan(1e-6);
    }

    @Test
    void everyEncodingAndLineEndGivesTheSameLevel() {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            String text = ("// Piste für Zoë\n" + CLEAN).replace("\n", lineEnd);
            assertThat(LevelParser.parse(text.getBytes(Text.WINDOWS_1252))).isEqualTo(parse(CLEAN));
            assertThat(parse(text)).isEqualTo(parse(CLEAN));
            for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
                assertThat(LevelParser.parse(("\uFEFF" + text).getBytes(Charset.forName(charset))))
                        .as(charset)
                        .isEqualTo(parse(CLEAN));
            }
        }
    }

    @Test
    void commentsAndUnknownObjectsAndPropertiesAreSkipped() {
        String extras = """
                # Finish_Point {
                /* Start_Point { loc = {1,2,3};
                   quat = {1,{0,0,0}}; } */
                Tree { model = "trees/fir}//1.mdl"; loc = {1,2}; Branch { leaves = {} } }
                """;
        String text = extras + CLEAN.replace("uniform_scale = 1;", "label = \"a; {b\" mask = {1,{x,y}}; tint = red// }")
                + "\u001A";

        assertThat(parse(text)).isEqualTo(parse(CLEAN));
    }

    @Test
    void anErrorGivesItsLineAndColumn() {
        assertRefused(
                "\uFEFF// one\r\nStart_Point {\r\n  loc = {1,oops,3};", "Line 3, column 12", "a number", "\"oops\"");
        assertRefused("Start_Point { loc = {1,5,2,5,3,5} }", "Line 1, column 27", "loc = {x,y,z}");
        assertRefused("Start_Point { loc = {NaN,0,0} }", "column 22", "\"NaN\"");
        assertRefused("Start_Point { loc = {1e999,0,0} }", "column 22", "outside the limit");
        assertRefused("Start_Point {\n loc {1,2,3} }", "Line 2, column 6", "expected =");
        assertRefused("Start_Point { loc = {1,2,3}\n", "Line 2, column 1", "on line 1", "the file ends");
        assertRefused("\nTree { a = {1 }", "Line 2, column 6", "never closed");
        assertRefused("Tree { a = \"x }", "column 12", "quotation is never closed");
        assertRefused("  /* x", "column 3", "comment is never closed");
    }

    @Test
    void aGateNeedsOnePlaceAndAnUprightRotation() {
        assertRefused("Start_Point { quat = {1,{0,0,0}} }", "has no loc");
        assertRefused("Start_Point { loc = {1,2,3} }", "has no quat");
        assertRefused("Start_Point { loc = {1,2,3} loc = {1,2,3} }", "column 29", "a second loc");
        assertRefused("Start_Point { loc = {1,2,3} quat = {0.707,{0.707,0,0}} }", "lies flat");
    }

    @Test
    void missingKindsAreNamed() {
        assertRefused(CLEAN.replace("Check_Point_2", "Tree"), "has no Check_Point_2.");
        assertRefused(
                "", "no Player_Start_Location, no Start_Point, no Check_Point_1, no Check_Point_2, no Finish_Point");
    }

    @Test
    void aReplayIsNotALevel() {
        assertThatThrownBy(() -> LevelParser.parse(Straight.ride().bytes())).hasMessageContaining("not text");
    }

    @Test
    void sizeNestingAndTheNumberOfGatesAreLimited() {
        assertThat(parse(CLEAN + " ".repeat(LevelParser.MAX_BYTES - CLEAN.length())))
                .isEqualTo(parse(CLEAN));
        assertRefused(" ".repeat(LevelParser.MAX_BYTES + 1), "at most 4 MiB");
        assertRefused("Tree " + "{".repeat(100_000), "column 38", "at most 32 deep");
        assertRefused(CLEAN.repeat(52), "at most 256 gates");
    }

    @Test
    void aFileCutAnywhereBeforeItsLastBraceIsRefused() {
        for (int length = 0; length <= CLEAN.lastIndexOf('}'); length++) {
            assertRefused(CLEAN.substring(0, length), "level file");
        }
    }
}

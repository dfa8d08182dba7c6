package org.datkeep.format.replay.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.Sizes;
import org.datkeep.format.binary.Text;
import org.datkeep.format.replay.Gate;
import org.datkeep.format.replay.GateKind;
import org.datkeep.format.replay.Point;
import org.jspecify.annotations.Nullable;

/** Reads a Level_Data.txt or Object_Data.txt (docs/formats/level-file.md). */
public final class LevelParser {
    public static final int MAX_BYTES = 4 << 20;
    static final int MAX_DEPTH = 32;
    /** Every replay is scored against all of them. The game's tracks have a few dozen. */
    static final int MAX_OBJECTS = 256;

    private static final String SLOT = "Player_Start_Location";
    private static final double MAX_NUMBER = 1e6;
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,30}(\\.\\d{0,60})?|\\.\\d{1,60})([eE][-+]?\\d{1,3})?");

    private final Tokens tokens;
    private final List<Point> slots = new ArrayList<>();
    private final List<Gate> gates = new ArrayList<>();

    private LevelParser(String text) {
        tokens = new Tokens(text);
    }

    public static Level parse(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw Sizes.tooLarge("A level file", MAX_BYTES);
        }
        return new LevelParser(Text.decode(bytes, Text.WINDOWS_1252).replaceAll("\r\n?", "\n")).level();
    }

    private Level level() {
        while (!tokens.peek().isEnd()) {
            Token name = tokens.word("an object's name");
            Token brace = tokens.expect("{", "{ after " + name.shown());
            if (name.is(SLOT) || GateKind.ofObject(name.text()).isPresent()) {
                object(name);
            } else {
                skipToClosing(brace);
            }
            tokens.takeIf(";");
        }
        requireEveryKind();
        return new Level(List.copyOf(slots), List.copyOf(gates));
    }

    private void object(Token name) {
        if (slots.size() + gates.size() == MAX_OBJECTS) {
            throw name.error(
                    FormatException.Code.TOO_LARGE,
                    "a track may have at most " + MAX_OBJECTS + " gates and start slots");
        }
        Point place = null;
        Point normal = null;
        while (!tokens.takeIf("}")) {
            Token property = tokens.word("a property or the } of the " + name.text() + " on line " + name.line());
            tokens.expect("=", "= after " + property.shown());
            if ((property.is("loc") && place != null) || (property.is("quat") && normal != null)) {
                throw property.error("this " + name.text() + " has a second " + property.text());
            } else if (property.is("loc")) {
                place = triple("loc = {x,y,z}");
            } else if (property.is("quat")) {
                normal = normal();
            } else {
                skipValue();
            }
            tokens.takeIf(";");
        }
        add(name, place, normal);
    }

    private void add(Token name, @Nullable Point place, @Nullable Point normal) {
        if (place == null) {
            throw name.error("this " + name.text() + " has no loc");
        }
        Point level = new Point(place.x(), 0, place.z());
        GateKind.ofObject(name.text())
                .ifPresentOrElse(
                        kind -> gates.add(new Gate(kind, level, upright(name, normal), false, false)),
                        () -> slots.add(level));
    }

    /** Where a leaning gate meets the ground depends on its height, which the file does not give. */
    private static Point upright(Token name, @Nullable Point normal) {
        if (normal == null) {
            throw name.error("this " + name.text() + " has no quat");
        }
        double length = Math.hypot(normal.x(), normal.z());
        if (Double.isNaN(length) || length < Math.abs(normal.y())) {
            throw name.error("this " + name.text() + " lies flat, and a gate must stand upright");
        }
        return new Point(normal.x() / length, 0, normal.z() / length);
    }

    private Point normal() {
        String form = "quat = {w,{x,y,z}}";
        tokens.expect("{", "{ as in " + form);
        double w = number(form, ",");
        Point axis = triple(form);
        tokens.expect("}", "} as in " + form);
        return Gate.normalOf(w, axis.x(), axis.y(), axis.z());
    }

    private Point triple(String form) {
        tokens.expect("{", "{ as in " + form);
        return new Point(number(form, ","), number(form, ","), number(form, "}"));
    }

    private double number(String form, String followedBy) {
        Token token = tokens.take();
        if (!NUMBER.matcher(token.text()).matches()) {
            throw token.insteadOf("a number as in " + form);
        }
        double value = Double.parseDouble(token.text());
        if (Math.abs(value) > MAX_NUMBER) {
            throw token.error(token.shown() + " is outside the limit of ±1,000,000");
        }
        tokens.expect(followedBy, "\"" + followedBy + "\" as in " + form);
        return value;
    }

    private void skipValue() {
        if (tokens.peek().is("{")) {
            skipToClosing(tokens.take());
        } else {
            tokens.word("a value");
        }
    }

    /** Only the braces must be right in what we do not use. */
    private void skipToClosing(Token opening) {
        int depth = 1;
        while (depth > 0) {
            Token token = tokens.take();
            if (token.isEnd()) {
                throw opening.error(FormatException.Code.TRUNCATED, "this { is never closed");
            }
            depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
            if (depth > MAX_DEPTH) {
                throw token.error(FormatException.Code.TOO_LARGE, "braces may nest at most " + MAX_DEPTH + " deep");
            }
        }
    }

    private void requireEveryKind() {
        List<String> missing = Stream.concat(
                        slots.isEmpty() ? Stream.of(SLOT) : Stream.empty(),
                        Arrays.stream(GateKind.values())
                                .filter(kind -> gates.stream().noneMatch(gate -> gate.kind() == kind))
                                .map(GateKind::objectName))
                .toList();
        if (!missing.isEmpty()) {
            throw new FormatException(
                    FormatException.Code.DAMAGED,
                    "The level file has no " + String.join(", no ", missing)
                            + ". A track needs a start slot and a gate of each kind. If they are spread over Level_Data.txt"
                            + " and Object_Data.txt, paste both into one file.");
        }
    }
}

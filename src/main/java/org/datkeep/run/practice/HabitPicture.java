package org.datkeep.run.practice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.format.replay.Crossing;
import org.datkeep.format.replay.Gate;
import org.datkeep.format.replay.GateKind;
import org.datkeep.format.replay.Point;
import org.datkeep.format.replay.Replay;
import org.datkeep.format.replay.causes.Cause.Kind;
import org.datkeep.run.report.PathPicture;
import org.datkeep.run.report.TopDown;
import org.datkeep.run.telemetry.Descent;
import org.datkeep.run.telemetry.ShownReplay;
import org.datkeep.text.Display;

/**
 * Lists the causes that recur, and marks them on the record's path, as shapes for an SVG. They have letters, because numbers
 * would be taken for those of the landings.
 *
 * @param landings has the record's landings
 */
public record HabitPicture(
        List<Item> items,
        int height,
        String path,
        List<PathPicture.GateMark> gates,
        List<Dot> landings,
        List<Pin> pins) {
    private static final int WIDTH = 1000;
    private static final int MAX_HEIGHT = 420;
    private static final int MARGIN = 56;
    private static final int POINTS = 200;
    /** The letters stand in a row above the path, at least this far apart. */
    private static final int PIN_WIDTH = 64;

    public record Item(String letter, String title, String where, String sentence) {}

    public record Dot(long x, long y) {}

    /** @param letterX is where its letter stands, from which a line leads to the dot */
    public record Pin(String letter, Dot dot, long letterX) {}

    /** The row of letters lies above y = 0. */
    public int heightWithLetters() {
        return height + PIN_WIDTH;
    }

    static HabitPicture of(List<Losses> attempts, ShownReplay record) {
        Replay replay = record.replay();
        RecordRide ride = new RecordRide(replay);
        Descent descent = new Descent(record);
        int last = replay.lastRiddenFrame();
        List<Point> path = IntStream.rangeClosed(0, POINTS)
                .mapToObj(step -> replay.frames().position(last * step / POINTS))
                .toList();
        List<Gate> gates = Arrays.stream(GateKind.values())
                .flatMap(kind -> record.card().crossing(kind).stream())
                .map(Crossing::gate)
                .toList();
        TopDown view = TopDown.fit(
                Stream.concat(path.stream(), gates.stream().flatMap(gate -> gate.ends().stream()))
                        .toList(),
                WIDTH,
                MAX_HEIGHT,
                MARGIN);

        List<Item> items = new ArrayList<>();
        List<Pin> pins = new ArrayList<>();
        for (Habit habit : Habit.costliest(attempts, ride.finish())) {
            String letter = Character.toString('A' + items.size());
            Point point = ride.pointOf(habit.place());
            String where = "Over the whole course";
            if (habit.kind() != Kind.LINE) {
                int metres = (int) Math.round(point.z() - descent.top());
                where = "Sector " + descent.sectorAt(point.z()) + ", at " + Display.grouped(metres) + " m";
                Dot dot = dot(point, view);
                pins.add(new Pin(letter, dot, dot.x()));
            }
            items.add(new Item(letter, habit.title(ride.nameOf(habit.place())), where, habit.sentence()));
        }
        return new HabitPicture(
                items,
                view.height(),
                view.polyline(path.stream()),
                gates.stream().map(gate -> PathPicture.mark(gate, true, view)).toList(),
                IntStream.range(1, ride.finish())
                        .limit(POINTS)
                        .mapToObj(place -> dot(ride.pointOf(place), view))
                        .toList(),
                apart(pins));
    }

    private static Dot dot(Point point, TopDown view) {
        return new Dot(Math.round(view.x(point)), Math.round(view.y(point)));
    }

    /** Moves each letter clear of the one before it, and leaves room for those after it. */
    private static List<Pin> apart(List<Pin> pins) {
        pins.sort(Comparator.comparingLong(Pin::letterX));
        List<Pin> moved = new ArrayList<>();
        long least = PIN_WIDTH / 2;
        for (Pin pin : pins) {
            long most = WIDTH + PIN_WIDTH / 2 - (long) PIN_WIDTH * (pins.size() - moved.size());
            long x = Math.min(most, Math.max(least, pin.letterX()));
            moved.add(new Pin(pin.letter(), pin.dot(), x));
            least = x + PIN_WIDTH;
        }
        return moved;
    }
}
